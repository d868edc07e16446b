package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Reads the rows below a {@link Header} as text. Unlike a {@link TextTable}, the table need hold no number. */
final class HeadedTable extends RowHandler {
    private final Header header;
    private final Column.@Nullable Builder[] builders;
    private final IntStream.Builder lines = IntStream.builder();
    private int rows;
    private boolean repeatsHeader;
    private boolean overflows;

    private HeadedTable(Header header, Predicate<String> wanted) {
        super(header.separator());
        this.header = header;
        this.builders = header.names().stream()
                .map(name -> wanted.test(name) ? new Column.Builder() : null)
                .toArray(Column.Builder[]::new);
    }

    static NamedColumns read(Path file, Predicate<String> wanted) throws IOException {
        HeadedTable table = new HeadedTable(Header.find(file), wanted);
        table.read(file, '"', () -> true);
        return table.finish();
    }

    @Override
    void cell(int column, char[] text, int from, int to) {
        if (column == 0) {
            repeatsHeader = true;
            overflows = false;
        }
        if (column >= builders.length) {
            overflows |= to > from;
            return;
        }
        // Files that were joined end to end have a header each, perhaps after a byte-order mark.
        int start = column == 0 && from < to && text[from] == '\ufeff' ? from + 1 : from;
        String name = header.names().get(column);
        repeatsHeader =
                repeatsHeader && name.length() == to - start && name.equals(new String(text, start, to - start));
        Column.Builder builder = builders[column];
        if (builder != null) {
            builder.resize(rows);
            builder.add(text, start, to);
        }
    }

    @Override
    void endRow(int count) {
        if (line() <= header.line() || repeatsHeader) {
            return;
        }
        if (overflows || (count < builders.length && count < header.named())) {
            throw new InvalidInputException("line " + line() + " has " + count + " cells, but the header on line "
                    + header.line() + " has " + header.named());
        }
        lines.add((int) line());
        rows++;
    }

    private NamedColumns finish() {
        int[] numbers = lines.build().toArray();
        Map<String, Column> columns = new LinkedHashMap<>();
        for (int i = 0; i < builders.length; i++) {
            Column.Builder builder = builders[i];
            if (builder == null) {
                continue;
            }
            builder.resize(rows);
            Column column = decoded(builder.build(), numbers);
            String name = TableReader.text(header.names().get(i), header.line());
            if (name.isEmpty() && column.distinct().isEmpty()) {
                continue;
            }
            // PsychoPy repeats a column that is both in the conditions and in the session's dialogue.
            Column twin = columns.putIfAbsent(name.isEmpty() ? "column " + (i + 1) : name, column);
            if (twin != null
                    && IntStream.range(0, rows).anyMatch(row -> !twin.get(row).equals(column.get(row)))) {
                throw new InvalidInputException("two different columns are named '" + name + "'");
            }
        }
        return new NamedColumns(columns, numbers);
    }

    private static Column decoded(Column column, int[] lines) {
        List<String> special = new ArrayList<>(column.values());
        special.removeIf(value -> !value.startsWith("'") && value.indexOf('\ufffd') < 0);
        return special.isEmpty()
                ? column
                : column.map(value ->
                        TableReader.text(value, value.indexOf('\ufffd') < 0 ? 0 : lines[column.firstRowOf(value)]));
    }
}
