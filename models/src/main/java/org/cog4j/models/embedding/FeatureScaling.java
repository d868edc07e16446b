package org.cog4j.models.embedding;

import java.util.Arrays;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;

/**
 * Makes F from a network's features: each row is brought to unit length (a row of zeros stays), the judged objects' mean is
 * subtracted, and their mean length is scaled to 1.
 */
final class FeatureScaling {
    private final Patterns features;
    final double[] centre;
    final double scale;

    FeatureScaling(Patterns features) {
        this.features = features;
        centre = new double[features.columns()];
        for (int row = 0; row < features.rows(); row++) {
            double[] unit = unit(features.row(row));
            Arrays.setAll(centre, i -> centre[i] + unit[i] / features.rows());
        }
        double lengths = 0;
        for (int row = 0; row < features.rows(); row++) {
            lengths += length(centred(row));
        }
        if (lengths < 1e-6 * features.rows()) {
            throw new InvalidInputException(
                    "the features cannot guide an embedding, since at unit length they are the same for all objects");
        }
        scale = features.rows() / lengths;
    }

    /** Returns F row by row, each followed by a 1. */
    float[] design() {
        int width = centre.length + 1;
        float[] design = new float[Math.multiplyExact(features.rows(), width)];
        for (int row = 0; row < features.rows(); row++) {
            double[] centred = centred(row);
            for (int i = 0; i < width; i++) {
                design[row * width + i] = i < centre.length ? (float) (scale * centred[i]) : 1;
            }
        }
        return design;
    }

    private double[] centred(int row) {
        double[] values = unit(features.row(row));
        Arrays.setAll(values, i -> values[i] - centre[i]);
        return values;
    }

    static double[] unit(double[] row) {
        double length = length(row);
        return Arrays.stream(row).map(value -> length > 0 ? value / length : 0).toArray();
    }

    private static double length(double[] row) {
        return Math.sqrt(Arrays.stream(row).map(value -> value * value).sum());
    }
}
