package org.cog4j.metrics.rsa;

import java.util.Arrays;

/** The indices of some numbers in ascending order, found in linear time. The JDK sorts only the numbers themselves. */
final class RadixSort {
    private static final int BITS = 11;
    private static final int DIGITS = 1 << BITS;

    private long[] keys;
    private int[] indices;

    RadixSort(double[] values) {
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

    int indexAt(int position) {
        return indices[position];
    }

    boolean tiesWithPrevious(int position) {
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
