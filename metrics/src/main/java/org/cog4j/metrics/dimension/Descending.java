package org.cog4j.metrics.dimension;

import java.util.Comparator;
import java.util.stream.IntStream;

final class Descending {
    private Descending() {}

    /** Returns the indices from the largest value to the smallest, with the earlier of equal ones first. */
    static int[] order(double[] values) {
        return IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -values[index]))
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
