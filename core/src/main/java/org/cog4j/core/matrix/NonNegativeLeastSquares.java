package org.cog4j.core.matrix;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Lawson and Hanson's active-set method, on normal equations with entries of about 1. */
public final class NonNegativeLeastSquares {
    private static final double LEAST_GAIN = 1e-11;
    /** Keeps components that repeat each other from making the equations singular. */
    private static final double SHIFT = 1e-13;

    private NonNegativeLeastSquares() {}

    /** Returns the x ≥ 0 that minimises xᵀ·A·x/2 − bᵀ·x. */
    public static double[] solve(double[][] a, double[] b) {
        double[] x = new double[b.length];
        // The method ends sooner; the limit only keeps rounding from making it cycle.
        for (int round = 0; round < 10 * b.length; round++) {
            int entering = steepest(a, b, x);
            if (entering < 0) {
                break;
            }
            int[] free = IntStream.range(0, x.length)
                    .filter(i -> x[i] > 0 || i == entering)
                    .toArray();
            while (free.length > 0 && !moveTowards(solveFor(free, a, b), free, x)) {
                free = IntStream.of(free).filter(i -> x[i] > 0).toArray();
            }
        }
        return x;
    }

    /** Returns the unknown at zero that would gain most from growing, or −1. */
    private static int steepest(double[][] a, double[] b, double[] x) {
        int best = -1;
        double most = LEAST_GAIN;
        for (int i = 0; i < x.length; i++) {
            double gain = b[i] - Vectors.dot(a[i], x);
            if (x[i] == 0 && gain > most) {
                best = i;
                most = gain;
            }
        }
        return best;
    }

    private static double[] solveFor(int[] free, double[][] a, double[] b) {
        double[][] part = Arrays.stream(free).mapToObj(i -> pick(a[i], free)).toArray(double[][]::new);
        return Cholesky.of(part, SHIFT * free.length).solve(pick(b, free));
    }

    private static double[] pick(double[] values, int[] indices) {
        return Arrays.stream(indices).mapToDouble(i -> values[i]).toArray();
    }

    /** Goes as far as no unknown turns negative, and tells whether that was all the way. */
    private static boolean moveTowards(double[] goal, int[] free, double[] x) {
        double share = 1;
        int blocking = -1;
        for (int i = 0; i < free.length; i++) {
            double limit = x[free[i]] / (x[free[i]] - goal[i]);
            if (goal[i] < 0 && limit < share) {
                share = limit;
                blocking = i;
            }
        }
        for (int i = 0; i < free.length; i++) {
            x[free[i]] = i == blocking ? 0 : Math.max(0, x[free[i]] + share * (goal[i] - x[free[i]]));
        }
        return blocking < 0;
    }
}
