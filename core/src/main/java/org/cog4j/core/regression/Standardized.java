package org.cog4j.core.regression;

import java.util.Arrays;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Parallel;

/**
 * A view of patterns in which each channel has mean 0 and variance 1, dividing by the number of items. A channel that is
 * constant, but for rounding, is 0. Immutable.
 */
public final class Standardized implements Rows {
    private static final double ROUNDING = 1e-13;
    private static final int BAND = 256;

    private final Patterns patterns;
    private final double[] means;
    private final double[] factors;

    private Standardized(Patterns patterns) {
        this.patterns = patterns;
        means = new double[patterns.columns()];
        factors = new double[patterns.columns()];
        Parallel.forEach((means.length + BAND - 1) / BAND, band -> measure(band * BAND));
    }

    /**
     * Measures each channel.
     *
     * @throws org.cog4j.core.io.InvalidInputException naming the first item with a value that is not finite
     */
    public static Standardized of(Patterns patterns) {
        Standardized view = new Standardized(patterns);
        if (!Arrays.stream(view.means).allMatch(Double::isFinite)) {
            patterns.requireFinite();
        }
        return view;
    }

    /** As {@link #of}, but with one factor for all channels, which brings their mean variance to 1. */
    static Standardized onCommonScale(Patterns patterns) {
        Standardized view = of(patterns);
        double variance = Arrays.stream(view.factors)
                .filter(factor -> factor > 0)
                .map(factor -> 1 / (factor * factor))
                .average()
                .orElse(1);
        Arrays.setAll(view.factors, j -> view.factors[j] > 0 ? 1 / Math.sqrt(variance) : 0);
        return view;
    }

    /** Sums deviations from the first item, which keeps a large mean from swamping the variance. */
    private void measure(int from) {
        int length = Math.min(BAND, means.length - from);
        double[] first = new double[length];
        double[] row = new double[length];
        double[] sums = new double[length];
        double[] squares = new double[length];
        patterns.copyRow(0, from, length, first);
        for (int item = 0; item < rows(); item++) {
            patterns.copyRow(item, from, length, row);
            accumulate(row, first, sums, squares);
        }
        for (int j = 0; j < length; j++) {
            double shift = sums[j] / rows();
            double deviation = Math.sqrt(squares[j] / rows() - shift * shift);
            means[from + j] = first[j] + shift;
            factors[from + j] = deviation > ROUNDING * Math.abs(means[from + j]) ? 1 / deviation : 0;
        }
    }

    private static void accumulate(double[] row, double[] first, double[] sums, double[] squares) {
        for (int j = 0; j < row.length; j++) {
            double deviation = row[j] - first[j];
            sums[j] += deviation;
            squares[j] += deviation * deviation;
        }
    }

    @Override
    public int rows() {
        return patterns.rows();
    }

    @Override
    public int columns() {
        return means.length;
    }

    @Override
    public void copyRow(int row, int from, int length, double[] target) {
        patterns.copyRow(row, from, length, target);
        Vectors.subtract(means, from, length, 1, target);
        Vectors.multiply(factors, from, length, target);
    }

    /** Returns the number of channels that are not constant. */
    int varying() {
        return (int) Arrays.stream(factors).filter(factor -> factor > 0).count();
    }

    /** Returns the model of the original patterns that equals this one, with a row of weights per output, of the view. */
    public LinearModel inOriginalUnits(double[][] weights, double[] intercepts) {
        double[][] original = new double[weights.length][factors.length];
        double[] shifted = new double[weights.length];
        for (int output = 0; output < weights.length; output++) {
            double[] row = weights[output];
            Arrays.setAll(original[output], j -> row[j] * factors[j]);
            shifted[output] = intercepts[output] - Vectors.dot(original[output], means);
        }
        return new LinearModel(original, shifted, patterns.channelNames());
    }
}
