package org.cog4j.metrics.rsa;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.cog4j.core.data.Rdms;
import org.cog4j.metrics.significance.Correction;

/** What an {@link Evaluator} found, and what it rests on. Immutable. */
public final class Evaluation {
    private final Method method;
    private final Rdms data;
    private final List<ModelScore> models;
    private final Inference inference;
    private final int pairs;
    private final boolean matchedByPosition;

    Evaluation(
            Method method,
            Rdms data,
            List<ModelScore> models,
            Inference inference,
            int pairs,
            boolean matchedByPosition) {
        this.method = method;
        this.data = data;
        this.models = List.copyOf(models);
        this.inference = inference;
        this.pairs = pairs;
        this.matchedByPosition = matchedByPosition;
    }

    public RdmComparator comparator() {
        return method.comparator();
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
    public Optional<RdmCeiling> ceiling() {
        return data.size() == 1
                ? Optional.empty()
                : Optional.of(new RdmCeiling(
                        inference.means[inference.scores.lower()], inference.means[inference.scores.upper()]));
    }

    /** Returns a test for each pair of models, as (0,1), (0,2) and so on; none if there are no standard errors. */
    public List<ModelDifference> differences() {
        return inference.differences();
    }

    /** Returns the test between two different models, given by their indices in either order. */
    public Optional<ModelDifference> difference(int one, int other) {
        int size = models.size();
        long first = Math.min(Objects.checkIndex(one, size), Objects.checkIndex(other, size));
        int index = (int) (first * (2L * size - first - 1) / 2 + Math.max(one, other) - first - 1);
        return one == other || differences().isEmpty()
                ? Optional.empty()
                : Optional.of(differences().get(index));
    }

    /** Returns how each family of tests was corrected. */
    public Correction correction() {
        return method.correction();
    }

    /** Returns the folds on which all models and the ceiling were scored, if they were cross-validated. */
    public Optional<CrossValidation> crossValidation() {
        return Optional.ofNullable(method.crossValidation());
    }

    public Optional<Permutations> permutations() {
        return Optional.ofNullable(method.permutations());
    }

    /** Returns the bootstrap that gave the standard errors, if one did. */
    public Optional<Bootstrap> bootstrap() {
        return Optional.ofNullable(method.bootstrap());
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
        return comparator().id() + " " + models
                + ceiling().map(ceiling -> ", " + ceiling).orElse("");
    }
}
