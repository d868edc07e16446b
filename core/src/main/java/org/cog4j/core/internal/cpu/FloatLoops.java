package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.AdamStep;

/** Loops over floats which JDK 17 does not vectorise by itself. */
public class FloatLoops {
    FloatLoops() {}

    /** Returns the fastest loops that this JVM runs. */
    public static FloatLoops best() {
        return KernelChoice.BEST.floatLoops();
    }

    /** Returns the least length of the array that {@link #pairProducts} fills. */
    public int room() {
        return 3;
    }

    /** Sets the first three results to a·b, a·c and b·c, for rows that start at i, j and k. */
    public void pairProducts(float[] a, int i, float[] b, int j, float[] c, int k, int length, float[] results) {
        float ab = 0;
        float ac = 0;
        float bc = 0;
        for (int d = 0; d < length; d++) {
            ab += a[i + d] * b[j + d];
            ac += a[i + d] * c[k + d];
            bc += b[j + d] * c[k + d];
        }
        results[0] = ab;
        results[1] = ac;
        results[2] = bc;
    }

    /** Adds ofB · b + ofC · c to a, for rows that start at i, j and k. */
    public void addTwo(float[] a, int i, float ofB, float[] b, int j, float ofC, float[] c, int k, int length) {
        for (int d = 0; d < length; d++) {
            a[i + d] += ofB * b[j + d] + ofC * c[k + d];
        }
    }

    /** Takes a step on the entries from {@code from} up to {@code to}. The JIT vectorises three loops, but not their union. */
    public void adam(AdamStep step, float[] gradient, float[] weights, float[] mean, float[] square, int from, int to) {
        float meanRate = step.meanRate();
        float squareRate = step.squareRate();
        float stepSize = step.stepSize();
        float epsilon = step.epsilon();
        float shrink = step.shrink();
        for (int i = from; i < to; i++) {
            mean[i] += meanRate * (gradient[i] - mean[i]);
        }
        for (int i = from; i < to; i++) {
            square[i] += squareRate * (gradient[i] * gradient[i] - square[i]);
        }
        for (int i = from; i < to; i++) {
            weights[i] = shrink * weights[i] - stepSize * mean[i] / ((float) Math.sqrt(square[i]) + epsilon);
        }
    }
}
