package org.cog4j.metrics.rsa.internal.distance;

import java.util.Arrays;
import java.util.function.BiFunction;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.AdjustedRows;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.work.Parallel;

/** The symmetrised divergence of Poisson rates, Σ(λa − λb)(ln λa − ln λb)/P, with λ = (mean + λ₀·w)/(1 + w). */
record Poisson(double priorRate, double priorWeight) {
    double[][] plain(Sample sample) {
        Rows means = sample.means();
        return new Distances()
                .addBothWays(
                        Views.relativeToFirst(means),
                        Views.relativeToFirst(logRates(means, sample.design()::conditionFault)))
                .divideBy(2 * (1 + priorWeight) * means.columns(), sample);
    }

    /** The mean over folds, with the difference of rates from training and that of their logarithms from test. */
    double[][] crossValidated(Sample sample, Folds folds) {
        double[][] sums = Views.sums(sample.values(), sample.design().members);
        Distances distances = new Distances();
        for (int fold = 0; fold < folds.count(); fold++) {
            Rows test = folds.test(sample.values(), fold);
            distances.addBothWays(
                    Views.relativeToFirst(folds.training(sums, test, fold, 1)),
                    Views.relativeToFirst(logRates(test, sample.design()::conditionFault)));
        }
        return distances.divideBy(
                2 * (1 + priorWeight) * folds.count() * sample.values().columns(), sample);
    }

    Rows rates(Rows counts) {
        return new AdjustedRows(counts, (row, from, length, values) -> {
            for (int k = 0; k < length; k++) {
                values[k] = rate(values[k]);
            }
        });
    }

    private double rate(double count) {
        return (count + priorRate * priorWeight) / (1 + priorWeight);
    }

    /** Returns ln λ, which is NaN where a count is; {@code fault} names a row whose rate has no logarithm. */
    Rows logRates(Rows counts, BiFunction<Integer, String, InvalidInputException> fault) {
        double[][] logs = new double[counts.rows()][];
        long values = (long) counts.rows() * counts.columns();
        int pieces = (int) Math.max(1, Math.min(Math.min(logs.length, 64), values >> 15));
        Parallel.forEach(pieces, piece -> {
            Memo memo = new Memo(values < 1 << 14 ? 7 : 12);
            for (int i = logs.length * piece / pieces; i < logs.length * (piece + 1) / pieces; i++) {
                logs[i] = Views.row(counts, i);
                int bad = takeLogs(logs[i], memo);
                if (bad >= 0) {
                    throw fault.apply(i, whyNoRate(logs[i][bad], bad));
                }
            }
        });
        return Rows.of(logs);
    }

    /** Means of counts take few values, so most logarithms are looked up. */
    private static final class Memo {
        final double[] counts;
        final double[] logs;

        Memo(int bits) {
            counts = new double[1 << bits];
            logs = new double[1 << bits];
            Arrays.fill(counts, Double.NaN);
        }

        /** The exponent's last four bits and the fraction's first ones tell small counts apart. */
        int slotOf(double count) {
            return (int) (Double.doubleToRawLongBits(count) << 8 >>> Long.numberOfLeadingZeros(counts.length - 1L));
        }
    }

    /** Works in place, and returns the first channel that has no logarithm, or −1. */
    private int takeLogs(double[] row, Memo memo) {
        for (int k = 0; k < row.length; k++) {
            double count = row[k];
            int slot = memo.slotOf(count);
            if (memo.counts[slot] != count) {
                double rate = rate(count);
                if (count < 0 || rate == 0) {
                    return k;
                }
                memo.counts[slot] = count;
                memo.logs[slot] = Math.log(rate);
            }
            row[k] = memo.logs[slot];
        }
        return -1;
    }

    private static String whyNoRate(double count, int channel) {
        return count < 0
                ? "is negative (" + count + ") in channel " + (channel + 1) + ", but Poisson distances need counts"
                : "is zero in channel " + (channel + 1) + ", which needs a prior with a positive rate and weight";
    }
}
