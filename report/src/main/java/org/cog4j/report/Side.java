package org.cog4j.report;

import java.util.stream.Collectors;
import org.cog4j.core.triplet.DimensionRatings;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.metrics.dimension.TopObjects;
import org.jspecify.annotations.Nullable;

/** One of the two embeddings in an {@link AlignmentReport}. */
record Side(String name, Embedding embedding, @Nullable DimensionRatings ratings) {
    String axisTitle() {
        return name + ": dimension";
    }

    /** Gives a dimension's number and, if the objects have names, those that weigh most on it. */
    String describe(int dimension, int objects) {
        if (embedding.objects().isPositional()) {
            return Integer.toString(dimension);
        }
        return TopObjects.of(embedding, dimension, objects).stream()
                .map(embedding.objects()::get)
                .collect(Collectors.joining(", ", "No. " + dimension + ": ", ""));
    }
}
