package org.cog4j.core.choice;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.Copies;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.TableFolder;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Lists the files of trials that some files and folders stand for. */
final class TrialFiles {

    private TrialFiles() {}

    static Sheet read(List<Path> paths, TrialReadOptions options, List<String> notes) {
        if (paths.isEmpty()) {
            throw new InvalidInputException("at least one file of trials is needed");
        }
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            files.addAll(Files.isDirectory(path) ? list(path, options.truthFile, notes) : List.of(path));
        }
        Map<Path, Path> sessions = new HashMap<>();
        for (Path file : files) {
            Path twin = sessions.put(absolute(file).resolveSibling(FileFormat.stem(file)), file);
            if (twin != null) {
                throw new InvalidInputException(twin + " and " + file
                        + " seem to hold the same trials, which would count twice; give only one");
            }
        }
        Copies.refuse(files);
        return Sheet.read(paths.get(0) + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : ""), files);
    }

    private static List<Path> list(Path folder, @Nullable Path truthFile, List<String> notes) {
        List<Path> files = new ArrayList<>();
        for (Path file : TableFolder.list(folder).stream()
                .sorted(Comparator.comparing(Path::toString, Labels.NATURAL_ORDER))
                .toList()) {
            if (truthFile != null && absolute(file).equals(absolute(truthFile))) {
                continue;
            }
            if (TableFolder.isEmpty(file)) {
                notes.add("Left out, as it is empty: " + file.getFileName() + ".");
            } else {
                files.add(file);
            }
        }
        if (files.isEmpty()) {
            throw InvalidInputException.in(
                    folder, "the folder has no .csv, .tsv, .txt, .json or .jsonl file of trials");
        }
        return files;
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
