package org.cog4j.metrics.dimension;

import java.util.Arrays;
import org.cog4j.core.matrix.Vectors;

final class Standardised {
    private Standardised() {}

    /** Returns the values less their mean, at length 1, so that an inner product is a correlation; or zeros. */
    static double[] of(double[] values) {
        // Measured from the first value, so that equal values become exactly zero.
        double[] centred = new double[values.length];
        Arrays.setAll(centred, i -> values[i] - values[0]);
        double mean = Vectors.mean(centred);
        Arrays.setAll(centred, i -> centred[i] - mean);
        double length = Math.sqrt(Vectors.dot(centred, centred));
        if (length > 0) {
            Arrays.setAll(centred, i -> centred[i] / length);
        }
        return centred;
    }
}
