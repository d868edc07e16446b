package org.cog4j.metrics.rsa.internal.distance;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.matrix.AdjustedRows;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.work.Parallel;

/** 1 − r, with r = (P·Σab − Σa·Σb) / √((P·Σa² − (Σa)²)(P·Σb² − (Σb)²)), reading the patterns once. */
final class CorrelationDistance {
    static final String CONSTANT = "is the same in all channels, so its correlations are undefined";

    private static final int SAMPLE = 15;

    private CorrelationDistance() {}

    /** Returns the distance of i and j at {@code [i][j - i]}. */
    static double[][] of(Sample sample) {
        Rows centred = roughlyCentred(sample.means());
        int size = centred.rows();
        double channels = centred.columns();
        List<Rows> withOnes = List.of(new WithOnes(centred));
        double[][] products = Matrices.upperProduct(withOnes, withOnes);
        double[] sums = new double[size];
        double[] spreads = new double[size];
        for (int i = 0; i < size; i++) {
            sample.requireFinite(i, products[i][0]);
            sums[i] = products[i][size - i];
            spreads[i] = Math.sqrt(channels * products[i][0] - sums[i] * sums[i]);
            if (!(spreads[i] > 0)) {
                throw sample.design().conditionFault(i, CONSTANT);
            }
        }
        Rows zScores = new AdjustedRows(centred, (row, from, length, values) -> {
            for (int k = 0; k < length; k++) {
                values[k] = (channels * values[k] - sums[row]) / spreads[row];
            }
        });
        Distances squared = new Distances().add(zScores, zScores);
        int[] twins = new Distances().add(centred, centred).twins(Arrays.copyOf(products, size));
        Parallel.forEach(size, i -> {
            double[] row = products[i];
            for (int j = i + 1; j < size; j++) {
                double distance = 1 - (channels * row[j - i] - sums[i] * sums[j]) / (spreads[i] * spreads[j]);
                if (distance < Distances.CANCELLATION) {
                    distance = twins[i] == twins[j] ? 0 : squared.direct(i, j) / (2 * channels);
                }
                row[j - i] = distance > 2 ? 2 : distance;
            }
        });
        return products;
    }

    /** Subtracts from each pattern a typical one of its own values, which removes an offset without rounding. */
    private static Rows roughlyCentred(Rows patterns) {
        double[] medians = new double[patterns.rows()];
        double[] sample = new double[Math.min(SAMPLE, patterns.columns())];
        for (int i = 0; i < medians.length; i++) {
            patterns.copyRow(i, 0, sample.length, sample);
            Arrays.sort(sample);
            medians[i] = sample[sample.length / 2];
        }
        return Views.minus(patterns, medians);
    }

    /** Adds a last row of ones, whose inner product with a pattern is the pattern's sum. */
    private record WithOnes(Rows source) implements Rows {
        @Override
        public int rows() {
            return source.rows() + 1;
        }

        @Override
        public int columns() {
            return source.columns();
        }

        @Override
        public void copyRow(int row, int from, int length, double[] target) {
            if (row < source.rows()) {
                source.copyRow(row, from, length, target);
            } else {
                Arrays.fill(target, 0, length, 1);
            }
        }
    }
}
