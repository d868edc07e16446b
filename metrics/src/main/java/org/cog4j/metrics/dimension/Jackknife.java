package org.cog4j.metrics.dimension;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Parallel;

/**
 * Which dimension decides each odd-one-out choice. With p the probability that the embedding gives the choice, the
 * relevance of a dimension is |p − p without it|. Mean weights are used, where Mahner et al. draw them. Immutable.
 */
public final class Jackknife {
    private static final int PIECE = 1 << 12;

    private final double[][] weights;
    private final Triplets trials;

    private Jackknife(double[][] weights, Triplets trials) {
        this.weights = weights;
        this.trials = trials;
    }

    /**
     * Prepares to explain the trials, whose objects are found as by {@link Triplets#alignTo}.
     *
     * @throws InvalidInputException if there are no trials, or the embedding lacks one of their objects
     */
    public static Jackknife of(Embedding embedding, Triplets trials) {
        if (trials.size() == 0) {
            throw new InvalidInputException("there are no trials to explain");
        }
        return new Jackknife(Matrices.toArray(embedding.weights()), trials.alignTo(embedding.objects()));
    }

    /** Returns the trials, with ids that index the embedding's objects. */
    public Triplets trials() {
        return trials;
    }

    /** Returns the probability of a trial's choice: the softmax of the three similarities, at the kept pair. */
    public double probability(int trial) {
        double[] a = weights[trials.first(trial)];
        double[] b = weights[trials.second(trial)];
        double[] odd = weights[trials.odd(trial)];
        return probability(Vectors.dot(a, b), Vectors.dot(a, odd), Vectors.dot(b, odd));
    }

    private static double probability(double kept, double second, double third) {
        return 1 / (1 + Math.exp(second - kept) + Math.exp(third - kept));
    }

    /** Returns each dimension's relevance to a trial. */
    public double[] relevance(int trial) {
        double[] a = weights[trials.first(trial)];
        double[] b = weights[trials.second(trial)];
        double[] odd = weights[trials.odd(trial)];
        double kept = Vectors.dot(a, b);
        double second = Vectors.dot(a, odd);
        double third = Vectors.dot(b, odd);
        double whole = probability(kept, second, third);
        double[] relevance = new double[a.length];
        for (int d = 0; d < a.length; d++) {
            double ab = a[d] * b[d];
            double ao = a[d] * odd[d];
            double bo = b[d] * odd[d];
            // Most dimensions of a sparse embedding add nothing to any of the three pairs.
            if (ab != 0 || ao != 0 || bo != 0) {
                relevance[d] = Math.abs(whole - probability(kept - ab, second - ao, third - bo));
            }
        }
        return relevance;
    }

    /** Returns the most relevant dimension of a trial, and the earliest of any that tie. */
    public int decisive(int trial) {
        double[] relevance = relevance(trial);
        return IntStream.range(0, relevance.length)
                .reduce((best, d) -> relevance[d] > relevance[best] ? d : best)
                .orElseThrow();
    }

    /**
     * Returns the share of the trials in which each dimension is the most relevant. Dimensions that tie share a trial. It
     * costs two exponentials for each trial and dimension.
     */
    public double[] shares() {
        double[][] wins = new double[(trials.size() - 1) / PIECE + 1][weights[0].length];
        Parallel.forEach(wins.length, piece -> {
            for (int trial = piece * PIECE; trial < Math.min(trials.size(), (piece + 1L) * PIECE); trial++) {
                award(relevance(trial), wins[piece]);
            }
        });
        double[] shares = new double[weights[0].length];
        Arrays.stream(wins).forEach(part -> Vectors.addScaled(part, 1.0 / trials.size(), shares));
        return shares;
    }

    private static void award(double[] relevance, double[] wins) {
        double most = 0;
        int tied = 0;
        for (double value : relevance) {
            if (value > most) {
                most = value;
                tied = 0;
            }
            tied += value == most ? 1 : 0;
        }
        for (int d = 0; d < wins.length; d++) {
            wins[d] += relevance[d] == most ? 1.0 / tied : 0;
        }
    }
}
