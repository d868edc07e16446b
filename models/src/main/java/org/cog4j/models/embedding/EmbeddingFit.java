package org.cog4j.models.embedding;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.cog4j.core.triplet.Embedding;

/**
 * What an {@link EmbeddingTrainer} learnt.
 *
 * @param embedding the dimensions that pruning kept, clipped at zero and sorted by descending sum. VICE's has an {@link
 *     Embedding#uncertainty}.
 * @param losses for each epoch, the mean of −ln p over its training trials, without penalties
 * @param converged on the short schedule, whether the number of kept dimensions held through the last tenth of the epochs;
 *     on a published one, whether its stopping rule was met
 * @param unseen the ids of objects that no trial shows. Their weights are zero, or else predicted from their features.
 * @param featureMap of a guided embedding, which extends it to new objects
 * @param settings all that decided the result, with those that were chosen automatically
 */
public record EmbeddingFit(
        Embedding embedding,
        List<Double> losses,
        boolean converged,
        List<Integer> unseen,
        Optional<FeatureMap> featureMap,
        Map<String, String> settings) {
    public EmbeddingFit {
        losses = List.copyOf(losses);
        unseen = List.copyOf(unseen);
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    }

    /** Returns the number of epochs that were run. */
    public int epochs() {
        return losses.size();
    }
}
