package org.cog4j.metrics.rsa;

import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;

/**
 * Fixed models, ranked or normalised once, against which many RDMs are then scored, as in a searchlight or over time.
 * A pair that any model lacks (NaN) is left out of all scores, and one that an RDM lacks is left out of its scores, for
 * which the models are then prepared anew. Immutable, so threads may share one.
 */
public final class RdmScorer {
    private final Rdms models;
    private final @Nullable ConditionCovariance covariance;
    private final RetainedPairs pairs;
    private final RdmSpace space;
    private final RdmVector[] vectors;

    private RdmScorer(
            RdmComparator comparator, Rdms models, RetainedPairs pairs, @Nullable ConditionCovariance covariance) {
        this.models = models;
        this.covariance = covariance;
        this.pairs = pairs;
        this.space = RdmSpace.of(comparator, pairs, covariance);
        this.vectors = space.vectors(models.asList());
    }

    /** Prepares the models. {@linkplain Rdms#alignTo Align} them first to the RDMs that will be scored. */
    public static RdmScorer of(RdmComparator comparator, Rdms models) {
        return new RdmScorer(comparator, models, new RetainedPairs(models.asList(), "the models"), null);
    }

    /** As {@link Evaluator#withConditionCovariance}. */
    public RdmScorer withConditionCovariance(Patterns sigma) {
        return new RdmScorer(
                space.comparator, models, pairs, new ConditionCovariance(sigma, labels(), space.comparator));
    }

    /** Returns the models' names, in the order of the scores. */
    public List<String> names() {
        return models.names();
    }

    /** Returns the models' conditions. */
    public Labels labels() {
        return models.labels();
    }

    /** Returns a row of the models' scores for each RDM, on all cores. */
    public double[][] scores(Rdms rdms) {
        Rdms aligned = rdms.labels().equals(labels()) ? rdms : rdms.alignTo(labels(), "the models");
        double[][] scores = new double[aligned.size()][];
        Parallel.forEach(scores.length, i -> scores[i] = scoresOf(pairs.of(aligned.get(i)), aligned.get(i)));
        return scores;
    }

    /** Returns each model's score for an RDM whose conditions are matched to the models' by label. */
    public double[] scores(Rdm rdm) {
        return scores(Rdms.of(rdm))[0];
    }

    /**
     * Returns each model's score for an upper triangle in the order of {@link #labels()}, on the calling thread. The
     * array is neither changed nor kept.
     *
     * @throws InvalidInputException if its length is wrong, a value is infinite, or under three pairs remain
     */
    public double[] scores(double[] upperTriangle) {
        if (upperTriangle.length == models.get(0).pairs()) {
            double[] values = pairs.of(upperTriangle);
            if (isFinite(values)) {
                return scoresOf(values);
            }
        }
        return scores(Rdm.of("the RDM", labels(), upperTriangle));
    }

    private double[] scoresOf(double[] values, Rdm source) {
        if (isFinite(values)) {
            return scoresOf(values);
        }
        RetainedPairs shared = new RetainedPairs(
                Stream.concat(models.asList().stream(), Stream.of(source)).toList(),
                "the models and '" + source.name() + "'");
        return new RdmScorer(space.comparator, models, shared, covariance).scoresOf(shared.of(source));
    }

    private double[] scoresOf(double[] values) {
        RdmVector measured = space.vector(values);
        double[] scores = new double[vectors.length];
        for (int m = 0; m < scores.length; m++) {
            scores[m] = vectors[m].similarity(measured);
        }
        return scores;
    }

    private static boolean isFinite(double[] values) {
        for (double value : values) {
            if (!Double.isFinite(value)) {
                return false;
            }
        }
        return true;
    }
}
