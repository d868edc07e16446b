package org.cog4j.core.regression;

import java.util.Arrays;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;

/** The channels' means over some items, and their scatter about those means. */
final class Moments {
    final int items;
    final double[] means;

    /** Only the lower triangle. */
    final double[][] scatter;

    private Moments(int items, double[] means, double[][] scatter) {
        this.items = items;
        this.means = means;
        this.scatter = scatter;
    }

    /** Measures items whose channels have mean 0. */
    static Moments ofCentred(Rows x) {
        double[][] scatter = Matrices.columnGram(x);
        Arrays.setAll(scatter, i -> Arrays.copyOf(scatter[i], i + 1));
        return new Moments(x.rows(), new double[x.columns()], scatter);
    }

    /** Returns the moments of the other items, at the cost of measuring only those taken away. These must be centred. */
    Moments without(Rows removed) {
        int left = items - removed.rows();
        double[] centre = new double[means.length];
        double[] row = new double[means.length];
        for (int item = 0; item < removed.rows(); item++) {
            removed.copyRow(item, 0, row.length, row);
            Vectors.addScaled(row, -1.0 / left, centre);
        }
        double[][] rest = Matrices.columnGram(removed);
        for (int i = 0; i < rest.length; i++) {
            double[] lower = new double[i + 1];
            for (int j = 0; j <= i; j++) {
                lower[j] = scatter[i][j] - rest[i][j] - left * centre[i] * centre[j];
            }
            rest[i] = lower;
        }
        return new Moments(left, centre, rest);
    }
}
