package org.cog4j.metrics.pattern;

import java.util.Arrays;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Parallel;

/** A view of patterns less each channel's mean, scaled so that no value much exceeds 1. */
final class Centred implements Rows {
    private static final int BAND = 512;

    private final Patterns patterns;
    private final double[] means;
    private final double scale;

    Centred(Patterns patterns, String name) {
        this.patterns = patterns;
        // Measured from the first item, so that a constant channel becomes exactly zero.
        means = patterns.row(0);
        double[] sums = new double[columns()];
        double[] reach = new double[columns()];
        int bands = (columns() + BAND - 1) / BAND;
        Parallel.forEach(bands, band -> measure(band * BAND, Math.min(BAND, columns() - band * BAND), sums, reach));
        double largest = Arrays.stream(reach).max().orElse(0);
        if (!Double.isFinite(largest)) {
            patterns.requireFinite();
        }
        if (largest == 0) {
            throw new InvalidInputException("in " + name + ", all " + rows() + " items have the same pattern");
        }
        Vectors.addScaled(sums, 1.0 / rows(), means);
        scale = 1 / largest;
    }

    /** Sums some channels' differences from the first item, and the sizes of those. */
    private void measure(int from, int length, double[] allSums, double[] allReach) {
        double[] row = new double[length];
        double[] sums = new double[length];
        double[] reach = new double[length];
        for (int item = 0; item < rows(); item++) {
            patterns.copyRow(item, from, length, row);
            Vectors.subtract(means, from, length, 1, row);
            for (int j = 0; j < length; j++) {
                sums[j] += row[j];
                reach[j] += Math.abs(row[j]);
            }
        }
        System.arraycopy(sums, 0, allSums, from, length);
        System.arraycopy(reach, 0, allReach, from, length);
    }

    /** Returns the squared length of each item's pattern. */
    double[] squaredLengths() {
        double[] row = new double[columns()];
        double[] lengths = new double[rows()];
        for (int i = 0; i < lengths.length; i++) {
            copyRow(i, 0, row.length, row);
            lengths[i] = Vectors.dot(row, row);
        }
        return lengths;
    }

    /** Centres two sets of patterns, with the second's items in the order of the first's. */
    static Centred[] both(Patterns first, Patterns second) {
        second.labels().match(first.labels(), "the second patterns", "the first");
        return new Centred[] {
            new Centred(first, "the first patterns"), new Centred(second.alignTo(first.labels()), "the second patterns")
        };
    }

    @Override
    public int rows() {
        return patterns.rows();
    }

    @Override
    public int columns() {
        return patterns.columns();
    }

    @Override
    public void copyRow(int row, int from, int length, double[] target) {
        patterns.copyRow(row, from, length, target);
        Vectors.subtract(means, from, length, scale, target);
    }
}
