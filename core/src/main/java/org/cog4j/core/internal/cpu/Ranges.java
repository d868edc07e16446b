package org.cog4j.core.internal.cpu;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.cog4j.core.work.Parallel;

/** Cuts a count of items into ranges that run in parallel. */
final class Ranges {
    /** About this many floats are worth a trip to another core. */
    private static final int GRAIN = 1 << 15;

    private Ranges() {}

    interface Work {
        void run(int from, int to);
    }

    /** Runs over {@code count} independent items, each of which touches about {@code floatsPerItem} values. */
    static void forEach(int count, long floatsPerItem, Work work) {
        long worthwhile = count * floatsPerItem / GRAIN;
        int pieces = (int) Math.max(1, Math.min(Math.min(count, worthwhile), 16L * Parallel.threads()));
        Parallel.forEach(pieces, i -> work.run(start(i, pieces, count), start(i + 1, pieces, count)));
    }

    /** Returns where a piece starts when {@code count} items are cut into even pieces. */
    static int start(int piece, int pieces, int count) {
        return (int) ((long) piece * count / pieces);
    }

    /** As {@link #start}, but where it can at a multiple of the six rows that the kernels multiply at once. */
    static int startInRows(int piece, int pieces, int count) {
        int start = start(piece, pieces, count);
        return piece == pieces || count < 12 * pieces ? start : (start + 3) / 6 * 6;
    }

    /** Runs pieces side by side if that keeps the threads evenly busy; else in turn, so that each can use them all. */
    static void share(int pieces, IntConsumer piece) {
        if (pieces % Parallel.threads() == 0 || pieces >= 4 * Parallel.threads()) {
            Parallel.forEach(pieces, piece);
        } else {
            IntStream.range(0, pieces).forEach(piece);
        }
    }

    static int ceilDiv(int count, int size) {
        return Math.floorDiv(count - 1, size) + 1;
    }
}
