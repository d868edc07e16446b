package org.cog4j.core.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Temporary names, which tell the file that they stand for and the process that writes it. */
final class Temporaries {
    private static final Pattern NAME =
            Pattern.compile("\\.cog4j-(\\p{XDigit}+)-(\\d{1,18})-[-\\p{XDigit}]{36}\\.part.*");
    /** Filling a folder with files would otherwise take quadratic time. */
    private static final int MOST_SEARCHED = 1000;

    private Temporaries() {}

    static Path beside(Path file) {
        return file.toAbsolutePath()
                .resolveSibling(".cog4j-" + key(file) + "-"
                        + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".part");
    }

    /** Removes what killed writers of this file left. Those of other files may be at work on another machine. */
    static void sweep(Path folder, Path file) {
        String key = key(file);
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.limit(MOST_SEARCHED).toList()) {
                Matcher name = NAME.matcher(String.valueOf(entry.getFileName()));
                if (name.matches()
                        && name.group(1).equals(key)
                        && ProcessHandle.of(Long.parseLong(name.group(2))).isEmpty()) {
                    delete(entry);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            // What cannot be cleared away does not hinder the writing.
        }
    }

    private static void delete(Path fileOrFolder) throws IOException {
        try (Stream<Path> tree = Files.walk(fileOrFolder)) {
            tree.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        }
    }

    /** A temporary's own temporary stands for the same file. */
    private static String key(Path file) {
        String name = String.valueOf(file.getFileName());
        Matcher temporary = NAME.matcher(name);
        return temporary.matches() ? temporary.group(1) : Integer.toHexString(name.hashCode());
    }
}
