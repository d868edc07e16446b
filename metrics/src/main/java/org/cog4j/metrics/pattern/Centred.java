package org.cog4j.metrics.pattern;

import java.util.Arrays;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;

/** A view of patterns less each channel's mean, scaled so that no value much exceeds 1. */
final class Centred implements Rows {
    private final Patterns patterns;
    private final double[] means;
    private final double scale;

    Centred(Patterns patterns, String name) {
        this.patterns = patterns.requireFinite();
        // Measured from the first item, so that a constant channel becomes exactly zero.
        means = patterns.row(0);
        double[] sums = new double[columns()];
        double[] row = new double[columns()];
        double[] reach = new double[columns()];
        for (int item = 1; item < rows(); item++) {
            patterns.copyRow(item, 0, row.length, row);
            for (int j = 0; j < row.length; j++) {
                sums[j] += row[j] - means[j];
                reach[j] += Math.abs(row[j] - means[j]);
            }
        }
        double largest = Arrays.stream(reach).max().orElse(0);
        if (largest == 0) {
            throw new InvalidInputException("in " + name + ", all " + rows() + " items have the same pattern");
        }
        Vectors.addScaled(sums, 1.0 / rows(), means);
        scale = 1 / largest;
    }

    /** Centres two sets of patterns, with the second's items in the order of the first's. */
    static Centred[] both(Patterns first, Patterns second) {
        second.labels().match(first.labels(), "the second patterns", "the first");
        return new Centred[] {
            new Centred(first, "the first patterns"), new Centred(second.alignTo(first.labels()), "the second patterns")
        };
    }

    /** Returns a row for each channel. */
    double[][] channels() {
        return Matrices.transpose(Matrices.toArray(this));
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
        for (int j = 0; j < length; j++) {
            target[j] = (target[j] - means[from + j]) * scale;
        }
    }
}
