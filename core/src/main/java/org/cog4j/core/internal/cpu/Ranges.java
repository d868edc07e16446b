package org.cog4j.core.internal.cpu;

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
        int pieces = (int) Math.max(1, Math.min(Math.min(count, worthwhile), 4L * Parallel.threads()));
        Parallel.forEach(pieces, i -> work.run(start(i, pieces, count), start(i + 1, pieces, count)));
    }

    /** Returns where a piece starts when {@code count} items are cut into even pieces. */
    static int start(int piece, int pieces, int count) {
        return (int) ((long) piece * count / pieces);
    }

    static int ceilDiv(int count, int size) {
        return (count - 1) / size + 1;
    }
}
