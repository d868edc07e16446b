package org.cog4j.metrics.rsa;

import java.util.Arrays;
import org.cog4j.core.matrix.Cholesky;
import org.jspecify.annotations.Nullable;

/**
 * Whitening where all conditions have equal and independent noise. Then V = 2I + BBᵀ, where B marks each pair's two
 * conditions, and by Woodbury's identity V⁻¹x = (x − Bu)/2 with (2I + BᵀB)·u = Bᵀx: one unknown for each condition.
 */
final class IndependentNoise {
    private final PairSample pairs;
    private final int size;
    private final int[] starts;
    private final int[] partners;
    /** Null where each pair occurs just once, and the matrix is K·I + 11ᵀ. */
    private final @Nullable Cholesky system;

    IndependentNoise(PairSample pairs) {
        this.pairs = pairs;
        this.size = pairs.conditions();
        PairSample.Graph graph = pairs.graph();
        this.starts = graph.starts();
        this.partners = graph.partners();
        if (pairs.retained().isComplete() && !pairs.isWeighted()) {
            system = null;
            return;
        }
        double[][] matrix = new double[size][size];
        for (int i = 0; i < size; i++) {
            matrix[i][i] += 2 * pairs.copies(i);
            for (int k = starts[i]; k < starts[i + 1]; k++) {
                int j = partners[k];
                matrix[j][i] = pairs.weight(k);
                matrix[i][i] += pairs.weight(k);
                matrix[j][j] += pairs.weight(k);
            }
        }
        system = Cholesky.of(matrix, 0);
    }

    /** Returns V⁻¹x, summed over each pair's copies. */
    double[] whiten(double[] x) {
        double[] u = solve(sumsByCondition(pairs.weigh(x)));
        double[] whitened = new double[x.length];
        for (int i = 0; i < size; i++) {
            for (int k = starts[i]; k < starts[i + 1]; k++) {
                whitened[k] = (x[k] - u[i] - u[partners[k]]) / 2;
            }
        }
        return pairs.weigh(whitened);
    }

    /** Returns −D/2, doubly centred. Off the diagonal that is −V⁻¹x, which also gives a missing pair a value: zero. */
    double[][] secondMoment(double[] x) {
        double[] whitened = whiten(x);
        double[] diagonal = sumsByCondition(whitened);
        double[][] moment = new double[size][size];
        for (int i = 0; i < size; i++) {
            moment[i][i] = diagonal[i];
            for (int k = starts[i]; k < starts[i + 1]; k++) {
                moment[i][partners[k]] = -whitened[k];
                moment[partners[k]][i] = -whitened[k];
            }
        }
        return moment;
    }

    private double[] sumsByCondition(double[] x) {
        double[] sums = new double[size];
        for (int i = 0; i < size; i++) {
            double row = 0;
            for (int k = starts[i]; k < starts[i + 1]; k++) {
                row += x[k];
                sums[partners[k]] += x[k];
            }
            sums[i] += row;
        }
        return sums;
    }

    private double[] solve(double[] sums) {
        if (system != null) {
            return system.solve(sums);
        }
        double shared = Arrays.stream(sums).sum() / (2 * size);
        return Arrays.stream(sums).map(sum -> (sum - shared) / size).toArray();
    }
}
