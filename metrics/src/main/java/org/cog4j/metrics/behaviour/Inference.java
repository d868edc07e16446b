package org.cog4j.metrics.behaviour;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.TDistribution;

/** Intervals and tests from samples, in which NaN marks a member that has no value. */
final class Inference {
    /** A standard error below this, relative to the estimate, is rounding error. */
    private static final double NEGLIGIBLE = 1e-14;

    private Inference() {}

    /** Returns the mean with its t interval. */
    static Estimate mean(double[] sample, String whyNone) {
        return mean(sample, whyNone, false);
    }

    /** Returns the mean with its t interval and its t-test against 0. */
    static Estimate testedMean(double[] sample, String whyNone) {
        return mean(sample, whyNone, true);
    }

    private static Estimate mean(double[] sample, String whyNone, boolean tested) {
        double[] values = defined(sample);
        if (values.length == 0) {
            return Estimate.undefined(whyNone);
        }
        double mean = Arrays.stream(values).sum() / values.length;
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        Estimate estimate = student(mean, Math.sqrt(squares / (values.length - 1) / values.length), values.length - 1);
        return tested ? estimate : estimate.withP(Double.NaN);
    }

    /** Gives neither interval nor test where there is no spread to take them from. */
    static Estimate student(double value, double standardError, int degreesOfFreedom) {
        if (degreesOfFreedom < 1 || standardError <= NEGLIGIBLE * Math.abs(value)) {
            return Estimate.of(value);
        }
        TDistribution t = TDistribution.of(degreesOfFreedom);
        double margin = t.inverseSurvivalProbability(Interval.ALPHA / 2) * standardError;
        return Estimate.of(value)
                .within(value - margin, value + margin)
                .withP(2 * t.survivalProbability(Math.abs(value) / standardError));
    }

    /** Adds the middle 95% of some simulated values, interpolated linearly as NumPy does. */
    static Estimate withPercentiles(Estimate estimate, double[] simulated) {
        double[] sorted = defined(simulated);
        if (!estimate.isDefined() || sorted.length < 2) {
            return estimate;
        }
        Arrays.sort(sorted);
        return estimate.within(quantile(sorted, Interval.ALPHA / 2), quantile(sorted, 1 - Interval.ALPHA / 2));
    }

    /** Returns the mean, or NaN if no member has a value. */
    static double average(double[] sample) {
        return Arrays.stream(defined(sample)).average().orElse(Double.NaN);
    }

    private static double quantile(double[] sorted, double share) {
        double place = share * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[below + 1] - sorted[below]);
    }

    private static double[] defined(double[] sample) {
        return Arrays.stream(sample).filter(value -> !Double.isNaN(value)).toArray();
    }
}
