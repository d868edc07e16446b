package org.cog4j.metrics.rsa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Scores model RDMs against each subject's RDM, on all cores. Immutable.
 *
 * <p>Conditions are {@linkplain Labels#match matched} by label, or by position where a side has no labels. A pair that
 * any subject lacks (NaN) is left out of all scores and the ceiling; every model must have all the other pairs.
 */
public final class Evaluator {
    private static final String DATA = "the data";

    private final RdmComparator comparator;
    private final @Nullable Bootstrap bootstrap;
    private final Progress progress;

    private Evaluator(RdmComparator comparator, @Nullable Bootstrap bootstrap, Progress progress) {
        this.comparator = comparator;
        this.bootstrap = bootstrap;
        this.progress = progress;
    }

    /** Returns an evaluator whose standard errors are across subjects, for the given conditions. */
    public static Evaluator of(RdmComparator comparator) {
        return new Evaluator(comparator, null, Progress.NONE);
    }

    /** Takes standard errors from a bootstrap of both subjects and conditions; of conditions, given one subject. */
    public Evaluator withBootstrap(int samples, Seed seed) {
        return withBootstrap(samples, Resampling.BOTH, seed);
    }

    /**
     * Takes standard errors from a bootstrap. Its variance is multiplied by n/(n − 1) and tests have n − 1 degrees of
     * freedom, where n is the number of subjects, of conditions, or for both the smaller. A condition and its own copy
     * make no pair, and a sample with under three different conditions is drawn again.
     */
    public Evaluator withBootstrap(int samples, Resampling resampling, Seed seed) {
        return new Evaluator(comparator, new Bootstrap(samples, resampling, seed), progress);
    }

    /** Reports the progress of a bootstrap. */
    public Evaluator withProgress(Progress listener) {
        return new Evaluator(comparator, bootstrap, listener);
    }

    /** Scores models named by their keys: in the map's order if it has one, otherwise in the natural order of names. */
    public Evaluation evaluate(Map<String, Rdm> models, Rdms data) {
        List<Rdm> named = new ArrayList<>();
        models.forEach((name, rdm) -> named.add(rdm.withName(name)));
        if (!models.entrySet().spliterator().hasCharacteristics(Spliterator.ORDERED)) {
            named.sort(Comparator.comparing(Rdm::name, Labels.NATURAL_ORDER));
        }
        return evaluate(named, data);
    }

    /** As {@link #evaluate(List, Rdms)}. */
    public Evaluation evaluate(Rdms models, Rdms data) {
        return evaluate(models.asList(), data, models.matchedByPosition());
    }

    /**
     * Scores the models in order. A report groups models that are named {@code network:layer} by their network.
     *
     * @throws InvalidInputException if the conditions do not match, a model lacks a pair, or under three pairs remain
     */
    public Evaluation evaluate(List<Rdm> models, Rdms data) {
        return evaluate(models, data, false);
    }

    private Evaluation evaluate(List<Rdm> models, Rdms data, boolean orderAssumed) {
        if (models.isEmpty()) {
            throw new InvalidInputException("at least one model is needed");
        }
        // Unlabelled data cannot order the models, so these are first matched with one another.
        List<Rdm> given = data.labels().isPositional() ? Rdms.of(models).asList() : models;
        List<Rdm> aligned =
                given.stream().map(model -> model.alignTo(data.labels(), DATA)).toList();
        boolean byPosition = orderAssumed
                || data.matchedByPosition()
                || models.stream()
                        .anyMatch(model -> model.labels().match(data.labels()).byPosition());

        RetainedPairs pairs = new RetainedPairs(data);
        Bootstrap fitted = bootstrap == null ? null : bootstrap.fittedTo(data.size(), pairs.conditions());
        RdmVector[] subjects = vectors(data.asList(), pairs);
        double[][] scores = scores(aligned, subjects, pairs);
        Uncertainty[] uncertainties = fitted == null
                ? acrossSubjects(scores)
                : new Resampler(fitted, pairs, vectors(aligned, pairs), subjects, scores).uncertainties(progress);
        List<ModelScore> results = new ArrayList<>();
        for (int m = 0; m < scores.length; m++) {
            results.add(new ModelScore(aligned.get(m), scores[m], uncertainties[m]));
        }
        NoiseCeiling ceiling = subjects.length > 1 ? NoiseCeiling.of(comparator, subjects) : null;
        return new Evaluation(comparator, data, results, ceiling, fitted, pairs.count(), byPosition);
    }

    /** Leaves nulls if there is only one subject. */
    private static Uncertainty[] acrossSubjects(double[][] scores) {
        Uncertainty[] uncertainties = new Uncertainty[scores.length];
        if (scores[0].length > 1) {
            Arrays.setAll(uncertainties, m -> Uncertainty.acrossSubjects(scores[m]));
        }
        return uncertainties;
    }

    private RdmVector[] vectors(List<Rdm> rdms, RetainedPairs pairs) {
        RdmVector[] vectors = new RdmVector[rdms.size()];
        Parallel.forEach(vectors.length, i -> vectors[i] = RdmVector.of(comparator, pairs.of(rdms.get(i))));
        return vectors;
    }

    /** Holds only the vectors of the models being scored, since there may be many large ones. */
    private double[][] scores(List<Rdm> models, RdmVector[] subjects, RetainedPairs pairs) {
        double[][] scores = new double[models.size()][subjects.length];
        Parallel.forEach(scores.length, m -> {
            RdmVector model = RdmVector.of(comparator, pairs.of(models.get(m)));
            Parallel.forEach(subjects.length, s -> scores[m][s] = model.similarity(subjects[s]));
        });
        return scores;
    }
}
