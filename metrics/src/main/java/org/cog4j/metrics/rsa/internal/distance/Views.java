package org.cog4j.metrics.rsa.internal.distance;

import java.util.Arrays;
import org.cog4j.core.matrix.AdjustedRows;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Parallel;

/** Patterns made from others, without a copy where that can be avoided. */
final class Views {
    private Views() {}

    static double[] row(Rows patterns, int index) {
        double[] row = new double[patterns.columns()];
        patterns.copyRow(index, 0, row.length, row);
        return row;
    }

    static Rows means(Rows patterns, int[][] groups) {
        if (Arrays.stream(groups).allMatch(group -> group.length == 1)) {
            return patterns.select(
                    Arrays.stream(groups).mapToInt(group -> group[0]).toArray());
        }
        double[][] means = sums(patterns, groups);
        Parallel.forEach(groups.length, g -> {
            double[] mean = means[g];
            double count = groups[g].length;
            for (int k = 0; k < mean.length; k++) {
                mean[k] /= count;
            }
        });
        return Rows.of(means);
    }

    static double[][] sums(Rows patterns, int[][] groups) {
        double[][] sums = new double[groups.length][];
        Parallel.forEach(groups.length, g -> {
            sums[g] = row(patterns, groups[g][0]);
            double[] next = new double[groups[g].length > 1 ? sums[g].length : 0];
            for (int i = 1; i < groups[g].length; i++) {
                patterns.copyRow(groups[g][i], 0, next.length, next);
                Vectors.addScaled(next, 1, sums[g]);
            }
        });
        return sums;
    }

    /** Moving the origin to a pattern removes a shared offset, as the mean would, but keeps whole numbers whole. */
    static Rows relativeToFirst(Rows patterns) {
        double[] origin = row(patterns, 0);
        return new AdjustedRows(patterns, (row, from, length, values) -> {
            for (int k = 0; k < length; k++) {
                values[k] -= origin[from + k];
            }
        });
    }

    /** Subtracts from each pattern the mean of its channels, leaving out those that are missing. */
    static Rows centred(Rows patterns) {
        double[] means = new double[patterns.rows()];
        Parallel.forEach(means.length, i -> {
            double sum = 0;
            int count = 0;
            for (double value : row(patterns, i)) {
                if (Double.isFinite(value)) {
                    sum += value;
                    count++;
                }
            }
            means[i] = sum / count;
        });
        return minus(patterns, means);
    }

    /** Subtracts a number from each pattern. */
    static Rows minus(Rows patterns, double[] offsets) {
        return new AdjustedRows(patterns, (row, from, length, values) -> {
            double offset = offsets[row];
            for (int k = 0; k < length; k++) {
                values[k] -= offset;
            }
        });
    }
}
