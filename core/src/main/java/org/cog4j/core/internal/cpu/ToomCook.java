package org.cog4j.core.internal.cpu;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A Winograd algorithm, which gets {@code tile} outputs of a filter g on an input d as Aᵀ·((G·g) ⊙ (Bᵀ·d)). See Lavin
 * and Gray, "Fast algorithms for convolutional neural networks". Gradients use the transposes.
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

    private record Key(int tile, int size) {}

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

    private final double[] points;

    private ToomCook(int tile, int size) {
        int products = tile + size - 1;
        points = POINTS[products - 1];
        double[][] bt = new double[products][];
        double[][] g = new double[products][size];
        double[][] a = new double[products][tile];
        for (int j = 0; j < products; j++) {
            bt[j] = polynomialWithRoots(points, j);
            for (int i = 0; i < size; i++) {
                g[j][i] = power(points, j, i, size) / valueAt(bt[j], points, j);
            }
            for (int i = 0; i < tile; i++) {
                a[j][i] = power(points, j, i, tile);
            }
        }
        input = new Transform(bt);
        weights = new Transform(g);
        outputGradient = new Transform(a);
        inputGradient = input.transposed();
        weightGradient = weights.transposed();
        output = outputGradient.transposed();
    }

    static ToomCook of(int tile, int size) {
        return KNOWN.computeIfAbsent(new Key(tile, size), key -> new ToomCook(tile, size));
    }

    static int largestTile(int size) {
        return POINTS.length + 1 - size;
    }

    /** Counts the products for a square tile. */
    int positions() {
        return input.outputs * input.outputs;
    }

    float point(int index) {
        return (float) points[index];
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
