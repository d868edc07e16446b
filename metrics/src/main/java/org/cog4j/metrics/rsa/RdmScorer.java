package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;

/**
 * Fixed models, ranked or normalised once, against which many RDMs are then scored, as in a searchlight or over time.
 * A pair that any model lacks (NaN) is left out of all scores. Immutable, so threads may share one.
 */
public final class RdmScorer {
    private final RdmComparator comparator;
    private final Rdms models;
    private final RetainedPairs pairs;
    private final RdmVector[] vectors;

    private RdmScorer(RdmComparator comparator, Rdms models) {
        this.comparator = comparator;
        this.models = models;
        this.pairs = new RetainedPairs(models);
        this.vectors = models.asList().stream()
                .map(model -> RdmVector.of(comparator, pairs.of(model)))
                .toArray(RdmVector[]::new);
    }

    /** Prepares the models. {@linkplain Rdms#alignTo Align} them first to the RDMs that will be scored. */
    public static RdmScorer of(RdmComparator comparator, Rdms models) {
        return new RdmScorer(comparator, models);
    }

    /** Returns the models' names, in the order of the scores. */
    public List<String> names() {
        return models.names();
    }

    /** Returns the models' conditions. */
    public Labels labels() {
        return models.labels();
    }

    /** Returns each model's score for an RDM whose conditions are matched to the models' by label. */
    public double[] scores(Rdm rdm) {
        return scores(rdm.alignTo(labels(), "the models").upperTriangle());
    }

    /**
     * Returns each model's score for an upper triangle in the order of {@link #labels()}, on the calling thread. The
     * array is neither changed nor kept.
     */
    public double[] scores(double[] upperTriangle) {
        RdmVector measured = RdmVector.of(comparator, pairs.of(Rdm.of("data", labels(), upperTriangle)));
        return Arrays.stream(vectors).mapToDouble(measured::similarity).toArray();
    }
}
