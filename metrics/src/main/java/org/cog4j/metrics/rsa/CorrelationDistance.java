package org.cog4j.metrics.rsa;

import java.util.Arrays;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.matrix.Rows;

/** 1 − r, with r = (P·Σab − Σa·Σb) / √((P·Σa² − (Σa)²)(P·Σb² − (Σb)²)), reading the patterns once. */
final class CorrelationDistance {
    private static final int SAMPLE = 63;

    private CorrelationDistance() {}

    static Rdm estimate(Patterns patterns) {
        int size = patterns.rows();
        double channels = patterns.columns();
        Rows centred = roughlyCentred(patterns);
        double[][] products = Distances.products(patterns, new WithOnes(centred));
        double[] sums = products[size];
        double[] spreads = new double[size];
        for (int i = 0; i < size; i++) {
            spreads[i] = Math.sqrt(channels * products[i][i] - sums[i] * sums[i]);
            if (!(spreads[i] > 0)) {
                throw Distances.fault(patterns, i, "is the same in all channels, so its correlations are undefined");
            }
        }
        Rows zScores = new Distances.Adjusted(centred, (row, from, length, values) -> {
            for (int k = 0; k < length; k++) {
                values[k] = (channels * values[k] - sums[row]) / spreads[row];
            }
        });
        return Distances.toRdm("correlation", patterns, products, (i, j) -> {
            double distance = 1 - (channels * products[i][j] - sums[i] * sums[j]) / (spreads[i] * spreads[j]);
            return distance < Distances.CANCELLATION
                    ? Distances.squaredDifference(zScores, i, j) / (2 * channels)
                    : Math.min(distance, 2);
        });
    }

    /** Subtracts from each pattern a typical one of its own values, which removes an offset without rounding. */
    private static Rows roughlyCentred(Patterns patterns) {
        double[] medians = new double[patterns.rows()];
        double[] sample = new double[Math.min(SAMPLE, patterns.columns())];
        for (int i = 0; i < medians.length; i++) {
            patterns.copyRow(i, 0, sample.length, sample);
            Arrays.sort(sample);
            medians[i] = sample[sample.length / 2];
        }
        return new Distances.Adjusted(patterns, (row, from, length, values) -> {
            double median = medians[row];
            for (int k = 0; k < length; k++) {
                values[k] -= median;
            }
        });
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
