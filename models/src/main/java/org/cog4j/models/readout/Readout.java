package org.cog4j.models.readout;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.regression.LinearModel;
import org.cog4j.core.regression.Regression;

/**
 * A fitted readout, made by a {@link ReadoutTrainer}: linear layers with ReLUs between them, run in double precision.
 * Immutable and thread-safe.
 */
public final class Readout {
    /** The name of the work in reports of progress. */
    static final String TRAINING = "Training the readout";

    private final List<LinearModel> layers;
    private final List<String> classes;
    private final List<String> outputNames;
    private final Map<String, String> settings;

    Readout(List<LinearModel> layers, List<String> classes, List<String> outputNames, Map<String, String> settings) {
        this.layers = List.copyOf(layers);
        this.classes = List.copyOf(classes);
        this.outputNames = List.copyOf(outputNames);
        this.settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }

    /** Reads what {@link #write} saved. It predicts exactly as before. */
    public static Readout read(Path file) {
        return ReadoutFile.read(file);
    }

    /** Saves the readout as safetensors, whole or not at all. */
    public void write(Path file) {
        ReadoutFile.write(this, file);
    }

    /**
     * Predicts each item, under its label. Numbers come as a column per output. Of two classes, the one column is the
     * probability of the second; of more, each has a column. Channels are matched to those of training by name where
     * both have names, and else by position.
     *
     * @throws InvalidInputException if a channel is missing or a value is not finite
     */
    public Patterns predict(Patterns features) {
        Patterns outputs = layers.get(0).predict(features);
        for (LinearModel layer : layers.subList(1, layers.size())) {
            outputs = layer.predict(rectified(outputs));
        }
        outputs = classes.isEmpty() ? outputs : Regression.probabilities(outputs);
        return outputNames.isEmpty() ? outputs : outputs.withChannelNames(outputNames);
    }

    private static Patterns rectified(Patterns patterns) {
        Patterns.Builder rows = Patterns.builder(patterns.labels());
        for (int item = 0; item < patterns.rows(); item++) {
            double[] row = patterns.row(item);
            for (int j = 0; j < row.length; j++) {
                row[j] = Math.max(0, row[j]);
            }
            rows.add(row);
        }
        return rows.build();
    }

    /** Returns each item's likeliest class. A tie goes to the first. */
    public List<String> classify(Patterns features) {
        if (classes.isEmpty()) {
            throw new InvalidInputException("this readout predicts numbers, not classes");
        }
        return Probabilities.likeliest(predict(features), classes);
    }

    /**
     * Returns the share of items whose likeliest class is the target's, which may be spelt in another letter case. A class
     * that training never saw is missed, and if it saw none of them the result is NaN.
     */
    public double accuracy(Patterns features, Targets targets) {
        if (targets.classes().isEmpty()) {
            throw new InvalidInputException("accuracy needs targets that are classes");
        }
        List<String> predicted = classify(features);
        List<String> named = targets.classes().stream()
                .map(name -> Targets.asSpeltIn(classes, name))
                .toList();
        List<String> truth = Probabilities.likeliest(targets.valuesFor(features), named);
        if (named.stream().noneMatch(classes::contains)) {
            return Double.NaN;
        }
        return IntStream.range(0, truth.size())
                        .filter(item -> predicted.get(item).equals(truth.get(item)))
                        .count()
                / (double) truth.size();
    }

    /** Returns the mean over items and outputs of |prediction − target|, for targets that are numbers. */
    public double meanAbsoluteError(Patterns features, Targets targets) {
        return meanOverOutputs(
                features,
                targets,
                (errors, truth) -> Arrays.stream(errors).map(Math::abs).sum() / errors.length);
    }

    /** Returns the mean over outputs of 1 − mean squared error / the targets' variance; NaN if an output is constant. */
    public double rSquared(Patterns features, Targets targets) {
        return meanOverOutputs(features, targets, (errors, truth) -> {
            double mean = Vectors.mean(truth);
            double scatter = Arrays.stream(truth)
                    .map(value -> (value - mean) * (value - mean))
                    .sum();
            return Arrays.stream(truth).allMatch(value -> value == truth[0])
                    ? Double.NaN
                    : 1 - Vectors.dot(errors, errors) / scatter;
        });
    }

    private double meanOverOutputs(Patterns features, Targets targets, ToDoubleBiFunction<double[], double[]> score) {
        double[][] errors = Matrices.transpose(Matrices.toArray(predict(features)));
        Patterns values = targets.valuesFor(features);
        boolean named = classes.isEmpty()
                && outputNames.size() > 1
                && !values.channelNames().isEmpty();
        double[][] truth = Matrices.transpose(Matrices.toArray(named ? values.selectChannels(outputNames) : values));
        if (errors.length != truth.length || !targets.classes().isEmpty()) {
            throw new InvalidInputException("this score needs targets that are " + errors.length + " numbers per item");
        }
        double sum = 0;
        for (int k = 0; k < truth.length; k++) {
            Vectors.addScaled(truth[k], -1, errors[k]);
            sum += score.applyAsDouble(errors[k], truth[k]);
        }
        return sum / truth.length;
    }

    /** Returns the classes in the order of the outputs, or nothing if the readout predicts numbers. */
    public List<String> classes() {
        return classes;
    }

    /** Returns the names of the columns of {@link #predict}, or nothing if they have none. */
    public List<String> outputNames() {
        return outputNames;
    }

    /** Returns the method, the seed and what training chose, such as the penalty, by name. */
    public Map<String, String> settings() {
        return settings;
    }

    /** Returns the layers, whose first holds the weights of the features in their own units. */
    public List<LinearModel> layers() {
        return layers;
    }

    /** Writes a setting with three digits. */
    static String format(double value) {
        return Double.toString(new BigDecimal(value, new MathContext(3)).doubleValue());
    }
}
