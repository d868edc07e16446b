package org.cog4j.metrics.pattern;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.regression.Regression;
import org.cog4j.core.work.Parallel;
import org.cog4j.metrics.internal.Shuffles;
import org.jspecify.annotations.Nullable;

/**
 * How well a model's features predict each channel of some responses, on held-out items. Each fold is predicted by a
 * {@linkplain Regression#ridge ridge regression} that was standardised, tuned and fitted on the others alone. Immutable.
 */
public final class Predictivity {
    private static final int FEWEST_ITEMS = 3;

    /** With fewer values, one fit cannot keep the cores busy, so the folds run side by side. */
    private static final int SMALL = 1 << 21;

    private final Regression regression;
    private final int folds;
    private final @Nullable String descriptor;
    private final Seed seed;

    /**
     * Each channel's correlation with its predictions, averaged over the folds; one correlation of all folds together
     * would be biased downwards. A constant channel or prediction scores 0.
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
     * @throws InvalidInputException if they do not match, a value is not finite, or there are not two folds of three items
     */
    public Result score(Patterns features, Patterns responses) {
        features.labels().match(responses.labels(), "the features", "the responses");
        Patterns x = features.alignTo(responses.labels()).requireFinite();
        int[] foldOf = foldsOf(responses.requireFinite());
        int[] distinct = IntStream.of(foldOf).distinct().toArray();
        double[][] byFold = new double[distinct.length][];
        IntConsumer scoreFold = i -> byFold[i] = scoreFold(x, responses, foldOf, distinct[i]);
        if ((long) x.rows() * (x.columns() + responses.columns()) < SMALL) {
            Parallel.forEach(distinct.length, scoreFold);
        } else {
            IntStream.range(0, distinct.length).forEach(scoreFold);
        }
        return new Result(
                Stream.of(Matrices.transpose(byFold)).map(Vectors::mean).toList());
    }

    private double[] scoreFold(Patterns x, Patterns responses, int[] foldOf, int fold) {
        int[] training =
                IntStream.range(0, foldOf.length).filter(i -> foldOf[i] != fold).toArray();
        int[] test =
                IntStream.range(0, foldOf.length).filter(i -> foldOf[i] == fold).toArray();
        double[][] predicted = deviations(regression
                .fit(rows(x, training), rows(responses, training))
                .model()
                .predict(rows(x, test)));
        double[][] measured = deviations(rows(responses, test));
        return IntStream.range(0, measured.length)
                .mapToDouble(c -> cosine(measured[c], predicted[c]))
                .toArray();
    }

    private static double cosine(double[] a, double[] b) {
        double lengths = Math.sqrt(Vectors.dot(a, a)) * Math.sqrt(Vectors.dot(b, b));
        return lengths == 0 ? 0 : Vectors.dot(a, b) / lengths;
    }

    private int[] foldsOf(Patterns responses) {
        if (descriptor == null) {
            if (folds < 2 || responses.rows() / FEWEST_ITEMS < folds) {
                throw new InvalidInputException("cross-validation needs at least 2 folds of 3 items, but "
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
            if (names.size() < 2 || Collections.frequency(values, name) < FEWEST_ITEMS) {
                throw new InvalidInputException("cross-validation needs at least 2 folds of 3 items, but " + descriptor
                        + " '" + name + "' has " + (names.size() < 2 ? "all" : "fewer"));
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
