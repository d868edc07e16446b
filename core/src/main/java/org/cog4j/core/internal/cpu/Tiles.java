package org.cog4j.core.internal.cpu;

/** Where square tiles lie in an array: {@code offsets} has the first channel of each element, tile by tile, row by row. */
@SuppressWarnings("ArrayRecordComponent") // A view, never compared.
record Tiles(float[] values, int[] offsets) {
    /** The offset of an element beyond the image's edge, which reads as zeros and is not written. */
    static final int OUTSIDE = -1;
}
