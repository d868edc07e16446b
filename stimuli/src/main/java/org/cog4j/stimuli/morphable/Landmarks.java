package org.cog4j.stimuli.morphable;

import java.util.Objects;

/** The vertex numbers, from 0, of places on a face. Left and right are the face's own, so left is at positive x. */
public final class Landmarks {
    static final int COUNT = 68;
    static final int NOSE_TIP = 30;

    private static final int CHIN = 8;
    private static final double CHEEK_X = 40;
    private static final double CHEEK_Y = -1;

    private final int[] points;
    private final int leftCheek;
    private final int rightCheek;

    Landmarks(int[] points, Surface mean) {
        this.points = points.clone();
        leftCheek = mean.frontVertex(CHEEK_X, CHEEK_Y);
        rightCheek = mean.frontVertex(-CHEEK_X, CHEEK_Y);
    }

    public int noseTip() {
        return points[NOSE_TIP];
    }

    /** Returns the vertex 40 mm beside the nose tip and 5 mm below it, seen from the front of the mean face. */
    public int leftCheek() {
        return leftCheek;
    }

    /** Returns the mirror image of {@link #leftCheek}. */
    public int rightCheek() {
        return rightCheek;
    }

    /** Returns the lowest point of the chin's front. */
    public int chin() {
        return points[CHIN];
    }

    /**
     * Returns one of Multi-PIE's 68 points: the jaw is 0–16, the brows 17–26, the nose 27–35, the eyes 36–47 and the lips
     * 48–67. Each feature starts on the face's right.
     */
    public int point(int index) {
        return points[Objects.checkIndex(index, COUNT)];
    }
}
