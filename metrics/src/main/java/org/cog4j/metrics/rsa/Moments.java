package org.cog4j.metrics.rsa;

import org.cog4j.core.matrix.Vectors;

/** The spread of scores. */
final class Moments {
    private Moments() {}

    /** Divides by n − 1. */
    static double variance(double[] values) {
        return covariance(values, values);
    }

    static double covariance(double[] a, double[] b) {
        double meanA = Vectors.mean(a);
        double meanB = Vectors.mean(b);
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (a[i] - meanA) * (b[i] - meanB);
        }
        return sum / (a.length - 1);
    }
}
