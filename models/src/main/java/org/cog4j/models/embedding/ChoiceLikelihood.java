package org.cog4j.models.embedding;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.cog4j.core.matrix.FloatRows;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Parallel;

/**
 * The choice model that all embeddings share, on one batch at a time. With sᵢⱼ = xᵢ·xⱼ, object k is odd with probability
 * p(i,j|k) = exp sᵢⱼ / (exp sᵢⱼ + exp sᵢₖ + exp sⱼₖ).
 */
final class ChoiceLikelihood {
    /** The rows of so many trials stay in cache from their similarities to their gradient. */
    private static final int PIECE = 32;

    private static final int MOST_PARTS = 8;

    /** A pair that is so much less similar than another has no weight in single precision. */
    private static final float NEGLIGIBLE = -20;

    private final Choices choices;
    private final Grid x;

    /** A batch is cut into parts by its size alone. Each has a gradient of its own, and so needs no lock. */
    private final Grid[] gradients;

    ChoiceLikelihood(Choices choices, Grid x, int batchSize) {
        this.choices = choices;
        this.x = x;
        // A part is worth its gradient once it has about a trial for each row.
        gradients = new Grid[Integer.highestOneBit(Plan.clamp(batchSize / (x.rows + 64.0), 1, MOST_PARTS))];
        Arrays.setAll(gradients, part -> x.blank());
    }

    /** Returns the gradient by X of the last batch's mean −ln p. The caller clears it before the next batch. */
    Grid gradient() {
        return gradients[0];
    }

    /** Takes a batch, and returns the sum of its −ln p. */
    double score(int size, IntUnaryOperator trialAt) {
        int parts = gradients.length;
        double[] losses = new double[parts];
        Parallel.forEach(parts, part -> {
            Piece piece = new Piece();
            int end = (int) ((part + 1L) * size / parts);
            double loss = 0;
            for (int from = (int) ((long) part * size / parts); from < end; from += PIECE) {
                piece.gather(from, Math.min(PIECE, end - from), trialAt);
                piece.compare();
                loss += piece.choose(size);
                piece.pull(gradients[part]);
            }
            losses[part] = loss;
        });
        if (parts > 1) {
            x.forEachBlock(block -> {
                for (int part = 1; part < parts; part++) {
                    Loops.addScaled(1, gradients[part].blocks[block], gradient().blocks[block]);
                    gradients[part].clear(block);
                }
            });
        }
        return Arrays.stream(losses).sum();
    }

    /** A few trials. Each stage runs over all of them, so that their waits for memory overlap. */
    private final class Piece {
        /** For each trial, the rows i, j and k. */
        private final int[] rows = new int[3 * PIECE];

        /** For each trial, sᵢⱼ, sᵢₖ and sⱼₖ, and later the derivatives of the batch's mean loss by them. */
        private final float[] pairs = new float[3 * PIECE];

        private final float[] products = FloatRows.roomForProducts();
        private int end;

        void gather(int from, int count, IntUnaryOperator trialAt) {
            Triplets trials = choices.trials;
            end = 3 * count;
            for (int t = 0; t < count; t++) {
                rows[3 * t] = trialAt.applyAsInt(from + t);
            }
            for (int at = 0; at < end; at += 3) {
                int trial = rows[at];
                rows[at] = choices.rowOf[trials.first(trial)];
                rows[at + 1] = choices.rowOf[trials.second(trial)];
                rows[at + 2] = choices.rowOf[trials.odd(trial)];
            }
        }

        void compare() {
            for (int at = 0; at < end; at += 3) {
                int i = rows[at];
                int j = rows[at + 1];
                int k = rows[at + 2];
                FloatRows.pairProducts(
                        x.holding(i),
                        x.startOf(i),
                        x.holding(j),
                        x.startOf(j),
                        x.holding(k),
                        x.startOf(k),
                        x.columns,
                        products);
                pairs[at] = products[0];
                pairs[at + 1] = products[1];
                pairs[at + 2] = products[2];
            }
        }

        /** Returns the sum of −ln p. The denominators lie between 1 and 3, so their product needs only one logarithm. */
        double choose(int batchSize) {
            double shortfalls = 0;
            for (int at = 0; at < end; at += 3) {
                float largest = Math.max(pairs[at], Math.max(pairs[at + 1], pairs[at + 2]));
                shortfalls += largest - pairs[at];
                pairs[at] -= largest;
                pairs[at + 1] -= largest;
                pairs[at + 2] -= largest;
            }
            Loops.raiseTo(NEGLIGIBLE, pairs);
            Loops.exp(pairs, pairs);
            double denominators = 1;
            for (int at = 0; at < end; at += 3) {
                float total = pairs[at] + pairs[at + 1] + pairs[at + 2];
                denominators *= total;
                float scale = 1 / (total * batchSize);
                pairs[at] = -(pairs[at + 1] + pairs[at + 2]) * scale;
                pairs[at + 1] *= scale;
                pairs[at + 2] *= scale;
            }
            return Math.log(denominators) + shortfalls;
        }

        /** ∂/∂xᵢ = ∂/∂sᵢⱼ · xⱼ + ∂/∂sᵢₖ · xₖ, and likewise for j and k. */
        void pull(Grid gradient) {
            for (int at = 0; at < end; at += 3) {
                pull(gradient, rows[at], pairs[at], rows[at + 1], pairs[at + 1], rows[at + 2]);
                pull(gradient, rows[at + 1], pairs[at], rows[at], pairs[at + 2], rows[at + 2]);
                pull(gradient, rows[at + 2], pairs[at + 1], rows[at], pairs[at + 2], rows[at + 1]);
            }
        }

        private void pull(Grid gradient, int i, float byIj, int j, float byIk, int k) {
            FloatRows.addTwo(
                    gradient.holding(i),
                    x.startOf(i),
                    byIj,
                    x.holding(j),
                    x.startOf(j),
                    byIk,
                    x.holding(k),
                    x.startOf(k),
                    x.columns);
        }
    }
}
