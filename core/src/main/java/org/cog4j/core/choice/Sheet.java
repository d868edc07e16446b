package org.cog4j.core.choice;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.NamedColumns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;

/** The rows of some files under their columns' names. Each row knows where it came from, for messages. Immutable. */
final class Sheet {
    /** The clocks that PsychoPy and jsPsych save with every row, which can be most of a file. */
    private static final List<String> CLOCKS = List.of(".started", ".stopped", "thisRow.t", "time_elapsed");

    private static final Pattern SUMMARY =
            Pattern.compile("(?i)(?:(?:grand )?total|sum|mean|average|avg|median|sd|n)?:?");

    private final String source;
    private final List<Path> files;
    private final Map<String, Column> columns;
    private final int[] fileOfRow;
    private final int[] lines;

    private Sheet(String source, List<Path> files, Map<String, Column> columns, int[] fileOfRow, int[] lines) {
        this.source = source;
        this.files = files;
        this.columns = columns;
        this.fileOfRow = fileOfRow;
        this.lines = lines;
    }

    static Sheet read(Path file) {
        return read(file.toString(), List.of(file));
    }

    /** Stacks the files. A column that a file lacks is empty in its rows. */
    static Sheet read(String source, List<Path> files) {
        NamedColumns[] tables = new NamedColumns[files.size()];
        Parallel.forEach(
                tables.length,
                i -> tables[i] =
                        NamedColumns.read(files.get(i), name -> CLOCKS.stream().noneMatch(name::endsWith)));
        int[] fileOfRow = new int
                [Arrays.stream(tables).mapToInt(table -> table.lines().length).sum()];
        if (tables.length == 1) {
            return new Sheet(source, files, tables[0].columns(), fileOfRow, tables[0].lines());
        }
        int[] lines = new int[fileOfRow.length];
        Map<String, Column.Builder> builders = new LinkedHashMap<>();
        int rows = 0;
        for (int i = 0; i < tables.length; i++) {
            for (Map.Entry<String, Column> column : tables[i].columns().entrySet()) {
                Column.Builder builder = builders.computeIfAbsent(column.getKey(), unused -> new Column.Builder());
                builder.resize(rows);
                builder.addAll(column.getValue());
            }
            int count = tables[i].lines().length;
            System.arraycopy(tables[i].lines(), 0, lines, rows, count);
            Arrays.fill(fileOfRow, rows, rows + count, i);
            rows += count;
        }
        Map<String, Column> columns = new LinkedHashMap<>();
        builders.forEach((name, builder) -> {
            builder.resize(lines.length);
            columns.put(name, builder.build());
        });
        return new Sheet(source, files, columns, fileOfRow, lines);
    }

    int rows() {
        return lines.length;
    }

    Map<String, Column> columns() {
        return columns;
    }

    Set<String> names() {
        return columns.keySet();
    }

    List<Path> files() {
        return files;
    }

    int fileOf(int row) {
        return fileOfRow[row];
    }

    /** Returns a column's name as the sheet spells it, which may be in another letter case. */
    String spelling(String name) {
        if (columns.containsKey(name)) {
            return name;
        }
        return names().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> fault("there is no column '" + name + "'; the columns are " + Words.quote(names())));
    }

    Column column(String name) {
        return Objects.requireNonNull(columns.get(spelling(name)));
    }

    /** Returns a column of responses or keys in their {@linkplain Words#canonical one spelling}. */
    Column words(String name) {
        return column(name).map(Words::canonical);
    }

    /** Returns a column without the words that stand for a missing value. */
    Column present(String name) {
        return column(name).map(cell -> Words.isNothing(cell) ? "" : cell);
    }

    Sheet with(String name, Column column) {
        Map<String, Column> changed = new LinkedHashMap<>(columns);
        changed.put(name, column);
        return new Sheet(source, files, changed, fileOfRow, lines);
    }

    Sheet where(IntPredicate keep) {
        int[] rows = IntStream.range(0, rows()).filter(keep).toArray();
        return rows.length == rows() ? this : select(rows, names());
    }

    Sheet select(int[] rows, Iterable<String> names) {
        Map<String, Column> selected = new LinkedHashMap<>();
        names.forEach(name -> selected.put(name, column(name).select(rows)));
        return new Sheet(source, files, selected, Column.select(fileOfRow, rows), Column.select(lines, rows));
    }

    /** Takes a header for the first row of a table that has none. */
    Sheet withHeaderAsRow(List<String> newNames) {
        Map<String, Column> longer = new LinkedHashMap<>();
        columns.forEach((name, column) -> {
            Column.Builder cells = new Column.Builder();
            cells.add(name);
            cells.addAll(column);
            longer.put(newNames.get(longer.size()), cells.build());
        });
        int[] places = IntStream.concat(IntStream.of(1), IntStream.of(lines)).toArray();
        return new Sheet(source, files, longer, new int[places.length], places);
    }

    /** Leaves out the rows of totals and means at the end, which have such a word, or none, for a label. */
    Sheet withoutSummary(String label) {
        int end = rows();
        while (end > 1 && SUMMARY.matcher(column(label).get(end - 1)).matches() && hasNewNumber(end - 1)) {
            end--;
        }
        int kept = end;
        return where(row -> row < kept);
    }

    private boolean hasNewNumber(int row) {
        return columns.values().stream()
                .anyMatch(column -> Cells.isNumber(column.get(row)) && column.firstRowOf(column.get(row)) == row);
    }

    String place(int row) {
        return files.get(fileOfRow[row]) + ", line " + lines[row];
    }

    InvalidInputException fault(String problem) {
        return new InvalidInputException(source + ": " + problem);
    }

    InvalidInputException fault(int row, String problem) {
        return new InvalidInputException(place(row) + ": " + problem);
    }

    @Override
    public String toString() {
        return source;
    }
}
