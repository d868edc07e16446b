package org.cog4j.metrics.rsa;

import org.apache.commons.statistics.distribution.TDistribution;

/** The sampling variance of a mean score, and the degrees of freedom of that estimate. */
record Uncertainty(double variance, int degreesOfFreedom) {
    static Uncertainty acrossSubjects(double[] scores) {
        return new Uncertainty(Moments.variance(scores) / scores.length, scores.length - 1);
    }

    double standardError() {
        return Math.sqrt(variance);
    }

    /** A one-sided t-test. The variance is floored at machine epsilon, so subjects who all agree give no NaN. */
    double pZero(double score) {
        double t = score / Math.sqrt(Math.max(variance, Math.ulp(1.0)));
        return TDistribution.of(degreesOfFreedom).survivalProbability(t);
    }
}
