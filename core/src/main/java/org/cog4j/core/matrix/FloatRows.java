package org.cog4j.core.matrix;

import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.internal.cpu.FloatLoops;

/** Arithmetic on a few rows of floats at a time, for models that need no tensors. */
public final class FloatRows {
    private static final FloatLoops LOOPS = FloatLoops.best();

    private FloatRows() {}

    /** Returns an array that is long enough for {@link #pairProducts} to work in. */
    public static float[] roomForProducts() {
        return new float[LOOPS.room()];
    }

    /** Sets the first three results to a·b, a·c and b·c. */
    public static void pairProducts(float[] a, int i, float[] b, int j, float[] c, int k, int length, float[] results) {
        LOOPS.pairProducts(a, i, b, j, c, k, length, results);
    }

    /** Adds ofB · b + ofC · c to a, which overlaps neither. */
    public static void addTwo(float[] a, int i, float ofB, float[] b, int j, float ofC, float[] c, int k, int length) {
        LOOPS.addTwo(a, i, ofB, b, j, ofC, c, k, length);
    }

    /** Takes a step of Adam on whole arrays of one length, and updates its two moments. */
    public static void adam(AdamStep step, float[] gradient, float[] weights, float[] mean, float[] square) {
        LOOPS.adam(step, gradient, weights, mean, square, 0, weights.length);
    }
}
