package org.cog4j.core.regression;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * The items and folds that all outputs of an iterative fit share. Penalised weights lie in the span of the items, so with
 * more channels than items, each item is replaced by its coordinates in that span: its row of L, where X·Xᵀ = L·Lᵀ.
 */
final class Design {
    /** Makes X·Xᵀ definite, and is a hundredth of the weakest penalty that is tried. */
    private static final double JITTER = 1e-8;

    private final Rows x;
    private final @Nullable Cholesky span;
    private final double[] offset;

    final double[][] items;
    final Moments moments;
    final List<Fold> folds;

    record Fold(Holdout split, Moments moments) {}

    Design(Rows x, List<Holdout> splits) {
        this.x = x;
        span = x.columns() > x.rows() ? Cholesky.of(Matrices.gram(x), JITTER * x.columns()) : null;
        items = span == null ? Matrices.toArray(x) : span.factor();
        offset = new double[items[0].length];
        if (span != null) {
            // The jitter moves the items slightly off centre.
            Arrays.stream(items).forEach(item -> Vectors.addScaled(item, 1.0 / items.length, offset));
            Arrays.stream(items).forEach(item -> Vectors.addScaled(offset, -1, item));
        }
        moments = Moments.ofCentred(Rows.of(items));
        folds = splits.stream()
                .map(split -> new Fold(split, moments.without(Rows.of(select(split.heldOut())))))
                .toList();
    }

    double[][] select(int[] indices) {
        return IntStream.of(indices).mapToObj(item -> items[item]).toArray(double[][]::new);
    }

    /** Turns rows of weights and an intercept for {@link #items} into those for the channels. */
    double[][] forChannels(double[][] solution) {
        if (span == null) {
            return solution;
        }
        double[][] duals = Arrays.stream(solution).map(span::solveUpper).toArray(double[][]::new);
        double[][] rows = Matrices.multiply(Rows.of(duals), x);
        for (int k = 0; k < rows.length; k++) {
            rows[k] = Arrays.copyOf(rows[k], x.columns() + 1);
            rows[k][x.columns()] = solution[k][items.length] - Vectors.dot(offset, solution[k]);
        }
        return rows;
    }
}
