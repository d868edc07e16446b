package org.cog4j.core.internal.cpu;

import org.cog4j.core.work.Parallel;

/** Cuts matrix products of either precision into blocks that fit a core's cache, and shares them among threads. */
final class Blocking {
    static final int DEPTH = 256;

    /** A product with fewer multiplications is not worth a trip to another core. */
    private static final long PARALLEL_WORK = 1 << 20;

    private Blocking() {}

    /** Part of one product. The blocks of the same rows and columns come in order of depth, on one thread. */
    record Block(int product, int row, int rows, int column, int columns, int level, int levels) {}

    interface Work {
        void run(Block block);
    }

    static void forEach(int products, int rows, int depth, int columns, int mostRows, int mostColumns, Work work) {
        int down = Ranges.ceilDiv(rows, mostRows);
        int across = Ranges.ceilDiv(columns, mostColumns);
        Ranges.Work run = (from, to) -> {
            for (int i = from; i < to; i++) {
                int row = i / across % down * mostRows;
                int column = i % across * mostColumns;
                for (int level = 0; level < depth; level += DEPTH) {
                    work.run(new Block(
                            i / (across * down),
                            row,
                            Math.min(mostRows, rows - row),
                            column,
                            Math.min(mostColumns, columns - column),
                            level,
                            Math.min(DEPTH, depth - level)));
                }
            }
        };
        int blocks = products * down * across;
        if ((double) products * rows * depth * columns < PARALLEL_WORK) {
            run.run(0, blocks);
        } else {
            Parallel.forEach(blocks, i -> run.run(i, i + 1));
        }
    }
}
