package org.cog4j.models.chunk;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.TestTrials;

/** What a {@link Learner} keeps of the scenes. */
@FunctionalInterface
public interface Memory {
    /**
     * Returns each item's log probability, up to a constant, or the score that stands for it. Where an item lies on the
     * grid does not matter.
     *
     * @throws InvalidInputException if an item has a shape that the scenes do not know
     */
    double[] logFamiliarity(List<Arrangement> items);

    /** Returns ln(P(target) / P(foil)) for each trial. */
    default double[] logRatios(TestTrials tests) {
        double[] values = logFamiliarity(tests.trials().stream()
                .flatMap(trial -> Stream.of(trial.target(), trial.foil()))
                .toList());
        return IntStream.range(0, tests.size())
                .mapToDouble(i -> values[2 * i] - values[2 * i + 1])
                .toArray();
    }
}
