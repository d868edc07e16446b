package org.cog4j.core.matrix;

import java.util.Arrays;

/**
 * The indices of some numbers in order, with the earlier of equal ones first. A radix sort finds them in linear time; the JDK
 * sorts only the numbers themselves. None may be NaN. Immutable.
 */
public final class Order {
    private static final int BITS = 11;
    private static final int DIGITS = 1 << BITS;

    private long[] keys;
    private int[] indices;

    private Order(double[] values) {
        int size = values.length;
        keys = new long[size];
        indices = new int[size];
        long varying = 0;
        for (int i = 0; i < size; i++) {
            keys[i] = key(values[i]);
            indices[i] = i;
            varying |= keys[i] ^ keys[0];
        }
        long[] spareKeys = new long[size];
        int[] spareIndices = new int[size];
        int[] next = new int[DIGITS + 1];
        // Ranks and single-precision numbers end in many zeros, which need no sorting.
        for (int shift = Long.numberOfTrailingZeros(varying); shift < Long.SIZE; shift += BITS) {
            if (findStarts(shift, next)) {
                long[] oldKeys = keys;
                int[] oldIndices = indices;
                distribute(shift, next, spareKeys, spareIndices);
                spareKeys = oldKeys;
                spareIndices = oldIndices;
            }
        }
    }

    public static Order ascending(double[] values) {
        return new Order(values);
    }

    public static Order descending(double[] values) {
        return new Order(Arrays.stream(values).map(value -> -value).toArray());
    }

    public int[] indices() {
        return indices.clone();
    }

    /** Returns each number's place, from 1. Equal ones share the mean of their places. */
    public double[] ranks() {
        double[] ranks = new double[indices.length];
        for (int first = 0, end = 1; first < ranks.length; end++) {
            if (end == ranks.length || !tiesWithPrevious(end)) {
                for (int position = first; position < end; position++) {
                    ranks[indices[position]] = (first + 1.0 + end) / 2;
                }
                first = end;
            }
        }
        return ranks;
    }

    public int indexAt(int position) {
        return indices[position];
    }

    public boolean tiesWithPrevious(int position) {
        return keys[position] == keys[position - 1];
    }

    /** Returns bits whose unsigned order is that of the numbers. −0 gives the same as 0. */
    private static long key(double value) {
        long bits = Double.doubleToRawLongBits(value);
        long sign = bits >> 63;
        return (bits ^ (sign | Long.MIN_VALUE)) - sign;
    }

    private static int digit(long key, int shift) {
        return (int) (key >>> shift) & (DIGITS - 1);
    }

    /** Finds where each digit's keys will start, or returns false if all have the same digit. */
    private boolean findStarts(int shift, int[] starts) {
        Arrays.fill(starts, 0);
        for (long key : keys) {
            starts[digit(key, shift) + 1]++;
        }
        boolean differ = starts[digit(keys[0], shift) + 1] < keys.length;
        for (int digit = 0; digit < DIGITS; digit++) {
            starts[digit + 1] += starts[digit];
        }
        return differ;
    }

    private void distribute(int shift, int[] next, long[] newKeys, int[] newIndices) {
        for (int i = 0; i < keys.length; i++) {
            int position = next[digit(keys[i], shift)]++;
            newKeys[position] = keys[i];
            newIndices[position] = indices[i];
        }
        keys = newKeys;
        indices = newIndices;
    }
}
