package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;

/**
 * A long, narrow table without a header, at four bytes a cell.
 *
 * @param place says where a row is, as in "line 7"
 */
public record PlainColumns(List<Column> columns, IntFunction<String> place) {
    private static final int MAX_COLUMNS = 64;
    private static final int BLOCK = 1 << 13;

    /** Returns the cells of a text table's first row, which may be a header. */
    public static List<String> firstRow(Path file) throws IOException {
        return Header.find(file).names();
    }

    public static PlainColumns ofText(Path file) throws IOException {
        Collector rows = new Collector(Header.find(file));
        rows.read(file, '"', () -> true);
        BitSet lines = rows.lines;
        return new PlainColumns(
                rows.finish(),
                row -> "line " + lines.stream().skip(row).findFirst().orElseThrow());
    }

    public static PlainColumns ofNpy(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteInput in = ByteInput.of(channel, 0);
            NpyHeader header = NpyHeader.read(in);
            ElementType type = ElementType.of(header.type())
                    .orElseThrow(() -> new InvalidInputException("it holds no numbers; save it with astype(int)"));
            List<Integer> shape = header.shape();
            if (shape.size() != 2 || shape.get(1) > MAX_COLUMNS) {
                throw new InvalidInputException(
                        "it holds an array of " + NumberArray.describe(shape) + ", but needs rows of a few columns");
            }
            long count = (long) shape.get(0) * shape.get(1);
            if (count * type.width != in.remaining()) {
                throw new InvalidInputException("its size does not fit its header; it may not have been copied whole");
            }
            NumberSource source = in.numbers(type, header.order(), count);
            List<Column.Builder> builders = builders(shape.get(1));
            for (long first = 0; first < count; first += BLOCK) {
                double[] block = new double[(int) Math.min(BLOCK, count - first)];
                source.fill(first, Numbers.of(block));
                for (int i = 0; i < block.length; i++) {
                    long column = header.fortranOrder() ? (first + i) / shape.get(0) : (first + i) % shape.get(1);
                    builders.get((int) column).add(Cells.format(block[i]));
                }
            }
            return new PlainColumns(build(builders), row -> "row " + (row + 1));
        }
    }

    private static List<Column.Builder> builders(int count) {
        return Stream.generate(Column.Builder::new).limit(count).collect(Collectors.toCollection(ArrayList::new));
    }

    /** Lets go of each builder before the next is copied. */
    private static List<Column> build(List<Column.Builder> builders) {
        List<Column> columns = new ArrayList<>();
        while (!builders.isEmpty()) {
            columns.add(builders.remove(0).build());
        }
        return columns;
    }

    private static final class Collector extends RowHandler {
        private final long firstLine;
        private final List<Column.Builder> builders;
        private final BitSet lines = new BitSet();
        private int rows;
        private boolean overflows;

        Collector(Header first) {
            super(first.separator());
            this.firstLine = first.line();
            this.builders = builders(first.named());
        }

        @Override
        void cell(int column, char[] text, int from, int to) {
            if (column < builders.size()) {
                builders.get(column).resize(rows);
                builders.get(column).add(text, from, to);
            } else {
                overflows |= to > from && line() >= firstLine;
            }
        }

        @Override
        void endRow(int cells) {
            if (line() < firstLine) {
                return;
            }
            if (overflows || cells < builders.size()) {
                throw new InvalidInputException("line " + line() + " has " + cells + " cells, but line " + firstLine
                        + " has " + builders.size());
            }
            lines.set(Math.toIntExact(line()));
            rows++;
        }

        List<Column> finish() {
            builders.forEach(builder -> builder.resize(rows));
            return build(builders);
        }
    }
}
