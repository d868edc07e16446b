package org.cog4j.metrics.dimension;

import java.util.Arrays;
import java.util.Collections;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.DimensionRatings;
import org.cog4j.core.triplet.DimensionRatings.Kind;
import org.cog4j.core.triplet.Embedding;

/** How much of an embedding is visual, semantic, mixed or unclear, by people's ratings of its dimensions. Immutable. */
public final class RatingSummary {
    private final DimensionRatings ratings;
    private final double[] weights;

    private RatingSummary(DimensionRatings ratings, double[] weights) {
        if (ratings.kinds().size() != weights.length) {
            throw new InvalidInputException("there are ratings of "
                    + ratings.kinds().size() + " dimensions, but the embedding has " + weights.length);
        }
        this.ratings = ratings;
        this.weights = weights;
    }

    /**
     * Weighs each dimension by its {@linkplain Embedding#importance importance}.
     *
     * @throws InvalidInputException unless there is a rating for each dimension
     */
    public static RatingSummary of(DimensionRatings ratings, Embedding embedding) {
        return new RatingSummary(ratings, embedding.importance());
    }

    /** As {@link #of(DimensionRatings, Embedding)}, but weighs each dimension by the choices that it decides. */
    public static RatingSummary of(DimensionRatings ratings, Jackknife choices) {
        return new RatingSummary(ratings, choices.shares());
    }

    /** Returns how many dimensions are of a kind. */
    public int count(Kind kind) {
        return Collections.frequency(ratings.kinds(), kind);
    }

    /** Returns a kind's share of the whole weight, or NaN for an embedding of zeros. */
    public double share(Kind kind) {
        return IntStream.range(0, weights.length)
                        .filter(dimension -> ratings.kinds().get(dimension) == kind)
                        .mapToDouble(dimension -> weights[dimension])
                        .sum()
                / Arrays.stream(weights).sum();
    }
}
