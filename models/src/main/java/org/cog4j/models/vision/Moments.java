package org.cog4j.models.vision;

import java.util.List;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** The mean and the variance of each channel. */
record Moments(Tensor mean, Tensor variance) {
    private static final int ROWS_AT_ONCE = 1 << 13;

    /** Takes them over all axes but the last. The variance is the biased one. */
    static Moments of(Tensor values) {
        int channels = values.length(-1);
        Tensor rows = values.reshape(-1, channels);
        Tensor mean = rows.mean(0).reshape(channels);
        int count = rows.length(0);
        Tensor squares = Tensor.zeros(channels);
        // In parts, because a first layer's activations take 100 MB.
        for (int from = 0; from < count; from += ROWS_AT_ONCE) {
            int start = from;
            squares = squares.plus(Scope.compute(() -> rows.slice(0, start, Math.min(count, start + ROWS_AT_ONCE))
                    .minus(mean)
                    .square()
                    .sum(0)
                    .reshape(channels)));
        }
        return new Moments(mean, squares.times(1f / count));
    }

    /** Returns both as one tensor, which can leave a {@link Scope#compute}. */
    Tensor stacked() {
        return Tensor.concatenate(List.of(mean, variance), 0);
    }

    static Moments unstacked(Tensor both) {
        return new Moments(both.slice(0, 0, both.size() / 2), both.slice(0, both.size() / 2, both.size()));
    }

    /** Averages the moments of batches, each counting equally. It outlives every scope. */
    static final class Average {
        private double[] means = {};
        private double[] variances = {};
        private int batches;

        /** Adds a batch's mean and unbiased variance, and returns its {@link Moments#of moments}. */
        Moments add(Tensor values) {
            Moments moments = of(values);
            float[] mean = moments.mean.toArray();
            float[] variance = moments.variance.toArray();
            if (batches++ == 0) {
                means = new double[mean.length];
                variances = new double[mean.length];
            }
            double count = (double) values.size() / mean.length;
            for (int c = 0; c < mean.length; c++) {
                means[c] += mean[c];
                variances[c] += variance[c] * count / (count - 1);
            }
            return moments;
        }

        Moments result() {
            return new Moments(averageOf(means), averageOf(variances));
        }

        private Tensor averageOf(double[] sums) {
            float[] values = new float[sums.length];
            for (int c = 0; c < sums.length; c++) {
                values[c] = (float) (sums[c] / batches);
            }
            return Tensor.of(values, values.length);
        }
    }
}
