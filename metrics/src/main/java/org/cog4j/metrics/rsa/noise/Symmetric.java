package org.cog4j.metrics.rsa.noise;

import java.util.Arrays;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;

/** Checks and inverts symmetric matrices of channels. Messages call a matrix by its {@code name}. */
final class Symmetric {
    /** What a matrix may be off by after an inversion in single precision, relative to its diagonal. */
    private static final double ASYMMETRY = 1e-4;

    /** A channel with less of its variance to itself is, but for single-precision rounding, a sum of others. */
    private static final double OWN_VARIANCE = 1e-11;

    private static final double NUDGE = 1e-7;

    private Symmetric() {}

    static double[][] copyOf(double[][] matrix, String name) {
        int size = matrix.length;
        if (size == 0 || Arrays.stream(matrix).anyMatch(row -> row.length != size)) {
            throw new InvalidInputException("the " + name + " must be a square matrix of channels");
        }
        double[][] copy = new double[size][size];
        for (int i = 0; i < size; i++) {
            if (!(matrix[i][i] > 0)) {
                throw new InvalidInputException(
                        "the " + name + " of channel " + (i + 1) + " must be positive, but is " + matrix[i][i]);
            }
            for (int j = 0; j <= i; j++) {
                double gap = Math.abs(matrix[i][j] - matrix[j][i]);
                if (!(gap <= ASYMMETRY * Math.sqrt(matrix[i][i] * matrix[j][j]))) {
                    throw new InvalidInputException("the " + name + " must be finite and symmetric, but channels "
                            + (j + 1) + " and " + (i + 1) + " have " + matrix[j][i] + " and " + matrix[i][j]);
                }
                copy[i][j] = (matrix[i][j] + matrix[j][i]) / 2;
                copy[j][i] = copy[i][j];
            }
        }
        return copy;
    }

    /** Works on the matrix scaled to a unit diagonal, so that the channels' units do not decide what is singular. */
    static double[][] inverse(double[][] matrix, String name) {
        double[] scales = new double[matrix.length];
        Arrays.setAll(scales, i -> 1 / Math.sqrt(matrix[i][i]));
        double[][] unit = Matrices.toArray(Rows.of(matrix));
        scale(unit, scales);
        double[][] inverse = Matrices.columnGram(Rows.of(inverseFactor(unit, name)));
        scale(inverse, scales);
        return inverse;
    }

    /** Multiplies each row and each column by its factor, in place. */
    static void scale(double[][] matrix, double[] factors) {
        for (int i = 0; i < matrix.length; i++) {
            double[] row = matrix[i];
            double factor = factors[i];
            for (int j = 0; j < row.length; j++) {
                row[j] *= factor * factors[j];
            }
        }
    }

    private static double[][] inverseFactor(double[][] unit, String name) {
        double[][] inverse;
        try {
            inverse = Cholesky.of(unit, 0).inverseFactor();
        } catch (ArithmeticException e) {
            throw singular(name, nudgedInverseFactor(unit, name));
        }
        int weakest = weakest(inverse);
        if (!(inverse[weakest][weakest] * inverse[weakest][weakest] < 1 / OWN_VARIANCE)) {
            throw singular(name, inverse);
        }
        return inverse;
    }

    private static double[][] nudgedInverseFactor(double[][] unit, String name) {
        try {
            return Cholesky.of(unit, NUDGE).inverseFactor();
        } catch (ArithmeticException e) {
            throw new InvalidInputException("the " + name + " is not positive definite", e);
        }
    }

    /** Returns the channel that those before it predict best. */
    private static int weakest(double[][] inverseFactor) {
        int weakest = 0;
        for (int i = 1; i < inverseFactor.length; i++) {
            weakest = inverseFactor[i][i] > inverseFactor[weakest][weakest] ? i : weakest;
        }
        return weakest;
    }

    private static InvalidInputException singular(String name, double[][] inverseFactor) {
        return new InvalidInputException("the " + name + " is singular: channel " + (weakest(inverseFactor) + 1)
                + " is a weighted sum of others; remove it, or estimate the noise with shrinkage");
    }
}
