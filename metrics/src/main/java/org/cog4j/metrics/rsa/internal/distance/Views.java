package org.cog4j.metrics.rsa.internal.distance;

import java.util.Arrays;
import org.cog4j.core.matrix.AdjustedRows;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Parallel;

/** Patterns made from others, without a copy where that can be avoided. */
final class Views {
    /** This many groups share a working array. */
    private static final int BAND = 8;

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
        return Rows.of(pool(patterns, groups, true));
    }

    static double[][] sums(Rows patterns, int[][] groups) {
        return pool(patterns, groups, false);
    }

    /** As {@link #sums}, but a group of one is not copied. */
    static Rows pooled(Rows patterns, int[][] groups) {
        double[][] sums = sums(
                patterns,
                Arrays.stream(groups).filter(group -> group.length > 1).toArray(int[][]::new));
        double[][] held = new double[groups.length][];
        for (int g = 0, next = 0; g < groups.length; g++) {
            held[g] = groups[g].length > 1 ? sums[next++] : new double[0];
        }
        return new Rows() {
            @Override
            public int rows() {
                return groups.length;
            }

            @Override
            public int columns() {
                return patterns.columns();
            }

            @Override
            public void copyRow(int row, int from, int length, double[] target) {
                if (groups[row].length > 1) {
                    System.arraycopy(held[row], from, target, 0, length);
                } else {
                    patterns.copyRow(groups[row][0], from, length, target);
                }
            }
        };
    }

    private static double[][] pool(Rows patterns, int[][] groups, boolean averaged) {
        double[][] pools = new double[groups.length][];
        Parallel.forEach((groups.length + BAND - 1) / BAND, band -> {
            double[] next = new double[patterns.columns()];
            for (int g = band * BAND; g < Math.min(groups.length, (band + 1) * BAND); g++) {
                pools[g] = row(patterns, groups[g][0]);
                for (int i = 1; i < groups[g].length; i++) {
                    patterns.copyRow(groups[g][i], 0, next.length, next);
                    Vectors.addScaled(next, 1, pools[g]);
                }
                if (averaged) {
                    divide(pools[g], groups[g].length);
                }
            }
        });
        return pools;
    }

    private static void divide(double[] values, double divisor) {
        for (int k = 0; k < values.length; k++) {
            values[k] /= divisor;
        }
    }

    /** Moving the origin to a pattern removes a shared offset, as the mean would, but keeps whole numbers whole. */
    static Rows relativeToFirst(Rows patterns) {
        double[] origin = row(patterns, 0);
        return new AdjustedRows(
                patterns, (row, from, length, values) -> Vectors.subtract(origin, from, length, 1, values));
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
