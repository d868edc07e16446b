package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;

/**
 * Fixed models, ranked or normalised once, against which many RDMs are then scored, as in a searchlight or over time.
 * A pair that any model lacks (NaN) is left out of all scores, and one that an RDM lacks is left out of its scores, for
 * which the models are then prepared anew. Immutable, so threads may share one.
 */
public final class RdmScorer {
    /** This many RDMs share one reading of the models. */
    private static final int BAND = 32;

    private final Rdms models;
    private final @Nullable ConditionCovariance covariance;
    private final RetainedPairs pairs;
    private final RdmSpace space;

    /** {@link Cosines} reads the models as they are, so where it serves they are prepared only on demand. */
    private volatile RdmVector @Nullable [] prepared;

    private RdmScorer(
            RdmComparator comparator, Rdms models, RetainedPairs pairs, @Nullable ConditionCovariance covariance) {
        this.models = models;
        this.covariance = covariance;
        this.pairs = pairs;
        this.space = RdmSpace.of(comparator, pairs, covariance);
        this.prepared = multiplies() ? null : space.vectors(models.asList());
    }

    private boolean multiplies() {
        return Cosines.serve(space.comparator) && pairs.isComplete();
    }

    private RdmVector[] vectors() {
        RdmVector[] vectors = prepared;
        if (vectors == null) {
            vectors = space.vectors(models.asList());
            prepared = vectors;
        }
        return vectors;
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
        int band = multiplies() ? BAND : 1;
        Parallel.forEach((scores.length + band - 1) / band, piece -> {
            List<Rdm> some = aligned.asList().subList(piece * band, Math.min(scores.length, (piece + 1) * band));
            Cosines cosines = multiplies() ? Cosines.of(space.comparator, models.asList(), some) : null;
            for (int i = 0; i < some.size(); i++) {
                double[] row = cosines == null ? null : cosines.ofModels(i);
                scores[piece * band + i] =
                        row != null && isFinite(row) ? row : scoresOf(pairs.of(some.get(i)), some.get(i));
            }
        });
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
        RdmVector[] vectors = vectors();
        double[] scores = new double[vectors.length];
        for (int m = 0; m < scores.length; m++) {
            scores[m] = vectors[m].similarity(measured);
        }
        return scores;
    }

    private static boolean isFinite(double[] values) {
        return Double.isFinite(Vectors.dot(values, values))
                || Arrays.stream(values).allMatch(Double::isFinite);
    }
}
