package org.cog4j.core.regression;

import java.util.Arrays;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;

/**
 * Ridge for few items: w = Xᵀ·G·y, where G = (X·Xᵀ + n·λ·I)⁻¹ among centred vectors. The error of an item that is left
 * out is (G·y)ᵢ / Gᵢᵢ, so no fit is repeated.
 */
final class DualRidge implements Solver {
    private final Rows x;
    private final Targets y;
    private final double[][] kernel;

    /** Added to every inner product. It lifts the eigenvalue 0 that centring leaves, which would swamp Gᵢᵢ. */
    private final double lift;

    DualRidge(Rows x, Targets y) {
        this.x = x;
        this.y = y;
        kernel = Matrices.gram(x);
        lift = x.columns();
        for (double[] row : kernel) {
            Arrays.setAll(row, j -> row[j] + lift);
        }
    }

    @Override
    public double[] heldOutLosses(double penalty) {
        int items = kernel.length;
        double[][] inverse = Cholesky.of(kernel, items * penalty).inverseFactor();
        double[] diagonal = new double[items];
        Arrays.fill(diagonal, -1 / ((lift + penalty) * items * items));
        for (double[] row : inverse) {
            for (int i = 0; i < items; i++) {
                diagonal[i] += row[i] * row[i];
            }
        }
        double[][] duals = Matrices.multiply(Matrices.multiplyByTranspose(y.centred(), inverse), inverse);
        double[] sums = new double[duals.length];
        for (int k = 0; k < sums.length; k++) {
            for (int i = 0; i < items; i++) {
                double error = duals[k][i] / diagonal[i];
                sums[k] += error * error;
            }
        }
        return sums;
    }

    @Override
    public double[][] solve(double[] penalties) {
        double[][] duals = Targets.byPenalty(
                penalties,
                y.centred(),
                (penalty, rows) -> Cholesky.of(kernel, kernel.length * penalty).solveEach(rows));
        return y.withIntercepts(Matrices.multiply(Rows.of(duals), x));
    }
}
