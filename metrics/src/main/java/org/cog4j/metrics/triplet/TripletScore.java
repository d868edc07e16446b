package org.cog4j.metrics.triplet;

import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Parallel;

/**
 * How well an embedding predicts odd-one-out choices. The similarity s of two objects is the inner product of their weights.
 *
 * @param accuracy the share of trials whose kept pair is the most similar. Tied pairs share the credit, so an embedding
 *     of zeros scores 1/3.
 * @param nll the mean of −ln p, where p is the softmax of the three similarities, taken at the kept pair
 */
public record TripletScore(double accuracy, double nll) {
    private static final int PIECE = 1 << 13;

    /**
     * Scores the trials, whose objects are found as by {@link Triplets#alignTo}.
     *
     * @throws InvalidInputException if there are no trials, or the embedding lacks one of their objects
     */
    public static TripletScore of(Embedding embedding, Triplets trials) {
        if (trials.size() == 0) {
            throw new InvalidInputException("there are no trials to score");
        }
        Triplets aligned = trials.alignTo(embedding.objects());
        double[][] x = Matrices.toArray(embedding.weights());
        double[] credits = new double[(aligned.size() - 1) / PIECE + 1];
        double[] surprises = new double[credits.length];
        Parallel.forEach(credits.length, piece -> {
            for (int trial = piece * PIECE; trial < Math.min(aligned.size(), (piece + 1L) * PIECE); trial++) {
                double kept = Vectors.dot(x[aligned.first(trial)], x[aligned.second(trial)]);
                double second = Vectors.dot(x[aligned.first(trial)], x[aligned.odd(trial)]);
                double third = Vectors.dot(x[aligned.second(trial)], x[aligned.odd(trial)]);
                credits[piece] += Choice.credit(kept, second, third);
                surprises[piece] += Choice.surprise(kept, second, third);
            }
        });
        double perTrial = (double) credits.length / aligned.size();
        return new TripletScore(Vectors.mean(credits) * perTrial, Vectors.mean(surprises) * perTrial);
    }
}
