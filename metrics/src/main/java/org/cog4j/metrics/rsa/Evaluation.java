package org.cog4j.metrics.rsa;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.cog4j.core.data.Rdms;
import org.jspecify.annotations.Nullable;

/** What an {@link Evaluator} found, and what it rests on. Immutable. */
public final class Evaluation {
    private final RdmComparator comparator;
    private final Rdms data;
    private final List<ModelScore> models;
    private final @Nullable NoiseCeiling ceiling;
    private final @Nullable Bootstrap bootstrap;
    private final int pairs;
    private final boolean matchedByPosition;

    Evaluation(
            RdmComparator comparator,
            Rdms data,
            List<ModelScore> models,
            @Nullable NoiseCeiling ceiling,
            @Nullable Bootstrap bootstrap,
            int pairs,
            boolean matchedByPosition) {
        this.comparator = comparator;
        this.data = data;
        this.models = List.copyOf(models);
        this.ceiling = ceiling;
        this.bootstrap = bootstrap;
        this.pairs = pairs;
        this.matchedByPosition = matchedByPosition;
    }

    public RdmComparator comparator() {
        return comparator;
    }

    /** Returns the subjects' RDMs. */
    public Rdms data() {
        return data;
    }

    /** Returns the models' scores, in the order in which the models were given. */
    public List<ModelScore> models() {
        return models;
    }

    /** Returns the first model with the highest score. Being picked on these data, its score is optimistic. */
    public ModelScore best() {
        return Collections.max(models, Comparator.comparingDouble(ModelScore::score));
    }

    /** Returns the noise ceiling. One subject gives none. */
    public Optional<NoiseCeiling> ceiling() {
        return Optional.ofNullable(ceiling);
    }

    /** Returns the bootstrap that gave the standard errors, if one did. */
    public Optional<Bootstrap> bootstrap() {
        return Optional.ofNullable(bootstrap);
    }

    /** Returns the number of pairs of conditions that the scores rest on. */
    public int pairs() {
        return pairs;
    }

    /** Returns the number of pairs that were left out of all scores because some subject lacks them. */
    public int missingPairs() {
        return data.get(0).pairs() - pairs;
    }

    /** Tells whether some RDM had no labels, so that its conditions were assumed to be in the same order. */
    public boolean matchedByPosition() {
        return matchedByPosition;
    }

    @Override
    public String toString() {
        return comparator.id() + " " + models + (ceiling == null ? "" : ", " + ceiling);
    }
}
