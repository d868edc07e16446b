package org.cog4j.core.internal.cpu;

import java.util.Arrays;

/** softmax(Q·Kᵀ / √depth)·V for one head, a few queries at a time, so that the scores never leave the cache. */
record Attention(Kernels kernels, int tokens, int heads, int depth) {
    private static final int QUERIES = 48;

    /** Rows of scores are padded to whole vectors of any width. */
    private static final int LANES = 16;

    private static final Scratch<float[]> KEYS = Scratch.ofFloats();
    private static final Scratch<float[]> VALUES = Scratch.ofFloats();
    private static final Scratch<float[]> SCORES = Scratch.ofFloats();

    void apply(float[] x, int image, int head, float[] y) {
        int width = heads * depth;
        int padded = Ranges.ceilDiv(tokens, LANES) * LANES;
        int from = image * tokens * 3 * width + head * depth;
        int to = image * tokens * width + head * depth;
        int[] channels = Matrix.steps(depth, 1);
        int[] eachToken = Matrix.steps(tokens, 1);
        int[] tokenRows = Matrix.steps(tokens, 3 * width);

        Matrix keys = new Matrix(KEYS.atLeast(depth * padded), 0, Matrix.steps(depth, padded));
        Arrays.fill(keys.values(), 0, depth * padded, 0);
        new Matrix(x, from + width, channels).gatherInto(tokenRows, keys);
        Matrix values = new Matrix(VALUES.atLeast(tokens * depth), 0, Matrix.steps(tokens, depth));
        new Matrix(x, from + 2 * width, tokenRows).gatherInto(channels, values);

        RowLoops loops = kernels.rowLoops();
        int most = Math.max(QUERIES, kernels.efficientRows(depth));
        for (int first = 0; first < tokens; first += most) {
            int count = Math.min(most, tokens - first);
            Matrix queries = new Matrix(x, from + first * 3 * width, Matrix.steps(count, 3 * width));
            Matrix scores = new Matrix(SCORES.atLeast(count * padded), 0, Matrix.steps(count, padded));
            Matrix result = new Matrix(y, to + first * width, Matrix.steps(count, width));
            kernels.multiply(queries, channels, keys, scores, padded, false);
            exponentiate(loops, scores.values(), count, padded);
            kernels.multiply(scores, eachToken, values, result, depth, false);
            for (int row = 0; row < count; row++) {
                float total = loops.sum(scores.values(), scores.at(row), scores.at(row) + tokens);
                loops.rescale(y, 0, 1 / total, result.at(row), result.at(row) + depth);
            }
        }
    }

    private void exponentiate(RowLoops loops, float[] scores, int rows, int padded) {
        float scale = (float) (1 / Math.sqrt(depth));
        for (int at = 0; at < rows * padded; at += padded) {
            loops.rescale(scores, loops.max(scores, at, at + tokens), scale, at, at + padded);
        }
        kernels.exp(scores, scores, 0, rows * padded);
    }
}
