package org.cog4j.cuda;

import org.cog4j.core.backend.Pooling;
import org.cog4j.core.backend.Reduction;
import org.cog4j.core.backend.Window;

/** Records the kernels of folds.cu. Sums are taken in an order fixed by the shape and the card. */
final class Folds {
    /** Packs that make a full line of the cache. */
    private static final int LINE = 8;

    private static final int LEAST_ROWS_PER_THREAD = 4;
    private static final int LONG_RUN = 32;
    private static final int BLOCKS_PER_PROCESSOR = 4;

    private final Gpu gpu;

    Folds(Gpu gpu) {
        this.gpu = gpu;
    }

    /** Folds a long axis in two rounds, to give all processors work. */
    void reduce(Reduction reduction, Region x, int outer, int length, int inner, Region out) {
        int down = threadsDown(length, inner);
        int run = length / down;
        int spare = BLOCKS_PER_PROCESSOR * gpu.device.processors() / blocks(outer, inner, down);
        int parts = run <= LONG_RUN ? 1 : Math.min(spare, run / LEAST_ROWS_PER_THREAD);
        if (parts <= 1) {
            fold(reduction, x, outer, length, inner, out);
        } else {
            Region partial = gpu.scratch.take(parts * out.size()).get(0);
            fold(reduction, x, outer, length, inner, partial);
            fold(reduction, partial, outer, parts, inner, out);
        }
    }

    /** Folds in one round, without scratch memory, into as many parts as {@code out} has room for. */
    void fold(Reduction reduction, Region x, int outer, int length, int inner, Region out) {
        int down = threadsDown(length, inner);
        int parts = (int) (out.size() / outer / inner);
        gpu.recorder.add(gpu.kernels
                .inBlocks(blocks(outer, inner, down), parts, 1, Kernels.THREADS, source(inner), "fold")
                .in(x)
                .out(out)
                .with(reduction == Reduction.MAX)
                .with(outer, length, inner, Kernels.THREADS / down));
    }

    /** Runs {@code pool} or {@code poolBackward}. */
    void pool(String function, Pooling pooling, Window window, Region out, Region... inputs) {
        gpu.recorder.add(gpu.kernels
                .over(out.size() / Sizes.lanes(window.channels()), source(window.channels()), function)
                .in(inputs)
                .out(out)
                .with((int) out.size())
                .with(pooling == Pooling.MAX)
                .with(window));
    }

    /** Returns how many threads of a block share the rows of one result: a power of two. */
    private static int threadsDown(int length, int inner) {
        int across = Integer.highestOneBit(Math.min(LINE * 4, inner)) / Sizes.lanes(inner);
        return Math.min(Kernels.THREADS / across, Integer.highestOneBit(Sizes.ceilDiv(length, LEAST_ROWS_PER_THREAD)));
    }

    private static int blocks(int outer, int inner, int down) {
        return Sizes.ceilDiv((long) outer * inner / Sizes.lanes(inner), Kernels.THREADS / down);
    }

    private static Kernels.Source source(int inner) {
        return new Kernels.Source("folds", "LANES=" + Sizes.lanes(inner));
    }
}
