package org.cog4j.models.interpretation;

import java.nio.file.Path;
import java.util.Arrays;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.regression.Holdout;
import org.cog4j.core.regression.LinearModel;
import org.cog4j.core.regression.Regression;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.models.readout.Readout;
import org.cog4j.models.readout.ReadoutTrainer;
import org.cog4j.models.readout.Targets;

/**
 * Predicts an embedding's dimensions from a network's features f, as y = max(0, w·f + b). Each dimension has a {@linkplain
 * Regression#ridge() ridge regression} with its own penalty, which states the cost. The features are centred, and keep their
 * relative sizes. Immutable.
 */
public final class DimensionMap {
    private static final int FOLDS = 3;

    private final Readout ridge;

    private DimensionMap(Readout ridge) {
        this.ridge = ridge;
    }

    /**
     * Fits the map, with objects matched by label.
     *
     * @throws InvalidInputException if the objects differ, or a feature is not finite
     */
    public static DimensionMap fit(Patterns features, Embedding embedding) {
        return new DimensionMap(
                ReadoutTrainer.ridge().withCommonScale().train(features, Targets.values(embedding.weights())));
    }

    /**
     * Returns how well each dimension is predicted for objects that the map has not seen: 1 − Σ errors² / Σ deviations²,
     * over three folds that each choose their own penalties. It is NaN for a constant dimension.
     *
     * @throws InvalidInputException if there are fewer than three objects
     */
    public static double[] heldOutRSquared(Patterns features, Embedding embedding, Seed seed) {
        Embedding truth = embedding.alignTo(features.labels());
        Patterns x = features.alignTo(truth.objects());
        double[] errors = new double[truth.dimensions()];
        for (Holdout split : Holdout.folds(truth.weights(), FOLDS, seed)) {
            int[] heldOut = split.heldOut();
            Embedding predicted = fit(x.selectRows(split.training()), truth.selectObjects(split.training()))
                    .embed(x.selectRows(heldOut));
            for (int i = 0; i < heldOut.length; i++) {
                for (int d = 0; d < errors.length; d++) {
                    errors[d] += Math.pow(predicted.get(i, d) - truth.get(heldOut[i], d), 2);
                }
            }
        }
        Arrays.setAll(errors, d -> 1 - errors[d] / scatter(truth.dimension(d)));
        return errors;
    }

    private static double scatter(double[] values) {
        double mean = Vectors.mean(values);
        return Arrays.stream(values).allMatch(value -> value == values[0])
                ? Double.NaN
                : Arrays.stream(values).map(value -> Math.pow(value - mean, 2)).sum();
    }

    /**
     * Places objects on the dimensions. An object's weights do not depend on the other rows.
     *
     * @throws InvalidInputException if the features are not those of the fit, or one is not finite
     */
    public Embedding embed(Patterns features) {
        double[][] weights = Matrices.toArray(ridge.predict(features));
        for (double[] row : weights) {
            Arrays.setAll(row, d -> Math.max(0, row[d]));
        }
        Patterns rows = Patterns.of(features.labels(), weights);
        return Embedding.of(ridge.outputNames().isEmpty() ? rows : rows.withChannelNames(ridge.outputNames()));
    }

    public int dimensions() {
        return linear().intercepts().length;
    }

    /** Returns w and b, in the features' own units. */
    public LinearModel linear() {
        return ridge.layers().get(0);
    }

    /** Saves the map as a {@link Readout}. */
    public void write(Path file) {
        ridge.write(file);
    }

    /**
     * Reads what {@link #write} saved, or any linear readout of numbers.
     *
     * @throws InvalidInputException if the file is missing, damaged or something else
     */
    public static DimensionMap read(Path file) {
        Readout readout = Readout.read(file);
        if (readout.layers().size() > 1 || !readout.classes().isEmpty()) {
            throw InvalidInputException.in(file, "is not a linear readout of numbers");
        }
        return new DimensionMap(readout);
    }
}
