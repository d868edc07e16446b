package org.cog4j.metrics.dimension;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Order;
import org.cog4j.core.triplet.Embedding;

/** The objects that show what a dimension means. */
public final class TopObjects {
    private TopObjects() {}

    /**
     * Returns the ids of up to {@code count} objects, from the highest weight down, and the earlier of equal ones first.
     * Objects at the dimension's lowest weight, as most of a sparse one's are, say nothing about it and are left out.
     *
     * @throws org.cog4j.core.io.InvalidInputException if there is no such dimension
     */
    public static List<Integer> of(Embedding embedding, int dimension, int count) {
        double[] weights = embedding.selectDimensions(dimension).dimension(0);
        int[] order = Order.descending(weights).indices();
        return IntStream.of(order)
                .filter(object -> weights[object] > weights[order[order.length - 1]])
                .limit(count)
                .boxed()
                .toList();
    }
}
