package org.cog4j.metrics.pattern;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.regression.Regression;
import org.cog4j.metrics.internal.Shuffles;
import org.jspecify.annotations.Nullable;

/**
 * How well a model's features predict each channel of some responses, on held-out items. Each fold is predicted by a
 * {@linkplain Regression#ridge ridge regression} that was standardised, tuned and fitted on the others alone. Immutable.
 */
public final class Predictivity {
    private final Regression regression;
    private final int folds;
    private final @Nullable String descriptor;
    private final Seed seed;

    /**
     * The correlation of each channel with its predictions. Both are centred within each fold, because a fold's mean
     * is opposite to that of the others and would bias it downwards. A constant channel or prediction scores 0.
     */
    public record Result(List<Double> correlations) {
        public Result {
            correlations = List.copyOf(correlations);
        }

        public double mean() {
            return correlations.stream().mapToDouble(r -> r).average().orElseThrow();
        }

        public double median() {
            List<Double> sorted = correlations.stream().sorted().toList();
            return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
        }
    }

    private Predictivity(Regression regression, int folds, @Nullable String descriptor, Seed seed) {
        this.regression = regression;
        this.folds = folds;
        this.descriptor = descriptor;
        this.seed = seed;
    }

    /** Uses five random folds, and chooses a penalty for each channel within each. */
    public static Predictivity ridge() {
        return new Predictivity(Regression.ridge(), 5, null, Seed.of(0));
    }

    /** As {@link Regression#withPenalty}. */
    public Predictivity withPenalty(double penalty) {
        return new Predictivity(regression.withPenalty(penalty), folds, descriptor, seed);
    }

    /** Deals the items into this many random folds. */
    public Predictivity withFolds(int count, Seed newSeed) {
        return new Predictivity(regression.withSeed(newSeed), count, null, newSeed);
    }

    /** Holds out each value of one of the responses' descriptors in turn, such as each run or category. */
    public Predictivity withFoldsBy(String name) {
        return new Predictivity(regression, folds, name, seed);
    }

    /**
     * Scores features against responses, whose items are {@linkplain Labels#match matched} by label.
     *
     * @throws InvalidInputException if they do not match, a value is not finite, or there are not two folds of two items
     */
    public Result score(Patterns features, Patterns responses) {
        features.labels().match(responses.labels(), "the features", "the responses");
        Patterns x = features.alignTo(responses.labels()).requireFinite();
        int[] foldOf = foldsOf(responses.requireFinite());
        double[] products = new double[responses.columns()];
        double[] measuredSquares = new double[products.length];
        double[] predictedSquares = new double[products.length];
        for (int fold : IntStream.of(foldOf).distinct().sorted().toArray()) {
            int[] training = IntStream.range(0, foldOf.length).filter(i -> foldOf[i] != fold).toArray();
            int[] test = IntStream.range(0, foldOf.length).filter(i -> foldOf[i] == fold).toArray();
            double[][] predicted = deviations(regression
                    .fit(rows(x, training), rows(responses, training))
                    .model()
                    .predict(rows(x, test)));
            double[][] measured = deviations(rows(responses, test));
            for (int c = 0; c < products.length; c++) {
                products[c] += Vectors.dot(measured[c], predicted[c]);
                measuredSquares[c] += Vectors.dot(measured[c], measured[c]);
                predictedSquares[c] += Vectors.dot(predicted[c], predicted[c]);
            }
        }
        return new Result(IntStream.range(0, products.length)
                .mapToObj(c -> products[c] == 0
                        ? 0
                        : products[c] / Math.sqrt(measuredSquares[c]) / Math.sqrt(predictedSquares[c]))
                .toList());
    }

    private int[] foldsOf(Patterns responses) {
        if (descriptor == null) {
            if (folds < 2 || responses.rows() / 2 < folds) {
                throw new InvalidInputException("cross-validation needs at least 2 folds of 2 items, but "
                        + responses.rows() + " items were to make " + folds);
            }
            return Shuffles.folds(responses.rows(), folds, seed.generator());
        }
        List<String> values = responses.descriptors().get(descriptor);
        if (values == null) {
            throw new InvalidInputException("the responses have no descriptor '" + descriptor + "', only "
                    + responses.descriptors().keySet());
        }
        List<String> names = values.stream().distinct().toList();
        for (String name : names) {
            if (names.size() < 2 || values.indexOf(name) == values.lastIndexOf(name)) {
                throw new InvalidInputException("cross-validation needs at least 2 folds of 2 items, but " + descriptor
                        + " '" + name + "' has " + (names.size() < 2 ? "all" : "only one"));
            }
        }
        return values.stream().mapToInt(names::indexOf).toArray();
    }

    private static Patterns rows(Patterns patterns, int[] items) {
        return Patterns.of(Labels.positional(items.length), Matrices.toArray(patterns.select(items)));
    }

    /** Returns a row for each channel. The first value goes before the mean, so that a constant becomes exactly zero. */
    private static double[][] deviations(Patterns patterns) {
        double[][] channels = Matrices.transpose(Matrices.toArray(patterns));
        for (double[] channel : channels) {
            double first = channel[0];
            Arrays.setAll(channel, i -> channel[i] - first);
            double mean = Vectors.mean(channel);
            Arrays.setAll(channel, i -> channel[i] - mean);
        }
        return channels;
    }
}
