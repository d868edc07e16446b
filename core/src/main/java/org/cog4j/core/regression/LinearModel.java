package org.cog4j.core.regression;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;

/** For each output, weights · pattern + intercept, in the patterns' own units. Immutable. */
public final class LinearModel {
    private final double[][] weights;
    private final double[] intercepts;
    private final List<String> channelNames;

    LinearModel(double[][] weights, double[] intercepts, List<String> channelNames) {
        this.weights = weights;
        this.intercepts = intercepts;
        this.channelNames = List.copyOf(channelNames);
    }

    /** Copies a row of weights and an intercept per output. The list of the channels' names may be empty. */
    public static LinearModel of(double[][] weights, double[] intercepts, List<String> channelNames) {
        if (weights.length == 0
                || weights.length != intercepts.length
                || Arrays.stream(weights).anyMatch(row -> row.length != weights[0].length)
                || (!channelNames.isEmpty() && channelNames.size() != weights[0].length)) {
            throw new InvalidInputException("the weights, intercepts and channels' names differ in number");
        }
        return new LinearModel(Matrices.toArray(Rows.of(weights)), intercepts.clone(), channelNames);
    }

    /** Returns a copy of the weights, with a row per output. */
    public double[][] weights() {
        return Matrices.toArray(Rows.of(weights));
    }

    public double[] intercepts() {
        return intercepts.clone();
    }

    public int channels() {
        return weights[0].length;
    }

    /** Returns the names of the channels, or nothing if they have none. */
    public List<String> channelNames() {
        return channelNames;
    }

    /**
     * Returns each item's outputs. Channels are matched by name where both sides have names, and else by position.
     *
     * @throws InvalidInputException if a channel is missing or a value is not finite
     */
    public Patterns predict(Patterns patterns) {
        Patterns x = channelNames.isEmpty() || patterns.channelNames().isEmpty()
                ? patterns
                : patterns.selectChannels(channelNames);
        if (x.columns() != channels()) {
            throw new InvalidInputException(
                    "there are " + x.columns() + " channels, but the model was fitted on " + channels());
        }
        double[][] outputs = Matrices.multiplyByTranspose(x, Rows.of(weights));
        for (double[] item : outputs) {
            Vectors.addScaled(intercepts, 1, item);
        }
        if (!Arrays.stream(outputs).allMatch(item -> Double.isFinite(item[0]))) {
            x.requireFinite();
        }
        return Patterns.of(x.labels(), outputs);
    }
}
