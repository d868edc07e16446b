package org.cog4j.core.internal.cpu;

/** A block of tiles in lowered form: a [tiles, channels] matrix for each position of the algorithm. */
@SuppressWarnings("ArrayRecordComponent") // A view, never compared.
record Planes(float[] values, int offset, int positionStride, int tileStride) {
    /** Keeps planes out of each other's cache sets. */
    static final int STAGGER = 16;

    static Planes in(Scratch<float[]> scratch, int positions, int tiles, int channels) {
        int positionStride = tiles * channels + STAGGER;
        return new Planes(scratch.atLeast(positions * positionStride), 0, positionStride, channels);
    }

    /** Views consecutive pixels of an image array as a single plane. */
    static Planes ofPixels(float[] images, int firstPixel, int channels) {
        return new Planes(images, firstPixel * channels, 0, channels);
    }

    Matrix plane(int position) {
        return Matrix.rowMajor(values, offset + position * positionStride, tileStride);
    }

    /** Lists where some of the tiles lie. */
    Tiles tiles(Scratch<int[]> scratch, int positions, int from, int to) {
        int[] offsets = scratch.atLeast((to - from) * positions);
        for (int tile = from, i = 0; tile < to; tile++) {
            for (int position = 0; position < positions; position++) {
                offsets[i++] = offset + tile * tileStride + position * positionStride;
            }
        }
        return new Tiles(values, offsets);
    }
}
