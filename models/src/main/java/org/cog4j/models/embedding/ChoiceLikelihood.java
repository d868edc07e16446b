package org.cog4j.models.embedding;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Parallel;

/**
 * The choice model that all embeddings share, on one batch at a time. With sᵢⱼ = xᵢ·xⱼ, object k is odd with probability
 * p(i,j|k) = exp sᵢⱼ / (exp sᵢⱼ + exp sᵢₖ + exp sⱼₖ).
 */
final class ChoiceLikelihood {
    private static final int PIECE = 64;

    private final Choices choices;

    /** For each trial, the rows i, j and k. */
    private final int[] rows;

    /** For each trial, the derivatives of the batch's mean loss by sⱼₖ, sᵢₖ and sᵢⱼ: by the pair that leaves each row out. */
    private final float[] slopes;

    private final double[] losses;
    private int size;

    ChoiceLikelihood(Choices choices, int largestBatch) {
        this.choices = choices;
        rows = new int[3 * largestBatch];
        slopes = new float[3 * largestBatch];
        losses = new double[pieces(largestBatch)];
    }

    private static int pieces(int trials) {
        return (trials + PIECE - 1) / PIECE;
    }

    /** Takes a batch, and returns the sum of its −ln p. */
    double score(Grid x, int batchSize, IntUnaryOperator trialAt) {
        size = batchSize;
        Parallel.forEach(pieces(size), piece -> {
            int from = piece * PIECE;
            int to = Math.min(size, from + PIECE);
            gather(from, to, trialAt);
            double loss = 0;
            for (int trial = from; trial < to; trial++) {
                loss += score(x, 3 * trial);
            }
            losses[piece] = loss;
        });
        return Arrays.stream(losses, 0, pieces(size)).sum();
    }

    /** Finds all places before it reads any, so that the waits for memory overlap. */
    private void gather(int from, int to, IntUnaryOperator trialAt) {
        Triplets trials = choices.trials;
        for (int t = from; t < to; t++) {
            rows[3 * t] = trialAt.applyAsInt(t);
        }
        for (int t = from; t < to; t++) {
            int trial = rows[3 * t];
            rows[3 * t] = choices.rowOf[trials.first(trial)];
            rows[3 * t + 1] = choices.rowOf[trials.second(trial)];
            rows[3 * t + 2] = choices.rowOf[trials.odd(trial)];
        }
    }

    private double score(Grid x, int at) {
        float[] xi = x.blocks[x.blockOf(rows[at])];
        float[] xj = x.blocks[x.blockOf(rows[at + 1])];
        float[] xk = x.blocks[x.blockOf(rows[at + 2])];
        int i = x.startOf(rows[at]);
        int j = x.startOf(rows[at + 1]);
        int k = x.startOf(rows[at + 2]);
        float sij = 0;
        float sik = 0;
        float sjk = 0;
        for (int d = 0; d < x.columns; d++) {
            sij += xi[i + d] * xj[j + d];
            sik += xi[i + d] * xk[k + d];
            sjk += xj[j + d] * xk[k + d];
        }
        double largest = Math.max(sij, Math.max(sik, sjk));
        double eij = Math.exp(sij - largest);
        double eik = Math.exp(sik - largest);
        double ejk = Math.exp(sjk - largest);
        double total = eij + eik + ejk;
        double scale = 1 / (total * size);
        slopes[at] = (float) (ejk * scale);
        slopes[at + 1] = (float) (eik * scale);
        slopes[at + 2] = (float) (-(eik + ejk) * scale);
        return Math.log(total) + largest - sij;
    }

    /** Sets the gradient of the last batch's mean loss. Each entry is summed in the order of the trials. */
    void differentiate(Grid x, Grid gradient) {
        gradient.forEachSpan((from, to) -> {
            for (int block = from; block < to; block++) {
                Arrays.fill(gradient.blocks[block], 0);
            }
            for (int at = 0; at < 3 * size; at += 3) {
                for (int own = 0; own < 3; own++) {
                    int block = x.blockOf(rows[at + own]);
                    if (block >= from && block < to) {
                        pull(x, gradient, at + own, at + (own + 1) % 3, at + (own + 2) % 3);
                    }
                }
            }
        });
    }

    /** ∂/∂xᵢ = ∂/∂sᵢⱼ · xⱼ + ∂/∂sᵢₖ · xₖ, for any naming of a trial's three objects. */
    private void pull(Grid x, Grid gradient, int own, int second, int third) {
        float[] gi = gradient.blocks[x.blockOf(rows[own])];
        float[] xj = x.blocks[x.blockOf(rows[second])];
        float[] xk = x.blocks[x.blockOf(rows[third])];
        int i = x.startOf(rows[own]);
        int j = x.startOf(rows[second]);
        int k = x.startOf(rows[third]);
        float byIj = slopes[third];
        float byIk = slopes[second];
        for (int d = 0; d < x.columns; d++) {
            gi[i + d] += byIj * xj[j + d] + byIk * xk[k + d];
        }
    }
}
