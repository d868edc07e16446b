package org.cog4j.core.internal.cpu;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A Winograd algorithm, which gets {@code tile} outputs of a filter g on an input d as Aᵀ·((G·g) ⊙ (Bᵀ·d)). See Lavin
 * and Gray, "Fast algorithms for convolutional neural networks". A strided filter is the sum of one such algorithm for
 * each phase of the stride. Gradients use the transposes.
 */
final class ToomCook {
    /**
     * Where polynomials are evaluated, besides infinity, by the number of products. Of the symmetric sets of eighths,
     * these amplify rounding errors least. Beyond them errors double with each further point.
     */
    private static final double[][] POINTS = {
        {},
        {0},
        {1, -1},
        {0, 1, -1},
        {0.375, -0.375, 1.25, -1.25},
        {0, 0.625, -0.625, 1.5, -1.5},
        {0.25, -0.25, 0.875, -0.875, 1.75, -1.75},
    };

    private record Key(int tile, int size, int stride) {}

    private static final Map<Key, ToomCook> KNOWN = new ConcurrentHashMap<>();

    /** Bᵀ. */
    final Transform input;
    /** G. */
    final Transform weights;
    /** Aᵀ. */
    final Transform output;

    final Transform inputGradient;
    final Transform weightGradient;
    final Transform outputGradient;

    private ToomCook(int tile, int size, int stride) {
        int phases = Math.min(stride, size);
        int products = phases * (tile - 1) + size;
        double[][] bt = new double[products][stride * (tile - 1) + size];
        double[][] g = new double[products][size];
        double[][] a = new double[products][tile];
        int row = 0;
        for (int phase = 0; phase < phases; phase++) {
            int taps = Ranges.ceilDiv(size - phase, stride);
            double[] points = POINTS[tile + taps - 2];
            for (int j = 0; j <= points.length; j++, row++) {
                if (taps == 1) {
                    bt[row][phase + stride * j] = g[row][phase] = a[row][j] = 1;
                    continue;
                }
                double[] basis = polynomialWithRoots(points, j);
                for (int i = 0; i < basis.length; i++) {
                    bt[row][phase + stride * i] = basis[i];
                }
                for (int i = 0; i < taps; i++) {
                    g[row][phase + stride * i] = power(points, j, i, taps) / valueAt(basis, points, j);
                }
                for (int i = 0; i < tile; i++) {
                    a[row][i] = power(points, j, i, tile);
                }
            }
        }
        input = new Transform(bt);
        weights = new Transform(g);
        outputGradient = new Transform(a);
        inputGradient = input.transposed();
        weightGradient = weights.transposed();
        output = outputGradient.transposed();
    }

    static ToomCook of(int tile, int size, int stride) {
        return KNOWN.computeIfAbsent(new Key(tile, size, stride), key -> new ToomCook(tile, size, stride));
    }

    static int largestTile(int size, int stride) {
        return POINTS.length + 1 - Ranges.ceilDiv(size, stride);
    }

    /** Returns the coefficients, lowest first, of Π(x − p) over all points but one. */
    private static double[] polynomialWithRoots(double[] points, int except) {
        double[] coefficients = new double[points.length + 1];
        coefficients[0] = 1;
        for (int j = 0; j < points.length; j++) {
            for (int i = points.length; i >= 0 && j != except; i--) {
                coefficients[i] = (i == 0 ? 0 : coefficients[i - 1]) - points[j] * coefficients[i];
            }
        }
        return coefficients;
    }

    /** At infinity, which follows the listed points, only the highest of {@code count} powers remains. */
    private static double power(double[] points, int point, int exponent, int count) {
        return point < points.length ? Math.pow(points[point], exponent) : exponent == count - 1 ? 1 : 0;
    }

    private static double valueAt(double[] polynomial, double[] points, int point) {
        double value = 0;
        for (int i = 0; i < polynomial.length; i++) {
            value += polynomial[i] * power(points, point, i, polynomial.length);
        }
        return value;
    }
}
