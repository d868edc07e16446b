package org.cog4j.core.regression;

import java.util.Arrays;
import org.cog4j.core.matrix.Vectors;

/**
 * |score − target| for one output, with its corner rounded to a parabola within {@code corner} of zero (Huber's function).
 * The minimum of that is within corner / 2 of the true one, and usually far closer.
 */
record AbsoluteError(double corner, double scale) implements Loss {
    /** Of targets whose spread is 1; an exact fit must not make the corner vanish. */
    private static final double LEAST_SCALE = 1e-6;

    /** Enough for a median that only sets a scale. */
    private static final int SAMPLE = 500;

    /** Rounds the corner over a share of the present errors' median size, which outliers do not inflate. */
    static AbsoluteError at(double[] scores, double[] targets, double share) {
        int stride = Math.max(1, scores.length / SAMPLE);
        double[] errors = new double[scores.length / stride];
        Arrays.setAll(errors, i -> Math.abs(scores[i * stride] - targets[i * stride]));
        // The median is 0 where the fit passes through most items.
        double mean = Math.min(1, Vectors.mean(errors));
        double scale = Math.max(LEAST_SCALE, Math.max(mean / 100, Spread.median(errors)));
        return new AbsoluteError(share * scale, scale);
    }

    @Override
    public void slopes(double[][] scores, double[][] targets, double[][] slopes) {
        double[] score = scores[0];
        double[] target = targets[0];
        double[] slope = slopes[0];
        double steepness = 1 / corner;
        for (int item = 0; item < slope.length; item++) {
            slope[item] = Math.max(-1, Math.min(1, (score[item] - target[item]) * steepness));
        }
    }

    /** Twice the density of the errors at zero. */
    @Override
    public double curvature(double[][] scores, double[][] targets) {
        return 0.5 / scale;
    }

    @Override
    public double total(double[][] scores, double[][] targets) {
        double sum = 0;
        for (int item = 0; item < scores[0].length; item++) {
            sum += Math.abs(scores[0][item] - targets[0][item]);
        }
        return sum;
    }
}
