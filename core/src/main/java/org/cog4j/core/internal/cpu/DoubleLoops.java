package org.cog4j.core.internal.cpu;

/**
 * The loops in double precision that JDK 17 does not vectorise by itself: sums, and loops over arrays that do not share
 * an index. Each covers the values from {@code from} to {@code to}. These plain ones also finish what is left after
 * whole vectors.
 */
public class DoubleLoops {
    DoubleLoops() {}

    /** Returns the fastest loops that this JVM runs. */
    public static DoubleLoops best() {
        return KernelChoice.BEST.doubleLoops();
    }

    public double dot(double[] a, double[] b, int from, int to) {
        // Four sums, since each addition to one would wait for the last.
        double sum0 = 0;
        double sum1 = 0;
        double sum2 = 0;
        double sum3 = 0;
        int i = from;
        for (; i < to - 3; i += 4) {
            sum0 += a[i] * b[i];
            sum1 += a[i + 1] * b[i + 1];
            sum2 += a[i + 2] * b[i + 2];
            sum3 += a[i + 3] * b[i + 3];
        }
        for (; i < to; i++) {
            sum0 += a[i] * b[i];
        }
        return (sum0 + sum1) + (sum2 + sum3);
    }

    /** Sets y[i] to (x[at + i] − ofY · y[i]) · scale. */
    public void subtractFrom(double[] x, int at, double ofY, double scale, double[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = (x[at + i] - ofY * y[i]) * scale;
        }
    }

    /** Multiplies y[i] by x[at + i]. */
    public void multiply(double[] x, int at, double[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] *= x[at + i];
        }
    }

    /**
     * Adds the inner products of two rows from {@code i} with four from {@code j} to {@code sums[i][column]} and the
     * places after it. The length is a multiple of eight.
     */
    void addTwoByFour(double[][] rows, int i, int j, int length, double[][] sums, int column) {
        for (int k = 0; k < 8; k++) {
            sums[i + k / 4][column + k % 4] += dot(rows[i + k / 4], rows[j + k % 4], 0, length);
        }
    }

    /** Sets y[i] to e to its power. */
    public void exp(double[] y) {
        for (int i = 0; i < y.length; i++) {
            y[i] = Math.exp(y[i]);
        }
    }
}
