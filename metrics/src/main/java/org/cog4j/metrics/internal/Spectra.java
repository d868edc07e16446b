package org.cog4j.metrics.internal;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.SingularOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/** Eigenvalues, singular values and square roots of matrices. */
public final class Spectra {
    /** A smaller share of the largest eigenvalue is rounding error. */
    private static final double NEGLIGIBLE = 1e-14;

    /** With a smaller pivot, as a share of the mean eigenvalue, a matrix counts as singular. */
    private static final double LEAST_PIVOT = 1e-8;

    private Spectra() {}

    /** Returns the eigenvalues of a symmetric matrix, in any order. */
    public static double[] eigenvalues(double[][] symmetric) {
        return values(decompose(symmetric, false));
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
        return choleskyFactor(symmetric, centre).orElseGet(() -> eigenFactor(symmetric));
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

    private static double[][] eigenFactor(double[][] symmetric) {
        EigenDecomposition_F64<DMatrixRMaj> eigen = decompose(symmetric, true);
        double[] values = values(eigen);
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

    private static double[] values(EigenDecomposition_F64<DMatrixRMaj> eigen) {
        return IntStream.range(0, eigen.getNumberOfEigenvalues())
                .mapToDouble(i -> eigen.getEigenvalue(i).real)
                .toArray();
    }

    private static EigenDecomposition_F64<DMatrixRMaj> decompose(double[][] symmetric, boolean vectors) {
        var eigen = DecompositionFactory_DDRM.eig(symmetric.length, vectors, true);
        if (!eigen.decompose(new DMatrixRMaj(symmetric))) {
            throw new ArithmeticException("the eigenvalues did not converge");
        }
        return eigen;
    }
}
