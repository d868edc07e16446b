package org.cog4j.metrics.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Parallel;
import org.ejml.dense.row.decomposition.eig.symm.SymmetricQrAlgorithm_DDRM;

/**
 * Householder's reduction of a symmetric matrix, from its last row to its first. EJML's own reads the matrix twice a step, on
 * one core and without vectors.
 */
final class Tridiagonal {
    private static final int ROWS_FOR_EACH_SLICE = 128;
    private static final int MOST_SLICES = 8;

    /** A shorter row of a matrix whose entries are at most 1 needs no reflection, and its squares might underflow. */
    private static final double NEGLIGIBLE = 1e-100;

    private final double scale;
    private final double[][] lower;
    private final double[] diagonal;
    private final double[] beside;

    /** The last reflection subtracts v·wᵀ + w·vᵀ, which each row catches up with when it is next read. */
    private double[] v;

    private double[] w;

    Tridiagonal(double[][] symmetric) {
        int size = symmetric.length;
        double largest = Arrays.stream(symmetric)
                .flatMapToDouble(Arrays::stream)
                .map(Math::abs)
                .max()
                .orElse(0);
        scale = Math.scalb(1.0, Math.getExponent(largest) + 1);
        lower = new double[size][];
        diagonal = new double[size];
        beside = new double[size];
        v = new double[size];
        w = new double[size];
        for (int i = 0; i < size; i++) {
            lower[i] = Arrays.stream(symmetric[i], 0, i + 1).map(x -> x / scale).toArray();
        }
        for (int row = size - 1; row > 0; row--) {
            reflect(row);
        }
        diagonal[0] = caughtUp(0)[0];
    }

    double[] eigenvalues() {
        var qr = new SymmetricQrAlgorithm_DDRM();
        qr.setFastEigenvalues(true);
        if (!qr.process(diagonal.length, diagonal.clone(), beside.clone())) {
            throw new ArithmeticException("the eigenvalues did not converge");
        }
        return IntStream.range(0, diagonal.length)
                .mapToDouble(i -> scale * qr.getEigenvalue(i))
                .toArray();
    }

    /** Clears a row but for its last two entries, by I − u·uᵀ on both sides. */
    private void reflect(int row) {
        diagonal[row] = caughtUp(row)[row];
        double[] u = Arrays.copyOf(lower[row], row);
        double length = Math.sqrt(Vectors.dot(u, u));
        beside[row - 1] = -Math.copySign(length, u[row - 1]);
        u[row - 1] -= beside[row - 1];
        double toRootTwo = length < NEGLIGIBLE ? 0 : 1 / Math.sqrt(length * Math.abs(u[row - 1]));
        Arrays.setAll(u, i -> toRootTwo * u[i]);
        double[] product = times(u);
        Vectors.addScaled(u, -Vectors.dot(u, product) / 2, product);
        v = u;
        w = product;
    }

    /** Multiplies the rows that are left by u, in slices of equal area. */
    private double[] times(double[] u) {
        int slices = Math.max(1, Math.min(MOST_SLICES, u.length / ROWS_FOR_EACH_SLICE));
        List<double[]> shares = Parallel.map(slices, slice -> {
            double[] share = new double[u.length];
            int end = (int) (u.length * Math.sqrt((slice + 1.0) / slices));
            for (int i = (int) (u.length * Math.sqrt((double) slice / slices)); i < end; i++) {
                double[] row = caughtUp(i);
                Vectors.addScaled(row, u[i], share);
                share[i] = Vectors.dot(row, u);
            }
            return share;
        });
        double[] product = new double[u.length];
        shares.forEach(share -> Vectors.addScaled(share, 1, product));
        return product;
    }

    private double[] caughtUp(int index) {
        double[] row = lower[index];
        double[] first = v;
        double[] second = w;
        double ofFirst = second[index];
        double ofSecond = first[index];
        for (int j = 0; j < row.length; j++) {
            row[j] -= ofFirst * first[j] + ofSecond * second[j];
        }
        return row;
    }
}
