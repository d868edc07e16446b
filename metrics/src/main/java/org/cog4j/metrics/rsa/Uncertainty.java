package org.cog4j.metrics.rsa;

import java.util.function.ToDoubleFunction;
import org.apache.commons.statistics.distribution.TDistribution;
import org.cog4j.core.matrix.Vectors;

/**
 * The sampling variance of mean scores and of their differences.
 *
 * @param poolsVary whether the variance of the ceiling includes that of the pools against which subjects are scored
 */
record Uncertainty(ToDoubleFunction<Contrast> variance, int degreesOfFreedom, boolean poolsVary) {
    /** The variance of equal scores. */
    private static final double ROUNDING = 1e-28;

    /** One row of {@link Scores} less another, or less {@link #ZERO}. */
    record Contrast(int row, int less) {
        static final int ZERO = -1;

        double[] of(double[][] rows) {
            double[] difference = rows[row].clone();
            if (less != ZERO) {
                Vectors.addScaled(rows[less], -1, difference);
            }
            return difference;
        }
    }

    static Uncertainty acrossSubjects(Scores scores) {
        int subjects = scores.rows[0].length;
        return new Uncertainty(contrast -> Moments.variance(contrast.of(scores.rows)) / subjects, subjects - 1, false);
    }

    double of(int row, int less) {
        return variance.applyAsDouble(new Contrast(row, less));
    }

    /**
     * Each subject enters the ceiling twice: scored, and in the others' pools. Where only the first was measured, the
     * second is taken to add as much again, which it does for subjects who share nothing, and less otherwise.
     */
    double againstCeiling(int model, int lowerBound) {
        return of(model, lowerBound) + (poolsVary ? 0 : of(lowerBound, Contrast.ZERO));
    }

    /** A one-sided t-test. Where all scores are the same, as ties can make them, it is a sign test instead. */
    double pAbove(double estimate, double itsVariance) {
        double t = estimate / Math.sqrt(Math.max(itsVariance, Math.ulp(1.0)));
        double p = TDistribution.of(degreesOfFreedom).survivalProbability(t);
        return itsVariance < ROUNDING ? Math.max(p, Math.pow(0.5, degreesOfFreedom + 1)) : p;
    }

    double pDifferent(double estimate, double itsVariance) {
        return Math.min(1, 2 * pAbove(Math.abs(estimate), itsVariance));
    }
}
