package org.cog4j.metrics.internal;

import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** Random orders and folds. */
public final class Shuffles {
    private Shuffles() {}

    /** Returns 0 to {@code count - 1} in a random order. */
    public static int[] order(int count, UniformRandomProvider random) {
        int[] order = new int[count];
        for (int i = 0; i < count; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    /** Returns the fold of each item. The folds' sizes differ by one at most. */
    public static int[] folds(int items, int folds, UniformRandomProvider random) {
        return IntStream.of(order(items, random)).map(place -> place % folds).toArray();
    }
}
