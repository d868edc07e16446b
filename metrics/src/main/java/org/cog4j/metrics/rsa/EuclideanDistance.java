package org.cog4j.metrics.rsa;

import java.util.Arrays;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.matrix.Rows;

/** ‖a − b‖²/P, as (a·a + b·b − 2a·b)/P. */
final class EuclideanDistance {
    private EuclideanDistance() {}

    static Rdm estimate(Patterns patterns) {
        // Moving the origin to a pattern removes a shared offset, as the mean would, but keeps whole numbers whole.
        double[] origin = patterns.row(0);
        Rows moved = new Distances.Adjusted(patterns, (row, from, length, values) -> {
            for (int k = 0; k < length; k++) {
                values[k] -= origin[from + k];
            }
        });
        double[][] products = Distances.products(patterns, moved);
        double[] squares = new double[patterns.rows()];
        Arrays.setAll(squares, i -> products[i][i]);
        return Distances.toRdm("euclidean", patterns, products, (i, j) -> {
            double sum = squares[i] + squares[j];
            double distance = sum - 2 * products[i][j];
            boolean cancelled = distance < Distances.CANCELLATION * sum;
            return (cancelled ? Distances.squaredDifference(patterns, i, j) : distance) / patterns.columns();
        });
    }
}
