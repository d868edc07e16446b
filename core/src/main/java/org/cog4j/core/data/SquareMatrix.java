package org.cog4j.core.data;

import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.io.InvalidInputException;

/** Checks that a square matrix is an RDM, and takes its upper triangle. */
final class SquareMatrix {
    /** Of the largest value. They allow for float32 sums, and on the diagonal for the roots of their errors. */
    private static final double SYMMETRY_TOLERANCE = 1e-5;

    private static final double DIAGONAL_TOLERANCE = 2e-3;

    private SquareMatrix() {}

    static Rdm toRdm(String name, Labels labels, Rdm.Dissimilarity matrix) {
        Rdm.Dissimilarity transposed = (i, j) -> matrix.between(j, i);
        boolean hasUpper = isFilled(labels.size(), matrix);
        boolean hasLower = isFilled(labels.size(), transposed);
        Rdm rdm = Rdm.of(name, labels, hasLower && !hasUpper ? transposed : matrix);
        double largest = 0;
        for (int pair = 0; pair < rdm.pairs(); pair++) {
            largest = Math.abs(rdm.pair(pair)) > largest ? Math.abs(rdm.pair(pair)) : largest;
        }
        requireZeroDiagonal(rdm, matrix, largest);
        if (hasUpper && hasLower) {
            requireSymmetry(rdm, matrix, SYMMETRY_TOLERANCE * largest);
        }
        return rdm;
    }

    /** A triangle that was left out is empty in a spreadsheet, and zero after {@code triu} or {@code tril}. */
    private static boolean isFilled(int size, Rdm.Dissimilarity triangle) {
        for (int i = 0; i < size; i++) {
            for (int j = i + 1; j < size; j++) {
                if (Math.abs(triangle.between(i, j)) > 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void requireZeroDiagonal(Rdm rdm, Rdm.Dissimilarity matrix, double largest) {
        for (int i = 0; i < rdm.size(); i++) {
            double self = matrix.between(i, i);
            if (Math.abs(self) > DIAGONAL_TOLERANCE * largest) {
                throw new InvalidInputException("'" + rdm.name() + "' is no RDM: its diagonal has "
                        + Cells.format(self) + " for '" + rdm.labels().get(i) + "', not 0"
                        + (self > 0 ? "; if these are similarities, convert them, as with 1 - similarity" : ""));
            }
        }
    }

    private static void requireSymmetry(Rdm rdm, Rdm.Dissimilarity matrix, double tolerance) {
        for (int i = 0, pair = 0; i < rdm.size(); i++) {
            for (int j = i + 1; j < rdm.size(); j++) {
                double above = rdm.pair(pair++);
                double below = matrix.between(j, i);
                if (Math.abs(above - below) > tolerance || Double.isNaN(above) != Double.isNaN(below)) {
                    throw new InvalidInputException("'" + rdm.name() + "' is not symmetric: row '"
                            + rdm.labels().get(i) + "', column '" + rdm.labels().get(j) + "' has "
                            + Cells.format(above) + ", but the reverse has " + Cells.format(below));
                }
            }
        }
    }
}
