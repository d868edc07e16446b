package org.cog4j.metrics.layout;

import org.cog4j.core.matrix.Vectors;

/**
 * How well estimates follow true values.
 *
 * @param r Pearson's correlation; 0 if either side does not vary, and NaN for fewer than two values
 * @param error the mean absolute difference, in the values' unit; NaN if there are none
 */
public record Recovery(double r, double error) {
    static Recovery of(double[] truth, double[] estimates) {
        double error = 0;
        for (int i = 0; i < truth.length; i++) {
            error += Math.abs(estimates[i] - truth[i]);
        }
        return new Recovery(
                truth.length < 2 ? Double.NaN : Vectors.correlation(truth, estimates), error / truth.length);
    }
}
