package org.cog4j.cuda;

/** Arithmetic on sizes. */
final class Sizes {
    private Sizes() {}

    static int ceilDiv(long size, long part) {
        return Math.toIntExact((size + part - 1) / part);
    }

    /** Returns how many floats of a row of this length a thread can move at once. */
    static int lanes(long length) {
        return length % 4 == 0 ? 4 : 1;
    }
}
