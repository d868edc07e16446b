package org.cog4j.core.internal.cpu;

import java.util.function.ObjIntConsumer;

/** Sums a weight gradient over groups of images. Their number follows from sizes alone, never from the threads. */
final class PartialSums {
    private static final int MOST_GROUPS = 8;
    private static final int MOST_FLOATS = 1 << 23;

    /** A group's own sum must be worth the traffic to and from memory. */
    private static final int FEWEST_TERMS = 256;

    private static final Scratch<float[][]> SUMS = new Scratch<>(count -> new float[count][0]);

    private PartialSums() {}

    static int groups(int images, int termsPerImage, int size) {
        long worthwhile = Math.min((long) images * termsPerImage / FEWEST_TERMS, MOST_FLOATS / Math.max(1, size));
        return Integer.highestOneBit((int) Math.max(1, Math.min(Math.min(MOST_GROUPS, images), worthwhile)));
    }

    /** Has each group set the first {@code size} values of an array, and returns an array that starts with their sum. */
    static float[] of(int groups, int size, ObjIntConsumer<float[]> group) {
        float[][] sums = SUMS.atLeast(MOST_GROUPS);
        Ranges.share(groups, i -> {
            sums[i] = sums[i].length < size ? new float[size] : sums[i];
            group.accept(sums[i], i);
        });
        Ranges.forEach(size, groups, (from, to) -> {
            for (int i = 1; i < groups; i++) {
                Elements.add(sums[0], sums[i], sums[0], from, to);
            }
        });
        return sums[0];
    }
}
