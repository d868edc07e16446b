package org.cog4j.core.matrix;

import java.util.Arrays;
import org.cog4j.core.work.Parallel;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/**
 * A symmetric positive definite matrix as L·Lᵀ, with L lower triangular. EJML decomposes the blocks on the diagonal,
 * and the rest of the size³ / 6 multiplications are matrix products. Immutable.
 */
public final class Cholesky {
    private static final int BLOCK = 48;

    /** This many right-hand sides are solved together, by matrix products. */
    private static final int SIDES = 64;

    /** Row i holds L up to the diagonal. */
    private final double[][] lower;

    /** The inverse of each block on L's diagonal. */
    private final double[][][] inverses;

    private Cholesky(double[][] symmetric, double shift) {
        int size = symmetric.length;
        lower = new double[size][];
        Arrays.setAll(lower, i -> Arrays.copyOf(symmetric[i], i + 1));
        inverses = new double[(size + BLOCK - 1) / BLOCK][][];
        for (int i = 0; i < size; i++) {
            lower[i][i] += shift;
        }
        for (int from = 0; from < size; from += BLOCK) {
            // Wide products run best, so four blocks at a time catch up with all that lies before them.
            int band = from - from % (4 * BLOCK);
            int width = Math.min(BLOCK, size - from);
            subtractProducts(from, from == band ? 0 : band, from == band ? Math.min(4 * BLOCK, size - from) : width);
            inverses[from / BLOCK] = decomposeDiagonal(from, width);
            divideBelow(from, width);
        }
    }

    /**
     * Decomposes A + shift · I. Only the lower triangle of A is read.
     *
     * @throws ArithmeticException if that matrix is not positive definite
     */
    public static Cholesky of(double[][] symmetric, double shift) {
        return new Cholesky(symmetric, shift);
    }

    /** Takes from {@code width} columns the share of L's finished columns, those from {@code first} on. */
    private void subtractProducts(int from, int first, int width) {
        if (first == from) {
            return;
        }
        double[][] products = Matrices.multiplyByTranspose(
                new Submatrix(lower, from, lower.length - from, first, from - first),
                new Submatrix(lower, from, width, first, from - first));
        for (int i = 0; i < products.length; i++) {
            double[] row = lower[from + i];
            double[] share = products[i];
            int count = Math.min(width, i + 1);
            for (int j = 0; j < count; j++) {
                row[from + j] -= share[j];
            }
        }
    }

    private double[][] decomposeDiagonal(int from, int width) {
        DMatrixRMaj block = new DMatrixRMaj(width, width);
        for (int i = 0; i < width; i++) {
            for (int j = 0; j <= i; j++) {
                block.set(i, j, lower[from + i][from + j]);
                block.set(j, i, lower[from + i][from + j]);
            }
        }
        var decomposition = DecompositionFactory_DDRM.chol(width, true);
        if (!decomposition.decompose(block)) {
            throw new ArithmeticException("the matrix is not positive definite");
        }
        DMatrixRMaj factor = decomposition.getT(null);
        for (int i = 0; i < width; i++) {
            System.arraycopy(factor.data, i * width, lower[from + i], from, i + 1);
        }
        TriangularSolver_DDRM.invertLower(factor.data, width);
        return factor.get2DData();
    }

    private void divideBelow(int from, int width) {
        int below = from + width;
        if (below < lower.length) {
            double[][] columns = Matrices.multiplyByTranspose(
                    new Submatrix(lower, below, lower.length - below, from, width), Rows.of(inverses[from / BLOCK]));
            for (int i = 0; i < columns.length; i++) {
                System.arraycopy(columns[i], 0, lower[below + i], from, width);
            }
        }
    }

    /** Returns x such that L·Lᵀ·x = b, in size² multiplications. */
    public double[] solve(double[] b) {
        double[] y = new double[lower.length];
        for (int i = 0; i < y.length; i++) {
            y[i] = (b[i] - Vectors.dot(lower[i], y)) / lower[i][i];
        }
        return solveUpper(y);
    }

    /** Solves for each of several right-hand sides, on all cores. */
    public double[][] solveEach(double[][] sides) {
        double[][] solutions = new double[sides.length][];
        if (sides.length < SIDES / 4) {
            Parallel.forEach(sides.length, k -> solutions[k] = solve(sides[k]));
            return solutions;
        }
        Parallel.forEach((sides.length + SIDES - 1) / SIDES, band -> {
            int first = band * SIDES;
            double[][] x = Matrices.transpose(Arrays.copyOfRange(sides, first, Math.min(sides.length, first + SIDES)));
            substitute(x);
            System.arraycopy(Matrices.transpose(x), 0, solutions, first, x[0].length);
        });
        return solutions;
    }

    /** Solves for each column in place, a block of rows at a time: forwards through L, and back through Lᵀ. */
    private void substitute(double[][] x) {
        int count = x[0].length;
        for (int from = 0; from < x.length; from += BLOCK) {
            Rows inverse = Rows.of(inverses[from / BLOCK]);
            int width = inverse.rows();
            subtract(
                    Matrices.multiply(new Submatrix(lower, from, width, 0, from), new Submatrix(x, 0, from, 0, count)),
                    x,
                    from);
            System.arraycopy(Matrices.multiply(inverse, new Submatrix(x, from, width, 0, count)), 0, x, from, width);
        }
        for (int from = (inverses.length - 1) * BLOCK; from >= 0; from -= BLOCK) {
            Rows inverse = Rows.of(inverses[from / BLOCK]);
            int width = inverse.rows();
            int rest = x.length - from - width;
            subtract(
                    Matrices.multiplyColumns(
                            new Submatrix(lower, from + width, rest, from, width),
                            new Submatrix(x, from + width, rest, 0, count)),
                    x,
                    from);
            System.arraycopy(
                    Matrices.multiplyColumns(inverse, new Submatrix(x, from, width, 0, count)), 0, x, from, width);
        }
    }

    private static void subtract(double[][] rows, double[][] target, int from) {
        for (int i = 0; i < rows.length; i++) {
            Vectors.addScaled(rows[i], -1, target[from + i]);
        }
    }

    /** Returns x such that Lᵀ·x = b. */
    public double[] solveUpper(double[] b) {
        double[] x = Arrays.copyOf(b, lower.length);
        for (int i = x.length - 1; i >= 0; i--) {
            double value = x[i] / lower[i][i];
            Vectors.addScaled(lower[i], -value, x);
            x[i] = value;
        }
        return x;
    }

    /** Returns L. */
    public double[][] factor() {
        return Arrays.stream(lower).map(row -> Arrays.copyOf(row, lower.length)).toArray(double[][]::new);
    }

    /** Returns L⁻¹, in size³ / 3 multiplications. */
    public double[][] inverseFactor() {
        double[][] inverse = new double[lower.length][lower.length];
        for (int from = 0; from < lower.length; from += BLOCK) {
            double[][] diagonal = inverses[from / BLOCK];
            for (int i = 0; i < diagonal.length; i++) {
                System.arraycopy(diagonal[i], 0, inverse[from + i], from, i + 1);
            }
            if (from > 0) {
                double[][] sums = Matrices.multiply(
                        new Submatrix(lower, from, diagonal.length, 0, from), new Submatrix(inverse, 0, from, 0, from));
                subtract(Matrices.multiply(diagonal, sums), inverse, from);
            }
        }
        return inverse;
    }
}
