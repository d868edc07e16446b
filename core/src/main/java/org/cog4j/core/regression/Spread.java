package org.cog4j.core.regression;

import java.util.Arrays;
import org.cog4j.core.matrix.Vectors;

/** Where some targets lie and how far apart, by which they are freed of their unit. The size is always positive. */
public record Spread(double centre, double size) {
    /** The mean and the standard deviation. */
    public static Spread standard(double[] values) {
        double mean = Vectors.mean(values);
        double[] centred = new Spread(mean, 1).scale(values);
        return new Spread(mean, Math.max(Double.MIN_NORMAL, Math.sqrt(Vectors.dot(centred, centred) / values.length)));
    }

    /** The median, and the median distance from it of the values that differ from it. */
    public static Spread robust(double[] values) {
        double median = median(values);
        double[] distances = Arrays.stream(values)
                .map(value -> Math.abs(value - median))
                .filter(distance -> distance > 0)
                .toArray();
        return new Spread(median, distances.length == 0 ? Double.MIN_NORMAL : median(distances));
    }

    static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** Returns (value − centre) / size for each value. */
    public double[] scale(double[] values) {
        return Arrays.stream(values).map(value -> (value - centre) / size).toArray();
    }
}
