package org.cog4j.core.internal.cpu;

import org.cog4j.core.work.Parallel;

/** Cuts matrix products of either precision into blocks that fit a core's cache, and shares them among threads. */
final class Blocking {
    /** A product with fewer multiplications is not worth a trip to another core. */
    private static final long PARALLEL_WORK = 1 << 20;

    private Blocking() {}

    /** Part of one product. The blocks of the same rows and columns come in order of depth, on one thread. */
    record Block(int product, int row, int rows, int column, int columns, int level, int levels) {}

    /** The largest block. */
    record Size(int rows, int depth, int columns) {}

    interface Work {
        void run(Block block);
    }

    static void forEach(int products, int rows, int depth, int columns, Size most, Work work) {
        int down = Ranges.ceilDiv(rows, most.rows);
        int across = Ranges.ceilDiv(columns, most.columns);
        Ranges.Work run = (from, to) -> {
            for (int i = from; i < to; i++) {
                int row = i / across % down * most.rows;
                int column = i % across * most.columns;
                for (int level = 0; level < depth; level += most.depth) {
                    work.run(new Block(
                            i / (across * down),
                            row,
                            Math.min(most.rows, rows - row),
                            column,
                            Math.min(most.columns, columns - column),
                            level,
                            Math.min(most.depth, depth - level)));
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
