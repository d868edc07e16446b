package org.cog4j.stimuli.morphable;

import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3dc;

/** Where Multi-PIE's 68 points lie on a typical face, seen from the front. It is the built-in head's own layout. */
final class LandmarkLayout {
    private static final int FIRST_BROW = 17;

    /** No adult's feature is this many millimetres from its typical place. */
    private static final double TOLERANCE = 16;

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

    private LandmarkLayout() {}

    /** Lays the points on a face, given its height for each height on the built-in head. */
    static int[] on(Surface face, DoubleUnaryOperator stretch) {
        int[] points = new int[Landmarks.COUNT];
        for (double[] row : LEFT_HALF) {
            double y = stretch.applyAsDouble(row[3]);
            points[(int) row[0]] = face.frontVertex(row[2], y);
            points[(int) row[1]] = face.frontVertex(-row[2], y);
        }
        return points;
    }

    /** Stretches the layout to meet the chin, the line between the lips and the hollow at the eye's inner corner. */
    static int[] find(Surface face, int noseTip) {
        double gap = lowest(-44, -24, y -> face.depth(1, y) - Math.min(face.depth(1, y - 3), face.depth(1, y + 3)));
        double eye = lowest(24, 46, y -> face.depth(Eye.INNER + 1, y));
        double chinFront = face.depth(1, gap - 28);
        double chin = lowest(gap - 56, gap - 30, y -> face.depth(1, y) > chinFront - 8 ? y : 0);
        Curve heights = Curve.through(-74, chin, Lips.GAP.at(0), gap, 4, 4, Eye.Y, eye, Eye.Y + 30, eye + 30);
        int[] points = on(face, heights::at);
        points[Landmarks.NOSE_TIP] = noseTip;
        return points;
    }

    private static double lowest(double from, double to, DoubleUnaryOperator cost) {
        double best = from;
        double least = Double.POSITIVE_INFINITY;
        for (double y = from; y <= to; y += 0.5) {
            double here = cost.applyAsDouble(y);
            if (here < least) {
                least = here;
                best = y;
            }
        }
        return best;
    }

    /** Returns the first point of a feature that is out of place, or −1. The jaw's are too loosely defined to judge. */
    static int firstStray(Surface face, int[] points) {
        for (double[] row : LEFT_HALF) {
            for (int side = 0; side < 2 && row[0] >= FIRST_BROW; side++) {
                Vector3dc p = face.point(points[(int) row[side]]);
                if (p.distance(side == 0 ? row[2] : -row[2], row[3], p.z()) > TOLERANCE) {
                    return (int) row[side];
                }
            }
        }
        return -1;
    }
}
