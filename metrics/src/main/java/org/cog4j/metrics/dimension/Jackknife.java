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
        Omissions omissions = new Omissions();
        omissions.measure(trial);
        return omissions.whole;
    }

    /** Returns each dimension's relevance to a trial. */
    public double[] relevance(int trial) {
        return new Omissions().measure(trial);
    }

    /** Room to leave out each dimension of one trial after another. */
    private final class Omissions {
        private final int dimensions = weights[0].length;

        /** How much more similar than the kept pair another is, without each dimension and then with all. Whole vectors. */
        private final double[] second = new double[dimensions / 8 * 8 + 8];

        private final double[] third = new double[second.length];
        private final double[] relevance = new double[dimensions];
        private double whole;

        double[] measure(int trial) {
            double[] a = weights[trials.first(trial)];
            double[] b = weights[trials.second(trial)];
            double[] odd = weights[trials.odd(trial)];
            double kept = Vectors.dot(a, b);
            leads(a, b, odd, Vectors.dot(a, odd) - kept, second);
            leads(b, a, odd, Vectors.dot(b, odd) - kept, third);
            Vectors.exp(second);
            Vectors.exp(third);
            whole = 1 / (1 + second[dimensions] + third[dimensions]);
            changes(whole, second, third, relevance);
            return relevance;
        }
    }

    private static void leads(double[] shared, double[] kept, double[] odd, double lead, double[] leads) {
        for (int d = 0; d < shared.length; d++) {
            leads[d] = lead - shared[d] * (odd[d] - kept[d]);
        }
        Arrays.fill(leads, shared.length, leads.length, lead);
    }

    private static void changes(double whole, double[] second, double[] third, double[] changes) {
        for (int d = 0; d < changes.length; d++) {
            changes[d] = Math.abs(whole - 1 / (1 + second[d] + third[d]));
        }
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
            Omissions omissions = new Omissions();
            for (int trial = piece * PIECE; trial < Math.min(trials.size(), (piece + 1L) * PIECE); trial++) {
                award(omissions.measure(trial), wins[piece]);
            }
        });
        double[] shares = new double[weights[0].length];
        Arrays.stream(wins).forEach(part -> Vectors.addScaled(part, 1.0 / trials.size(), shares));
        return shares;
    }

    private static void award(double[] relevance, double[] wins) {
        int best = 0;
        int tied = 0;
        double most = relevance[0];
        for (int d = 0; d < relevance.length; d++) {
            if (relevance[d] > most) {
                most = relevance[d];
                best = d;
                tied = 1;
            } else if (relevance[d] == most) {
                tied++;
            }
        }
        for (int d = best, left = tied; left > 0; d++) {
            if (relevance[d] == most) {
                wins[d] += 1.0 / tied;
                left--;
            }
        }
    }
}
