package org.cog4j.core.triplet;

/** Three ids in one long, so that a trial takes eight bytes. */
final class Packed {
    private static final int BITS = 21;
    static final int MAX_OBJECTS = 1 << BITS;

    private Packed() {}

    static long of(int first, int second, int odd) {
        return ((long) first << (2 * BITS)) | ((long) second << BITS) | odd;
    }

    static int first(long trial) {
        return (int) (trial >>> (2 * BITS));
    }

    static int second(long trial) {
        return (int) (trial >>> BITS) & (MAX_OBJECTS - 1);
    }

    static int odd(long trial) {
        return (int) trial & (MAX_OBJECTS - 1);
    }

    /** Returns the ids in ascending order, which is the same for all answers to a triple. */
    static long triple(long trial) {
        int a = first(trial);
        int b = second(trial);
        int c = odd(trial);
        int low = Math.min(a, Math.min(b, c));
        int high = Math.max(a, Math.max(b, c));
        return of(low, a + b + c - low - high, high);
    }
}
