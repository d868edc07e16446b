package org.cog4j.metrics.rsa;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.significance.Correction;
import org.jspecify.annotations.Nullable;

/**
 * Scores model RDMs against each subject's RDM, on all cores. Immutable.
 *
 * <p>Conditions are {@linkplain Labels#match matched} by label, or by position where a side has no labels. A pair that
 * any subject lacks (NaN) is left out of all scores and the ceiling; every model must have all the other pairs.
 */
public final class Evaluator {
    private static final String DATA = "the data";

    private final Method method;
    private final @Nullable Patterns covariance;
    private final Progress progress;

    private Evaluator(Method method, @Nullable Patterns covariance, Progress progress) {
        this.method = method;
        this.covariance = covariance;
        this.progress = progress;
    }

    /** Returns an evaluator whose standard errors are across subjects, for the given conditions. */
    public static Evaluator of(RdmComparator comparator) {
        return new Evaluator(new Method(comparator, null, null, null, Correction.FDR), null, Progress.NONE);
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
        return with(method.with(new Bootstrap(samples, resampling, seed)));
    }

    /**
     * Scores all models and the ceiling on held-out subjects and conditions. Where a model is fitted this happens anyway,
     * by default with {@code CrossValidation.of(Seed.of(0))}. Standard errors then need a bootstrap.
     */
    public Evaluator withCrossValidation(CrossValidation folds) {
        return with(method.with(folds));
    }

    /** Adds permutation tests: of each model by shuffling its conditions, and between models by swapping scores. */
    public Evaluator withPermutations(int count, Seed seed) {
        return with(method.with(new Permutations(count, seed)));
    }

    /** Corrects each family of tests in this way, instead of for the false discovery rate. */
    public Evaluator withCorrection(Correction correction) {
        return with(method.with(correction));
    }

    /**
     * Gives {@code cosine-cov} and {@code corr-cov} the covariance of the noise between conditions, rsatoolbox's {@code
     * sigma_k}, in place of the identity. It has a row per condition, matched by label, and either a column per
     * condition in the rows' order or one column of variances. Its scale does not matter.
     */
    public Evaluator withConditionCovariance(Patterns sigma) {
        return new Evaluator(method, sigma, progress);
    }

    private Evaluator with(Method changed) {
        return new Evaluator(changed, covariance, progress);
    }

    /** Reports the progress of a bootstrap and of permutations. */
    public Evaluator withProgress(Progress listener) {
        return new Evaluator(method, covariance, listener);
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
        return evaluate(fixed(models.asList()), data, models.matchedByPosition());
    }

    /**
     * Scores the models in order. A report groups models that are named {@code network:layer} by their network.
     *
     * @throws InvalidInputException if the conditions do not match, a model lacks a pair, or under three pairs remain
     */
    public Evaluation evaluate(List<Rdm> models, Rdms data) {
        return evaluateModels(fixed(models), data);
    }

    /**
     * As {@link #evaluate(List, Rdms)}, for fixed and fitted models. If any is fitted, all are scored under the same
     * {@linkplain #withCrossValidation cross-validation}, so that they can be compared.
     *
     * @throws InvalidInputException also if the data are too few for the folds
     */
    public Evaluation evaluateModels(List<RdmModel> models, Rdms data) {
        return evaluate(models, data, false);
    }

    private static List<RdmModel> fixed(List<Rdm> rdms) {
        return rdms.stream().map(RdmModel::fixed).toList();
    }

    private Evaluation evaluate(List<RdmModel> models, Rdms data, boolean orderAssumed) {
        if (models.isEmpty()) {
            throw new InvalidInputException("at least one model is needed");
        }
        List<Rdm> components =
                models.stream().flatMap(model -> model.components().stream()).toList();
        GroupMean.refuseIn(data);
        // Data whose files differed in order refuse to lend theirs to an unlabelled model.
        components.stream()
                .filter(rdm -> rdm.labels().isPositional())
                .findFirst()
                .ifPresent(rdm -> data.alignTo(rdm.labels(), "'" + rdm.name() + "'"));
        RetainedPairs pairs = new RetainedPairs(data.asList(), DATA);
        List<RdmModel> aligned = align(models, components, data.labels(), pairs);
        Method fitted = method.fittedTo(aligned, data.size(), pairs.conditions());
        Labels order = aligned.get(0).components().get(0).labels();
        RdmSpace space = RdmSpace.of(
                method.comparator(),
                pairs,
                covariance == null ? null : new ConditionCovariance(covariance, order, method.comparator()));
        Subjects subjects = new Subjects(space, space.vectors(data.asList()), Draw.once(data.size()));
        Scoring scoring = new Scoring(subjects, aligned, fitted.crossValidation(), fitted.bootstrap() != null);
        Inference inference = fitted.infer(scoring, progress);
        List<ModelScore> results = IntStream.range(0, aligned.size())
                .mapToObj(m -> new ModelScore(aligned.get(m), scoring.weights(m), inference, m, method.comparator()))
                .toList();
        boolean byPosition = orderAssumed
                || data.matchedByPosition()
                || components.stream()
                        .anyMatch(rdm -> rdm.labels().match(data.labels()).byPosition())
                || (covariance != null && covariance.labels().match(order).byPosition());
        return new Evaluation(fitted, data, results, inference, pairs.count(), byPosition);
    }

    private static List<RdmModel> align(
            List<RdmModel> models, List<Rdm> components, Labels labels, RetainedPairs pairs) {
        // Unlabelled data cannot order the models, so these are first matched with one another.
        Iterator<Rdm> given = (labels.isPositional()
                        ? Rdms.of(components).alignTo(labels, DATA).asList()
                        : components)
                .iterator();
        List<RdmModel> aligned = new ArrayList<>();
        for (RdmModel model : models) {
            List<Rdm> own = new ArrayList<>();
            while (own.size() < model.components().size()) {
                own.add(given.next().alignTo(labels, DATA));
            }
            own.forEach(pairs::requireIn);
            aligned.add(model.withComponents(own));
        }
        return aligned;
    }
}
