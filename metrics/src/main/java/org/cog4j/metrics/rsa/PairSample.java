package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * The retained pairs among some conditions, each of which may have been drawn several times. A pair is held once, with
 * the product of its conditions' copies as its weight. A condition and its own copy make no pair.
 */
final class PairSample {
    static final int FEWEST_CONDITIONS = 3;

    private final RetainedPairs retained;
    private final int[] copies;
    private final int[] conditions;
    /** Among the retained pairs; null for all. */
    private final int @Nullable [] indices;
    /** Null where all are 1. */
    private final double @Nullable [] weights;

    private final double total;

    /** The pairs row by row: row i runs from {@code starts[i]}, and {@code partners} has each pair's column. */
    @SuppressWarnings("ArrayRecordComponent")
    record Graph(int[] starts, int[] partners) {}

    /** Takes how often each of the data's conditions was drawn. */
    PairSample(RetainedPairs retained, int[] copies) {
        this.retained = retained;
        this.copies = copies;
        this.conditions = Draw.present(copies);
        boolean repeats = IntStream.of(copies).anyMatch(count -> count > 1);
        if (!repeats && conditions.length == copies.length) {
            indices = null;
            weights = null;
            total = retained.count();
            return;
        }
        // One spare place, since every pair is written before it is known to count.
        int[] found = new int[(int) ((long) conditions.length * (conditions.length - 1) / 2) + 1];
        double[] times = new double[found.length];
        int size = 0;
        long sum = 0;
        boolean complete = retained.isComplete();
        for (int i = 0, pair = 0, kept = 0; i < copies.length; i++) {
            if (complete && copies[i] == 0) {
                kept += copies.length - 1 - i;
                continue;
            }
            for (int j = i + 1; j < copies.length; j++, pair++) {
                if (complete || !retained.lacks(pair)) {
                    int weight = copies[i] * copies[j];
                    found[size] = kept++;
                    times[size] = weight;
                    size += -weight >>> 31;
                    sum += weight;
                }
            }
        }
        indices = Arrays.copyOf(found, size);
        weights = repeats ? Arrays.copyOf(times, size) : null;
        total = (double) sum;
    }

    RetainedPairs retained() {
        return retained;
    }

    /** Returns the same pairs, each with a weight of 1. */
    PairSample once() {
        return new PairSample(
                retained, IntStream.of(copies).map(count -> Math.min(1, count)).toArray());
    }

    /** Returns the number of different conditions. */
    int conditions() {
        return conditions.length;
    }

    /** Returns the index in the data of this sample's condition {@code i}. */
    int condition(int i) {
        return conditions[i];
    }

    int copies(int i) {
        return copies[conditions[i]];
    }

    /** Returns the number of different pairs. */
    int size() {
        return indices == null ? retained.count() : indices.length;
    }

    /** Returns the number of pairs, copies included. */
    double total() {
        return total;
    }

    boolean isWhole() {
        return indices == null;
    }

    boolean isWeighted() {
        return weights != null;
    }

    boolean suffices() {
        return conditions.length >= FEWEST_CONDITIONS && size() >= RetainedPairs.FEWEST;
    }

    /** Returns the index among the retained pairs of this sample's pair {@code k}. */
    int index(int k) {
        return indices == null ? k : indices[k];
    }

    double weight(int k) {
        return weights == null ? 1 : weights[k];
    }

    /** Returns a new array with this sample's part of the values at all retained pairs. */
    double[] pick(double[] all) {
        double[] picked = new double[size()];
        for (int k = 0; k < picked.length; k++) {
            picked[k] = all[index(k)];
        }
        return picked;
    }

    /** Multiplies by the weights. Where all are 1, it returns the same array. */
    double[] weigh(double[] values) {
        if (weights == null) {
            return values;
        }
        double[] weighted = new double[values.length];
        for (int k = 0; k < weighted.length; k++) {
            weighted[k] = weights[k] * values[k];
        }
        return weighted;
    }

    double mean(double[] values) {
        if (weights != null) {
            return Vectors.dot(weights, values) / total;
        }
        double even = 0;
        double odd = values.length % 2 == 0 ? 0 : values[values.length - 1];
        for (int k = 0; k < values.length - 1; k += 2) {
            even += values[k];
            odd += values[k + 1];
        }
        return (even + odd) / total;
    }

    Graph graph() {
        int[] starts = new int[conditions.length + 1];
        int[] partners = new int[size()];
        boolean complete = retained.isComplete();
        for (int i = 0, k = 0; i < conditions.length; i++) {
            long row = conditions[i];
            int before = (int) (row * (2L * copies.length - row - 1) / 2 - row - 1);
            for (int j = i + 1; j < conditions.length; j++) {
                if (complete || !retained.lacks(before + conditions[j])) {
                    partners[k++] = j;
                }
            }
            starts[i + 1] = k;
        }
        return new Graph(starts, partners);
    }
}
