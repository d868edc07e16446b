package org.cog4j.core.format.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.CharBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;

/** Reads the rows below a {@link Header} as text. Unlike a {@link TextTable}, the table need hold no number. */
final class HeadedTable extends RowHandler {
    /** Stands on a line after each piece. It is swallowed if the piece was cut inside a quoted cell. */
    private static final byte END = 0x7f;

    private static final long PIECE_BYTES = 1 << 19;
    private static final int MOST_COLUMNS_IN_PIECES = 100;

    private final Header header;
    private final long firstLine;
    private final Column.@Nullable Builder[] builders;
    private final IntStream.Builder lines = IntStream.builder();
    private int rows;
    private boolean repeatsHeader;
    private boolean overflows;
    private boolean atEnd;
    /** The lines of a piece, once it has been read to its end. */
    private int length = -1;

    private HeadedTable(Header header, long firstLine, Predicate<String> wanted) {
        super(header.separator());
        this.header = header;
        this.firstLine = firstLine;
        this.builders = header.names().stream()
                .map(name -> wanted.test(name) ? new Column.Builder() : null)
                .toArray(Column.Builder[]::new);
    }

    static NamedColumns read(Path file, Header header, Predicate<String> wanted) throws IOException {
        List<HeadedTable> tables;
        try (FileChannel channel = FileChannel.open(file)) {
            List<InputStream> pieces = TextPieces.of(
                    channel, header.names().size() > MOST_COLUMNS_IN_PIECES ? 0 : channel.size() / PIECE_BYTES);
            tables = IntStream.range(0, pieces.size())
                    .mapToObj(i -> new HeadedTable(header, i == 0 ? header.line() + 1 : 1, wanted))
                    .toList();
            Parallel.forEach(tables.size(), i -> tables.get(i).readPiece(pieces.get(i), i == pieces.size() - 1));
        }
        if (!tables.isEmpty() && tables.stream().allMatch(table -> table.length >= table.firstLine)) {
            return finish(header, tables);
        }
        HeadedTable whole = new HeadedTable(header, header.line() + 1, wanted);
        whole.read(file, '"', () -> true);
        return finish(header, List.of(whole));
    }

    private void readPiece(InputStream piece, boolean last) {
        byte[] end = last ? new byte[] {'\n', END} : new byte[] {END};
        try {
            read(new SequenceInputStream(piece, new ByteArrayInputStream(end)));
        } catch (IOException | InvalidInputException e) {
            // Reading the file whole then names the fault with its true line, if the cut did not cause it.
            length = -1;
        }
    }

    @Override
    void cell(int column, char[] text, int from, int to) {
        if (column == 0) {
            atEnd = to - from == 1 && text[from] == END;
            repeatsHeader = true;
            overflows = false;
        }
        if (column >= builders.length) {
            overflows |= to > from;
            return;
        }
        // Files that were joined end to end have a header each, perhaps after a byte-order mark.
        int start = column == 0 && from < to && text[from] == '\ufeff' ? from + 1 : from;
        if (repeatsHeader) {
            String name = header.names().get(column);
            repeatsHeader = name.length() == to - start && name.contentEquals(CharBuffer.wrap(text, start, to - start));
        }
        Column.Builder builder = builders[column];
        if (builder != null) {
            builder.resize(rows);
            builder.add(text, start, to);
        }
    }

    @Override
    void endRow(int count) {
        if (atEnd) {
            length = (int) line() - 1;
            return;
        }
        if (line() < firstLine || repeatsHeader) {
            return;
        }
        if (overflows || (count < builders.length && count < header.named())) {
            throw new InvalidInputException("line " + line() + " has " + count + " cells, but the header on line "
                    + header.line() + " has " + header.named());
        }
        lines.add((int) line());
        rows++;
    }

    private Column column(int index) {
        Column.Builder builder = Objects.requireNonNull(builders[index]);
        builder.resize(rows);
        return builder.build();
    }

    private static int[] lines(List<HeadedTable> tables) {
        int[] numbers = new int[tables.stream().mapToInt(table -> table.rows).sum()];
        int row = 0;
        int before = 0;
        for (HeadedTable table : tables) {
            for (int line : table.lines.build().toArray()) {
                numbers[row++] = before + line;
            }
            before += table.length;
        }
        return numbers;
    }

    private static NamedColumns finish(Header header, List<HeadedTable> tables) {
        int[] numbers = lines(tables);
        int[] wanted = IntStream.range(0, header.names().size())
                .filter(i -> tables.get(0).builders[i] != null)
                .toArray();
        Column[] stacked = new Column[header.names().size()];
        Parallel.forEach(
                wanted.length,
                i -> stacked[wanted[i]] = Column.stack(
                        tables.stream().map(table -> table.column(wanted[i])).toList()));
        Map<String, Column> columns = new LinkedHashMap<>();
        for (int i : wanted) {
            Column column = decoded(stacked[i], numbers);
            String name = TableReader.text(header.names().get(i), header.line());
            if (name.isEmpty() && column.distinct().isEmpty()) {
                continue;
            }
            // PsychoPy repeats a column that is both in the conditions and in the session's dialogue.
            Column twin = columns.putIfAbsent(name.isEmpty() ? "column " + (i + 1) : name, column);
            if (twin != null
                    && IntStream.range(0, numbers.length)
                            .anyMatch(row -> !twin.get(row).equals(column.get(row)))) {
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
