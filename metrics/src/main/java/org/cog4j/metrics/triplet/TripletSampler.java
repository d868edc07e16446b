package org.cog4j.metrics.triplet;

import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Triplets;

/** Lets a model play the odd-one-out game. Two objects are as similar as the inner product of their features. */
public enum TripletSampler {
    /** Keeps the most similar pair, and one at random of any that tie. */
    MOST_SIMILAR,
    /** Keeps a pair with the probability that the softmax of the three similarities gives it. */
    SOFTMAX;

    /** For more objects, a table of all similarities would pass 200 MB. */
    private static final int MOST_TABULATED = 5000;

    private interface Similarity {
        double of(int first, int second);
    }

    /**
     * Draws trials of three different objects, uniformly. Trial i depends only on the seed and i, so a triple may recur.
     *
     * @throws InvalidInputException if there are under three objects, or a feature is not finite
     */
    public Triplets sample(Patterns features, int count, Seed seed) {
        int objects = features.requireFinite().rows();
        if (objects < 3 || count < 1) {
            throw new InvalidInputException(
                    "sampling needs at least 3 objects and a count of at least 1, not " + objects + " and " + count);
        }
        Similarity similarity = similarity(features);
        return Triplets.generate(features.labels(), count, (trial, ids) -> {
            UniformRandomProvider random = seed.derive(trial).generator();
            int a;
            int b;
            int c;
            do {
                a = random.nextInt(objects);
                b = random.nextInt(objects);
                c = random.nextInt(objects);
            } while (a == b || a == c || b == c);
            // The three come in random order, so favouring the earlier of tied pairs favours no object.
            double withoutC = similarity.of(a, b) + noise(random);
            double withoutB = similarity.of(a, c) + noise(random);
            double withoutA = similarity.of(b, c) + noise(random);
            int odd = withoutC >= withoutB && withoutC >= withoutA ? c : withoutB >= withoutA ? b : a;
            ids[0] = odd == a ? b : a;
            ids[1] = odd == c ? b : c;
            ids[2] = odd;
        });
    }

    /** The greatest of some values, each with Gumbel noise, is a draw from their softmax. */
    private double noise(UniformRandomProvider random) {
        return this == SOFTMAX ? -Math.log(-Math.log(random.nextDouble())) : 0;
    }

    private static Similarity similarity(Patterns features) {
        if (features.rows() <= MOST_TABULATED) {
            double[][] table = Matrices.gram(features);
            return (first, second) -> table[first][second];
        }
        double[][] rows = Matrices.toArray(features);
        return (first, second) -> Vectors.dot(rows[first], rows[second]);
    }
}
