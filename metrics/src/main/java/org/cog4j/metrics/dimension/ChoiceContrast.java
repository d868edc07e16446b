package org.cog4j.metrics.dimension;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Order;
import org.cog4j.core.triplet.Triplets;

/**
 * Finds the trials that best illustrate where two embeddings agree and differ. Each embedding ranks the trials by the
 * probability that it gives their choices, and equal probabilities share their mean rank. A triple is listed once.
 * Immutable.
 */
public final class ChoiceContrast {
    private final Jackknife reference;
    private final Jackknife candidate;
    private final double[] referenceRanks;
    private final double[] candidateRanks;

    private ChoiceContrast(Jackknife reference, Jackknife candidate) {
        this.reference = reference;
        this.candidate = candidate;
        referenceRanks = ranks(reference);
        candidateRanks = ranks(candidate);
    }

    /** Ranks the trials, at a cost of trials × (dimensions + log trials). */
    public static ChoiceContrast of(DimensionMatching embeddings, Triplets trials) {
        Jackknife reference = Jackknife.of(embeddings.reference(), trials);
        return new ChoiceContrast(reference, Jackknife.of(embeddings.candidate(), reference.trials()));
    }

    public Jackknife reference() {
        return reference;
    }

    public Jackknife candidate() {
        return candidate;
    }

    /** Returns the indices of up to {@code count} trials whose choice both expect: those of the highest rank sum. */
    public List<Integer> agreements(int count) {
        return highest(count, trial -> referenceRanks[trial] + candidateRanks[trial]);
    }

    /** As {@link #agreements}, for choices that only the reference expects: those of the highest rank difference. */
    public List<Integer> disagreements(int count) {
        return highest(count, trial -> referenceRanks[trial] - candidateRanks[trial]);
    }

    private List<Integer> highest(int count, IntToDoubleFunction score) {
        double[] scores = new double[referenceRanks.length];
        Arrays.setAll(scores, score);
        Set<Long> listed = new HashSet<>();
        return IntStream.of(Order.descending(scores).indices())
                .filter(trial -> listed.add(reference.trials().triple(trial)))
                .limit(count)
                .boxed()
                .toList();
    }

    private static double[] ranks(Jackknife embedding) {
        double[] probabilities = new double[embedding.trials().size()];
        Arrays.setAll(probabilities, embedding::probability);
        return Order.ascending(probabilities).ranks();
    }
}
