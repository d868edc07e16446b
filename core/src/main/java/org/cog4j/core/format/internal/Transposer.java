package org.cog4j.core.format.internal;

import java.util.List;
import org.cog4j.core.work.Parallel;

/** Turns rows into columns, a block at a time, so that both sides stay in the cache. */
final class Transposer {
    private static final int BLOCK_VALUES = 1 << 16;
    private static final int MIN_BLOCK_COLUMNS = 16;
    private static final int BLOCKS_AT_ONCE = 8;

    private Transposer() {}

    /** Returns how many columns of a matrix make a block. */
    static int blockColumns(int rows, int columns) {
        return Math.max(1, Math.min(columns, Math.max(MIN_BLOCK_COLUMNS, BLOCK_VALUES / rows)));
    }

    /** Feeds the values of rows in one precision by columns, several columns in each piece. Pieces are reused. */
    static RowSource columnsOf(List<Numbers> rows) {
        int columns = rows.get(0).length();
        int width = blockColumns(rows.size(), columns);
        return writer -> {
            int step = Math.min(columns, BLOCKS_AT_ONCE * width);
            Numbers buffer = Numbers.zeros(
                    Math.multiplyExact(rows.size(), step), rows.get(0).isFloat());
            for (int first = 0; first < columns; first += step) {
                int start = first;
                int count = Math.min(step, columns - first);
                Parallel.forEach((count - 1) / width + 1, block -> {
                    int from = block * width;
                    for (int i = 0; i < rows.size(); i++) {
                        rows.get(i)
                                .spread(
                                        start + from,
                                        Math.min(width, count - from),
                                        buffer,
                                        from * rows.size() + i,
                                        rows.size());
                    }
                });
                writer.accept(buffer.slice(0, count * rows.size()));
            }
        };
    }
}
