package org.cog4j.core.internal.cpu;

/** Transformed tiles, or weights: a [tiles, channels] matrix for each position of a square. */
@SuppressWarnings("ArrayRecordComponent") // A view, never compared.
record Planes(float[] values, int offset, int positionStep, int tileStep) {
    /** Keeps rows that are read together out of each other's cache sets. */
    static final int STAGGER = 16;

    /** Stores each tile in one piece, which is how transforms like to find it. */
    static Planes in(Scratch<float[]> scratch, int positions, int tiles, int channels) {
        int tileStep = positions * channels + STAGGER;
        return new Planes(scratch.atLeast(tiles * tileStep), 0, channels, tileStep);
    }

    Matrix plane(int position, int[] rows) {
        return new Matrix(values, offset + position * positionStep, rows);
    }

    /** Views the tiles from {@code first} on, whose positions form squares of the given side. */
    Tiles tiles(int side, int first) {
        return new Tiles(
                values,
                side * positionStep,
                positionStep,
                tile -> new Tiles.Place(offset + (first + tile) * tileStep, 0, side, 0, side));
    }
}
