package org.cog4j.metrics.rsa.internal.distance;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import org.cog4j.core.matrix.AdjustedRows;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.metrics.rsa.noise.NoiseCovariance;
import org.jspecify.annotations.Nullable;

/** The similarities that {@link Unbalanced} averages. A missing value counts as 0 in sums, and a mask counts the rest. */
final class Similarity {
    /** A spread this small beside the sum of squares is rounding. */
    private static final double FLAT = 1e-12;

    private final Settings settings;
    private final boolean gaps;
    private final int[][] units;
    private final double[] sizes;
    private final int channels;
    private final Rows mask;
    private final Rows left;
    private final Rows right;

    /** x² for the correlation, and λ·ln λ for the Poisson divergence. */
    private final Rows diagonal;

    private final double[] diagonalSums;

    /** Sums over the shared channels of each pair of units, the number of those, and whether pairs count equally. */
    @SuppressWarnings("ArrayRecordComponent") // Read once, and never compared.
    record Block(double[][] sums, IntFunction<double[]> channels, boolean equally) {}

    private Similarity(Settings settings, boolean gaps, int[][] units, Rows a, Rows b, boolean same) {
        this.settings = settings;
        this.gaps = gaps;
        this.units = units;
        sizes = Arrays.stream(units).mapToDouble(unit -> unit.length).toArray();
        channels = a.columns();
        left = pooled(a);
        right = same ? left : pooled(b);
        mask = gaps ? pooled(map(a, value -> Double.isNaN(value) ? 0 : 1)) : left;
        boolean poisson = settings.measure.isPoisson();
        diagonal = poisson || (gaps && settings.measure == Measure.CORRELATION) ? pooled(times(a, b)) : left;
        diagonalSums = new double[poisson ? units.length : 0];
        Arrays.setAll(diagonalSums, unit -> channels * Vectors.mean(Views.row(diagonal, unit)));
    }

    static double[][] distances(Sample sample, Settings settings, boolean gaps, @Nullable NoiseCovariance noise) {
        boolean correlation = settings.measure == Measure.CORRELATION;
        Unbalanced unbalanced =
                new Unbalanced(sample.design(), settings, !gaps || !(correlation || settings.equalWeights));
        Rows a = sample.values();
        Rows b;
        if (settings.measure.isPoisson()) {
            Poisson poisson = new Poisson(settings.priorRate, settings.priorWeight);
            b = poisson.logRates(a, sample.design()::observationFault);
            a = poisson.rates(a);
        } else {
            // Only then does an offset cancel, because S(a,a) and S(a,b) weigh the observations of a alike.
            boolean offsetCancels = !gaps && !settings.measure.isCrossValidated();
            a = correlation ? standardised(sample) : offsetCancels ? Views.relativeToFirst(a) : a;
            b = Mahalanobis.weigh(a, noise);
        }
        boolean same = noise == null && !settings.measure.isPoisson();
        return unbalanced.distances(new Similarity(settings, gaps, unbalanced.units(), a, b, same));
    }

    /** Scales each observation so that its mean product with a complete other one is r/2. */
    private static Rows standardised(Sample sample) {
        double[][] rows = Matrices.toArray(Views.centred(sample.values()));
        for (int i = 0; i < rows.length; i++) {
            double[] row = rows[i];
            double[] present = DoubleStream.of(row).filter(Double::isFinite).toArray();
            if (present.length > 1 && DoubleStream.of(present).allMatch(value -> value == present[0])) {
                throw sample.design().observationFault(i, CorrelationDistance.CONSTANT);
            }
            double deviation = Math.sqrt(2 * Vectors.dot(present, present) / present.length);
            Arrays.setAll(row, k -> row[k] / deviation);
        }
        return Rows.of(rows);
    }

    Block between(int[] first, int[] second) {
        double[][] counts = gaps ? product(mask, mask, first, second) : new double[0][];
        double[][] sums = product(left, right, first, second);
        if (settings.measure.isPoisson()) {
            // −½·Σ(λa − λb)(ln λa − ln λb)
            combine(sums, 0.5, product(right, left, first, second), 0.5);
            if (gaps) {
                combine(sums, 1, product(diagonal, mask, first, second), -0.5);
                combine(sums, 1, product(mask, diagonal, first, second), -0.5);
            } else {
                subtractOwnTerms(first, second, sums);
            }
        } else if (gaps && settings.measure == Measure.CORRELATION) {
            correlateOnSharedChannels(first, second, sums, counts);
        }
        return new Block(sums, i -> gaps ? counts[i] : completeCounts(first[i], second), gaps && settings.equalWeights);
    }

    private void subtractOwnTerms(int[] first, int[] second, double[][] sums) {
        for (int i = 0; i < first.length; i++) {
            for (int j = 0; j < second.length; j++) {
                int u = first[i];
                int v = second[j];
                sums[i][j] -= (diagonalSums[u] * sizes[v] + diagonalSums[v] * sizes[u]) / 2;
            }
        }
    }

    /** Makes each sum n·r/2 for n shared channels, and leaves out the pairs that have no r there. */
    private void correlateOnSharedChannels(int[] first, int[] second, double[][] sums, double[][] counts) {
        double[][] a = product(left, mask, first, second);
        double[][] b = product(mask, left, first, second);
        double[][] aa = product(diagonal, mask, first, second);
        double[][] bb = product(mask, diagonal, first, second);
        for (int i = 0; i < first.length; i++) {
            for (int j = 0; j < second.length; j++) {
                double n = counts[i][j];
                double spreadA = n * aa[i][j] - a[i][j] * a[i][j];
                double spreadB = n * bb[i][j] - b[i][j] * b[i][j];
                boolean defined = spreadA > FLAT * n * aa[i][j] && spreadB > FLAT * n * bb[i][j];
                sums[i][j] = n / 2 * (n * sums[i][j] - a[i][j] * b[i][j]) / Math.sqrt(spreadA * spreadB);
                counts[i][j] = defined ? n : 0;
            }
        }
    }

    private double[] completeCounts(int unit, int[] others) {
        double values = channels * sizes[unit];
        double[] counts = new double[others.length];
        for (int j = 0; j < counts.length; j++) {
            counts[j] = values * sizes[others[j]];
        }
        return counts;
    }

    private Rows pooled(Rows observations) {
        return gaps
                ? Rows.of(Views.sums(map(observations, value -> Double.isNaN(value) ? 0 : value), units))
                : Views.pooled(observations, units);
    }

    private static double[][] product(Rows a, Rows b, int[] first, int[] second) {
        return a.equals(b) && Arrays.equals(first, second)
                ? Matrices.gram(a.select(first))
                : Matrices.multiplyByTranspose(a.select(first), b.select(second));
    }

    private static void combine(double[][] target, double ofTarget, double[][] other, double ofOther) {
        for (int i = 0; i < target.length; i++) {
            for (int j = 0; j < target[i].length; j++) {
                target[i][j] = ofTarget * target[i][j] + ofOther * other[i][j];
            }
        }
    }

    private static Rows map(Rows source, DoubleUnaryOperator function) {
        return new AdjustedRows(source, (row, from, length, values) -> {
            for (int k = 0; k < length; k++) {
                values[k] = function.applyAsDouble(values[k]);
            }
        });
    }

    private static Rows times(Rows a, Rows b) {
        return new AdjustedRows(a, (row, from, length, values) -> {
            double[] factors = new double[length];
            b.copyRow(row, from, length, factors);
            Vectors.multiply(factors, 0, length, values);
        });
    }
}
