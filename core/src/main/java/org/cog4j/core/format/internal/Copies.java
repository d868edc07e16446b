package org.cog4j.core.format.internal;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.cog4j.core.io.InvalidInputException;

/** Finds a file of trials that is given twice, as after a second download. */
public final class Copies {
    /** Two people may well have given the same few answers. */
    private static final int BEYOND_CHANCE = 2000;

    private static final Pattern COPY_MARK = Pattern.compile("(?i)[ _-]*(?:copy|\\(\\d+\\)|copy \\d+)$");

    private Copies() {}

    /** Refuses two files of the same bytes, if they are long, or one is named as a copy of the other. */
    public static void refuse(List<Path> files) {
        Map<String, List<Path>> suspects = new HashMap<>();
        for (Path file : files) {
            long size = file.toFile().length();
            Path original = file.toAbsolutePath()
                    .normalize()
                    .resolveSibling(COPY_MARK.matcher(FileFormat.stem(file)).replaceFirst(""));
            String name = size < BEYOND_CHANCE ? original.toString() : "";
            suspects.computeIfAbsent(size + " " + name, key -> new ArrayList<>())
                    .add(file);
        }
        suspects.values().stream().filter(alike -> alike.size() > 1).forEach(Copies::refuseEqual);
    }

    private static void refuseEqual(List<Path> files) {
        Map<ByteBuffer, Path> seen = new HashMap<>();
        for (Path file : files) {
            Path twin = seen.put(ByteBuffer.wrap(FileFormat.guard(file, () -> Files.readAllBytes(file))), file);
            if (twin != null) {
                throw new InvalidInputException(
                        twin + " and " + file + " hold the same trials, which would count twice;"
                                + " give only one, or if they are two people's, add a column 'participant'");
            }
        }
    }
}
