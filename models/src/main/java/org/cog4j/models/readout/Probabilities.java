package org.cog4j.models.readout;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;

/** A row of class probabilities per item, in which a single column stands for the second of two classes. */
final class Probabilities {
    private Probabilities() {}

    /** A tie goes to the first class. */
    static List<String> likeliest(Patterns probabilities, List<String> classes) {
        return IntStream.range(0, probabilities.rows())
                .mapToObj(item -> classes.get(likeliest(probabilities.row(item), classes.size())))
                .toList();
    }

    private static int likeliest(double[] row, int classes) {
        return classes == 2
                ? (row[0] > 0.5 ? 1 : 0)
                : IntStream.range(0, row.length).reduce(0, (best, k) -> row[k] > row[best] ? k : best);
    }
}
