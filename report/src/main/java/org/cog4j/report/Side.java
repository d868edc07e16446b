package org.cog4j.report;

import java.util.List;
import java.util.stream.Collectors;
import org.cog4j.core.triplet.DimensionRatings;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.metrics.dimension.TopObjects;
import org.jspecify.annotations.Nullable;

/** One of the two embeddings in an {@link AlignmentReport}. */
record Side(String name, Embedding embedding, @Nullable DimensionRatings ratings) {
    String caption(int dimension) {
        return "Dimension " + number(dimension) + " of " + name;
    }

    String axisTitle() {
        return "Dimension of " + name;
    }

    /** Gives a dimension's number, and its name unless that is only a number or cog4j's own. */
    String number(int dimension) {
        List<String> names = embedding.weights().channelNames();
        boolean named = !names.isEmpty() && !names.get(dimension).matches("(?:channel)?\\d+");
        return dimension + (named ? " (" + names.get(dimension) + ")" : "");
    }

    /** Gives a dimension's number and, if the objects have names, those that weigh most on it. */
    String describe(int dimension, int objects) {
        if (embedding.objects().isPositional()) {
            return number(dimension);
        }
        return TopObjects.of(embedding, dimension, objects).stream()
                .map(embedding.objects()::get)
                .collect(Collectors.joining(", ", "No. " + number(dimension) + ": ", ""));
    }
}
