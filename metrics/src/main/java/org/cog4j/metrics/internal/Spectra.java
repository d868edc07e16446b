package org.cog4j.metrics.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.SingularOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** Eigenvalues, singular values and square roots of matrices. */
public final class Spectra {
    /** A smaller share of the largest eigenvalue is rounding error. */
    private static final double NEGLIGIBLE = 1e-14;

    /** With a smaller pivot, as a share of the mean eigenvalue, a matrix counts as singular. */
    private static final double LEAST_PIVOT = 1e-8;

    private Spectra() {}

    /** Returns the eigenvalues of a symmetric matrix, in any order. */
    public static double[] eigenvalues(double[][] symmetric) {
        return symmetric.length == 0 ? new double[0] : new Tridiagonal(symmetric).eigenvalues();
    }

    /** Returns the sum of the singular values. */
    public static double nuclearNorm(double[][] matrix) {
        return Arrays.stream(SingularOps_DDRM.singularValues(new DMatrixRMaj(matrix)))
                .sum();
    }

    /** Returns tr √M for a symmetric M, leaving out its negative eigenvalues. */
    public static double traceOfRoot(double[][] symmetric) {
        double[] values = eigenvalues(symmetric);
        return Arrays.stream(positive(values))
                .mapToDouble(i -> Math.sqrt(values[i]))
                .sum();
    }

    public static double trace(double[][] square) {
        return IntStream.range(0, square.length).mapToDouble(i -> square[i][i]).sum();
    }

    /**
     * Returns F such that Fᵀ·F is a symmetric matrix without its negative eigenvalues. F may have no rows.
     *
     * @param centre a unit vector that the matrix maps to zero, as centring leaves one
     */
    public static double[][] factor(double[][] symmetric, double[] centre) {
        return choleskyFactor(symmetric, centre)
                .or(() -> lowRankFactor(symmetric))
                .orElseGet(() -> eigenFactor(symmetric));
    }

    /** Many times faster than eigenvectors, where the centre is the only direction without variance. */
    private static Optional<double[][]> choleskyFactor(double[][] symmetric, double[] centre) {
        double mean = trace(symmetric) / symmetric.length;
        double[][] filled = new double[symmetric.length][];
        for (int i = 0; i < filled.length; i++) {
            filled[i] = symmetric[i].clone();
            Vectors.addScaled(centre, mean * centre[i], filled[i]);
        }
        double[][] factor;
        try {
            factor = Matrices.transpose(Cholesky.of(filled, 0).factor());
        } catch (ArithmeticException e) {
            return Optional.empty();
        }
        for (int i = 0; i < factor.length; i++) {
            if (!(factor[i][i] * factor[i][i] > LEAST_PIVOT * mean)) {
                return Optional.empty();
            }
            Vectors.addScaled(centre, -Vectors.dot(centre, factor[i]), factor[i]);
        }
        return Optional.of(factor);
    }

    /** Cholesky's method with pivots, for a matrix without negative eigenvalues, such as a model of a few categories or channels. */
    private static Optional<double[][]> lowRankFactor(double[][] symmetric) {
        int size = symmetric.length;
        double rounding = NEGLIGIBLE * trace(symmetric);
        double[] left =
                IntStream.range(0, size).mapToDouble(i -> symmetric[i][i]).toArray();
        List<double[]> rows = new ArrayList<>();
        for (int pivot = largest(left); left[pivot] > rounding && rows.size() < size; pivot = largest(left)) {
            double[] row = unexplained(symmetric, pivot, rows);
            double root = Math.sqrt(left[pivot]);
            Arrays.setAll(row, i -> row[i] / root);
            Arrays.setAll(left, i -> left[i] - row[i] * row[i]);
            rows.add(row);
        }
        double[][] factor = rows.toArray(double[][]::new);
        if (factor.length == 0) {
            return Optional.empty();
        }
        double[][] explained = Matrices.columnGram(Rows.of(factor));
        return IntStream.range(0, size)
                        .allMatch(i -> IntStream.range(0, size)
                                .allMatch(j -> Math.abs(symmetric[i][j] - explained[i][j]) <= rounding))
                ? Optional.of(factor)
                : Optional.empty();
    }

    private static double[] unexplained(double[][] symmetric, int index, List<double[]> factor) {
        double[] row = symmetric[index].clone();
        factor.forEach(earlier -> Vectors.addScaled(earlier, -earlier[index], row));
        return row;
    }

    private static int largest(double[] values) {
        return IntStream.range(0, values.length).reduce(0, (best, i) -> values[i] > values[best] ? i : best);
    }

    private static double[][] eigenFactor(double[][] symmetric) {
        var eigen = DecompositionFactory_DDRM.eig(symmetric.length, true, true);
        if (!eigen.decompose(new DMatrixRMaj(symmetric))) {
            throw new ArithmeticException("the eigenvalues did not converge");
        }
        double[] values = IntStream.range(0, symmetric.length)
                .mapToDouble(i -> eigen.getEigenvalue(i).real)
                .toArray();
        return Arrays.stream(positive(values))
                .mapToObj(i -> Arrays.stream(eigen.getEigenVector(i).data, 0, values.length)
                        .map(entry -> entry * Math.sqrt(values[i]))
                        .toArray())
                .toArray(double[][]::new);
    }

    private static int[] positive(double[] values) {
        double least = NEGLIGIBLE * Arrays.stream(values).map(Math::abs).max().orElse(0);
        return IntStream.range(0, values.length).filter(i -> values[i] > least).toArray();
    }
}
