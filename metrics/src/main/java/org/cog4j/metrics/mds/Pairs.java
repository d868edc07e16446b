package org.cog4j.metrics.mds;

import java.util.Arrays;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.work.Parallel;

/** The dissimilarities, none negative and NaN where missing, and sums over them. */
final class Pairs {
    private static final int ROWS_PER_PART = 256;

    final int size;
    final double[] values;
    private int known;
    private double sumOfSquares;

    /** Adds to {@code sums} for the pairs (i, j) with j above i, each of which is at {@code offset + j}. */
    interface Row {
        void addTo(Plane sums, int i, int offset);
    }

    Pairs(Rdm rdm) {
        size = rdm.size();
        values = rdm.upperTriangle();
        for (int pair = 0; pair < values.length; pair++) {
            if (!Double.isNaN(values[pair])) {
                values[pair] = Math.max(0, values[pair]);
                known++;
                sumOfSquares += values[pair] * values[pair];
            }
        }
    }

    double sumOfSquares() {
        return sumOfSquares;
    }

    double meanSquare() {
        return sumOfSquares / known;
    }

    Plane sum(Row row) {
        Plane[] parts = new Plane[(size + ROWS_PER_PART - 1) / ROWS_PER_PART];
        Parallel.forEach(parts.length, part -> {
            parts[part] = Plane.zeros(size);
            // Interleaved, because the rows get shorter.
            for (int i = part; i < size; i += parts.length) {
                row.addTo(parts[part], i, (int) (i * (2L * size - i - 1) / 2 - i - 1));
            }
        });
        return Arrays.stream(parts).reduce((a, b) -> a.mix(1, b, 1)).orElseThrow();
    }
}
