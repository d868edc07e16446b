package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.ResultFolder;

/** Finds the tables in a folder of sessions. */
public final class TableFolder {
    /** A session that was stopped at once leaves no more than a byte-order mark and a line end. */
    private static final int EMPTY_BYTES = 5;

    private TableFolder() {}

    /** Lists them, without hidden files and those of a report. */
    public static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            Set<Path> reported = ResultFolder.reportFiles(folder);
            return entries.filter(file -> NamedColumns.canRead(file)
                            && Files.isRegularFile(file)
                            && !String.valueOf(file.getFileName()).startsWith(".")
                            && !reported.contains(file))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw InvalidInputException.in(folder, e);
        }
    }

    public static boolean isEmpty(Path file) {
        return file.toFile().length() <= EMPTY_BYTES;
    }
}
