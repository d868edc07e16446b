package org.cog4j.core.matrix;

import org.cog4j.core.work.Parallel;

/** Products of a few vectors with a large matrix. Memory limits their speed, so the matrix is read once, in place. */
final class ThinProducts {
    private static final int MOST_PARTS = 32;

    /** About this many values are worth a trip to another core. */
    private static final int GRAIN = 1 << 16;

    private ThinProducts() {}

    interface Part {
        void run(int part, int from, int to);
    }

    /** Cuts the rows by the size of the matrix alone. */
    static void inParts(int rows, int columns, Part work) {
        long parts = parts(rows, columns);
        Parallel.forEach(
                (int) parts,
                part -> work.run(part, (int) (rows * (long) part / parts), (int) (rows * (part + 1L) / parts)));
    }

    private static int parts(int rows, int columns) {
        return (int) Math.max(1, Math.min(Math.min(MOST_PARTS, rows / 8), (long) rows * columns / GRAIN));
    }

    static double[][] multiply(double[][] a, double[][] b) {
        double[][][] sums = new double[parts(b.length, b[0].length)][a.length][b[0].length];
        inParts(b.length, b[0].length, (part, from, to) -> {
            int i = from;
            for (; i < to - 1; i += 2) {
                for (int k = 0; k < a.length; k++) {
                    addTwo(b[i], a[k][i], b[i + 1], a[k][i + 1], sums[part][k]);
                }
            }
            for (int k = 0; k < a.length && i < to; k++) {
                Vectors.addScaled(b[i], a[k][i], sums[part][k]);
            }
        });
        for (int part = 1; part < sums.length; part++) {
            for (int k = 0; k < a.length; k++) {
                Vectors.addScaled(sums[part][k], 1, sums[0][k]);
            }
        }
        return sums[0];
    }

    private static void addTwo(double[] u, double ofU, double[] v, double ofV, double[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] += ofU * u[i] + ofV * v[i];
        }
    }

    static double[][] multiplyByTranspose(double[][] a, double[][] b) {
        double[][] products = new double[a.length][b.length];
        inParts(b.length, b[0].length, (part, from, to) -> {
            for (int i = from; i < to; i++) {
                for (int k = 0; k < a.length; k++) {
                    products[k][i] = Vectors.dot(a[k], b[i]);
                }
            }
        });
        return products;
    }
}
