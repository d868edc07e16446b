package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.metrics.internal.Spectra;

/** The covariance of the noise between conditions, checked and in the data's order. */
final class ConditionCovariance {
    private static final String NAME = "the conditions' covariance";
    /** As a share of the mean variance. It allows for a file's rounding. */
    private static final double ASYMMETRY = 1e-5;

    private static final double LEAST_EIGENVALUE = 1e-10;

    /** With a mean variance of 1, and then 1 added everywhere. No contrast notices, and a centred matrix gains a rank. */
    private final double[][] matrix;

    private double ownNoise = Double.NaN;

    /** Takes a square matrix whose columns are named like its rows or in their order, or one column of variances. */
    ConditionCovariance(Patterns sigma, Labels conditions, RdmComparator comparator) {
        List<String> rows = sigma.labels().asList();
        Patterns given = !sigma.labels().isPositional()
                        && Set.copyOf(sigma.channelNames()).equals(Set.copyOf(rows))
                ? sigma.selectChannels(rows)
                : sigma;
        if (!comparator.isWhitened()) {
            throw new InvalidInputException(NAME + " applies to cosine-cov and corr-cov, not to " + comparator.id());
        }
        int size = given.rows();
        if (given.columns() != size && given.columns() != 1) {
            throw new InvalidInputException(
                    NAME + " must be square or one column of variances, but is " + size + " × " + given.columns());
        }
        Labels.Match match = given.labels().match(conditions, NAME, "the data");
        double scale = IntStream.range(0, size)
                .mapToDouble(i -> Math.abs(entry(given, i, i)))
                .average()
                .orElseThrow();
        if (scale == 0) {
            throw new InvalidInputException(NAME + " has zeros on its diagonal, where the variances belong");
        }
        matrix = new double[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j <= i; j++) {
                double one = entry(given, match.sourceOf(i), match.sourceOf(j));
                double other = entry(given, match.sourceOf(j), match.sourceOf(i));
                if (!Double.isFinite(one + other) || Math.abs(one - other) > ASYMMETRY * scale) {
                    throw new InvalidInputException(NAME + " must be finite and symmetric, but has " + one + " and "
                            + other + " for '" + conditions.get(i) + "' and '" + conditions.get(j) + "'");
                }
                matrix[i][j] = (one + other) / 2 / scale + 1;
                matrix[j][i] = matrix[i][j];
            }
        }
        try {
            Cholesky.of(matrix, -LEAST_EIGENVALUE);
        } catch (ArithmeticException e) {
            throw new InvalidInputException(NAME + " is not positive definite", e);
        }
    }

    private static double entry(Patterns given, int i, int j) {
        return given.columns() > 1 ? given.get(i, j) : i == j ? given.get(i, 0) : 0;
    }

    /** Returns the covariance of these conditions. Two copies of one share all but the noise that is theirs alone. */
    double[][] among(int[] conditions) {
        double[][] chosen = new double[conditions.length][conditions.length];
        for (int a = 0; a < conditions.length; a++) {
            for (int b = 0; b < conditions.length; b++) {
                boolean copy = a != b && conditions[a] == conditions[b];
                chosen[a][b] = matrix[conditions[a]][conditions[b]] - (copy ? ownNoise() : 0);
            }
        }
        return chosen;
    }

    /** The most independent noise that the matrix has room for. */
    private synchronized double ownNoise() {
        if (Double.isNaN(ownNoise)) {
            ownNoise = Arrays.stream(Spectra.eigenvalues(matrix)).min().orElseThrow();
        }
        return ownNoise;
    }
}
