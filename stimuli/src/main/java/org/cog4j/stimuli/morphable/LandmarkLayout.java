package org.cog4j.stimuli.morphable;

import java.util.function.DoubleUnaryOperator;

/** Where Multi-PIE's 68 points lie on a typical face, seen from the front. It is the built-in head's own layout. */
final class LandmarkLayout {
    static final LandmarkLayout BUILT_IN = new LandmarkLayout(y -> y);

    private final DoubleUnaryOperator stretch;

    /** Takes the height on another face of each height on the built-in head. */
    LandmarkLayout(DoubleUnaryOperator stretch) {
        this.stretch = stretch;
    }

    /** Each row is a point's number, its mirror image's, and its x and y. */
    private static final double[][] LEFT_HALF = {
        {8, 8, 0, -74},
        {9, 7, 15, -72},
        {10, 6, 29, -67},
        {11, 5, 41, -58},
        {12, 4, 53, -43},
        {13, 3, 62, -23},
        {14, 2, 66, -4},
        {15, 1, 69, 15},
        {16, 0, 70, 35}, // the jaw
        {22, 21, 11, 58},
        {23, 20, 23, 60.5},
        {24, 19, 36, 60.5},
        {25, 18, 48, 58},
        {26, 17, 58, 51.5}, // the brow
        {27, 27, 0, 39},
        {28, 28, 0, 27},
        {29, 29, 0, 16},
        {30, 30, 0, 4}, // the nose's ridge
        {33, 33, 0, -11},
        {34, 32, 6, -11},
        {35, 31, 12.5, -11}, // its base
        on(Eye.UPPER, 42, 39, Eye.INNER),
        on(Eye.UPPER, 43, 38, 26),
        on(Eye.UPPER, 44, 37, 38),
        on(Eye.UPPER, 45, 36, Eye.OUTER),
        on(Eye.LOWER, 46, 41, 38),
        on(Eye.LOWER, 47, 40, 26),
        on(Lips.TOP, 51, 51, 0),
        on(Lips.TOP, 52, 50, 5.5),
        on(Lips.TOP, 53, 49, 15),
        on(Lips.TOP, 54, 48, Lips.CORNER),
        on(Lips.BOTTOM, 55, 59, 18),
        on(Lips.BOTTOM, 56, 58, 10),
        on(Lips.BOTTOM, 57, 57, 0),
        on(Lips.GAP, 62, 62, 0),
        on(Lips.GAP, 63, 61, 9),
        on(Lips.GAP, 64, 60, 22),
        on(Lips.GAP, 65, 67, 9),
        on(Lips.GAP, 66, 66, 0)
    };

    private static double[] on(Curve outline, int point, int mirrored, double x) {
        return new double[] {point, mirrored, x, outline.at(x)};
    }

    int[] on(Surface face) {
        int[] points = new int[Landmarks.COUNT];
        for (double[] row : LEFT_HALF) {
            double y = stretch.applyAsDouble(row[3]);
            points[(int) row[0]] = face.frontVertex(row[2], y);
            points[(int) row[1]] = face.frontVertex(-row[2], y);
        }
        return points;
    }
}
