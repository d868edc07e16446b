package org.cog4j.core.format.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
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
        return read(file, wanted, List.of());
    }

    /** Reads all columns of a table that should have these, and so may consist of one of them alone. */
    public static NamedColumns readWith(Path file, List<String> expected) {
        return read(file, name -> true, expected);
    }

    private static NamedColumns read(Path file, Predicate<String> wanted, List<String> expected) {
        if (Files.isDirectory(file) || (Files.exists(file) && !canRead(file))) {
            throw InvalidInputException.in(file, "a table is needed: a .csv, .tsv, .txt, .json or .jsonl file");
        }
        return FileFormat.guard(
                file,
                () -> JSON.contains(FileFormat.extension(file))
                        ? JsonRecords.read(file, wanted)
                        : HeadedTable.read(file, Header.find(file, expected), wanted));
    }

    /** Returns the columns in the file's order. One without a name is called "column N". */
    public Map<String, Column> columns() {
        return columns;
    }

    /** Returns a copy of each column's cells. */
    public Map<String, List<String>> cells() {
        Map<String, List<String>> cells = new LinkedHashMap<>();
        columns.forEach((name, column) -> cells.put(
                name, IntStream.range(0, column.size()).mapToObj(column::get).toList()));
        return cells;
    }

    /** Returns the line of the file on which each row starts. */
    public int[] lines() {
        return lines;
    }
}
