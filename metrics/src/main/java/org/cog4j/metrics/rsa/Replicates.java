package org.cog4j.metrics.rsa;

import org.cog4j.metrics.rsa.Uncertainty.Contrast;
import org.jspecify.annotations.Nullable;

/** The mean scores of a bootstrap's samples. Under cross-validation each sample is dealt into folds twice. */
final class Replicates {
    /** By dealing, row of {@link Scores} and sample. */
    private final double[][][] means;

    private final int repeats;

    Replicates(int rows, int samples, @Nullable CrossValidation plan) {
        this.means = new double[plan == null ? 1 : 2][rows][samples];
        this.repeats = plan == null ? 1 : plan.repeats();
    }

    void set(int dealing, int sample, double[] scores) {
        for (int row = 0; row < means[dealing].length; row++) {
            means[dealing][row][sample] = scores[row];
        }
    }

    /**
     * What two dealings share is the variance between samples. The rest is the luck of the folds, of which a score keeps
     * the part that its repeats do not average away.
     */
    double variance(Contrast contrast) {
        double[] first = contrast.of(means[0]);
        if (means.length == 1) {
            return Moments.variance(first);
        }
        double[] second = contrast.of(means[1]);
        double shared = Math.max(0, Moments.covariance(first, second));
        double single = (Moments.variance(first) + Moments.variance(second)) / 2;
        return shared + (single - shared) / repeats;
    }
}
