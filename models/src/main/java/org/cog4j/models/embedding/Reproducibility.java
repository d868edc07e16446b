package org.cog4j.models.embedding;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.metrics.dimension.DimensionPair;

/**
 * How well each dimension of several fits recurs in the others (Mahner et al.). The objects are split in two at random. A
 * dimension's partner in another fit is chosen on one half, and the pair's Pearson r is taken on the other. Its score is
 * tanh(mean atanh r) over the other fits.
 *
 * @param scores for each fit, those of its dimensions
 */
public record Reproducibility(List<List<Double>> scores) {
    private static final int FEWEST_OBJECTS = 6;

    /** Keeps atanh finite. */
    private static final double HIGHEST_R = 1 - 1e-9;

    public Reproducibility {
        scores = scores.stream().map(List::copyOf).toList();
    }

    /**
     * Compares embeddings, whose objects are matched by label.
     *
     * @throws InvalidInputException unless there are two or more, of the same six or more objects
     */
    public static Reproducibility of(List<Embedding> embeddings, Seed seed) {
        Labels objects =
                embeddings.isEmpty() ? Labels.positional(0) : embeddings.get(0).objects();
        requireEnough(embeddings.size(), objects.size());
        int[] order = new PermutationSampler(seed.generator(), objects.size(), objects.size()).sample();
        List<Embedding> choosing = select(embeddings, objects, Arrays.copyOf(order, order.length / 2));
        List<Embedding> scoring =
                select(embeddings, objects, Arrays.copyOfRange(order, order.length / 2, order.length));
        return new Reproducibility(IntStream.range(0, embeddings.size())
                .mapToObj(fit -> score(fit, choosing, scoring))
                .toList());
    }

    static void requireEnough(int fits, int objects) {
        if (fits < 2 || objects < FEWEST_OBJECTS) {
            throw new InvalidInputException("reproducibility needs at least 2 fits of at least " + FEWEST_OBJECTS
                    + " objects, not " + fits + " of " + objects);
        }
    }

    private static List<Embedding> select(List<Embedding> embeddings, Labels objects, int[] half) {
        return embeddings.stream()
                .map(each -> each.alignTo(objects).selectObjects(half))
                .toList();
    }

    private static List<Double> score(int fit, List<Embedding> choosing, List<Embedding> scoring) {
        double[] sums = new double[choosing.get(fit).dimensions()];
        for (int other = 0; other < choosing.size(); other++) {
            if (other != fit) {
                DimensionMatching heldOut = DimensionMatching.of(scoring.get(fit), scoring.get(other));
                for (DimensionPair pair : DimensionMatching.of(choosing.get(fit), choosing.get(other))
                        .withReuse()) {
                    double r = HIGHEST_R * heldOut.r(pair.reference(), pair.candidate());
                    sums[pair.reference()] += Math.log((1 + r) / (1 - r)) / 2;
                }
            }
        }
        return Arrays.stream(sums)
                .mapToObj(sum -> Math.tanh(sum / (choosing.size() - 1)))
                .toList();
    }

    /** Returns a fit's mean score. */
    public double mean(int fit) {
        return scores.get(fit).stream().mapToDouble(score -> score).average().orElseThrow();
    }

    /** Returns the index of the fit with the highest mean, the earliest of any that tie. */
    public int best() {
        return IntStream.range(0, scores.size())
                .boxed()
                .max(Comparator.comparingDouble(this::mean))
                .orElseThrow();
    }
}
