package org.cog4j.core.format.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.cog4j.core.io.InvalidInputException;

/** The cells of a table with a header, or of a JSON list of records, all as text. */
public final class NamedColumns {
    private static final Set<String> TABLES = Set.of(".csv", ".tsv", ".txt");
    private static final Set<String> JSON = Set.of(".json", ".jsonl");

    private final Map<String, Column> columns;
    private final int[] lines;

    NamedColumns(Map<String, Column> columns, int[] lines) {
        this.columns = columns;
        this.lines = lines;
    }

    public static boolean canRead(Path file) {
        return TABLES.contains(FileFormat.extension(file)) || JSON.contains(FileFormat.extension(file));
    }

    /** Reads the columns whose names are {@code wanted}. */
    public static NamedColumns read(Path file, Predicate<String> wanted) {
        if (Files.isDirectory(file) || (Files.exists(file) && !canRead(file))) {
            throw InvalidInputException.in(file, "a table is needed: a .csv, .tsv, .txt, .json or .jsonl file");
        }
        return FileFormat.guard(
                file,
                () -> JSON.contains(FileFormat.extension(file))
                        ? JsonRecords.read(file, wanted)
                        : HeadedTable.read(file, wanted));
    }

    /** Returns the columns in the file's order. One without a name is called "column N". */
    public Map<String, Column> columns() {
        return columns;
    }

    /** Returns the line of the file on which each row starts. */
    public int[] lines() {
        return lines;
    }
}
