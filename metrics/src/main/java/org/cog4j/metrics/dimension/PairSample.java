package org.cog4j.metrics.dimension;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.metrics.triplet.TripletRdm;

/** A reference's dissimilarities within some random groups that share out its objects. One group holds all pairs. */
final class PairSample {
    record Correlation(double r, double error) {}

    private static final double ROUNDING = 1e-6;

    private final List<int[]> groups = new ArrayList<>();
    private final double[] reference;

    PairSample(Rdm rdm, int count) {
        int[] shuffled = ArraySampler.shuffle(
                Seed.of(0).generator(), IntStream.range(0, rdm.size()).toArray());
        for (int group = 0; group < count; group++) {
            groups.add(Arrays.stream(shuffled, group * rdm.size() / count, (group + 1) * rdm.size() / count)
                    .sorted()
                    .toArray());
        }
        reference = standardised(ids -> Rdm.of("", Labels.positional(ids.length), (i, j) -> rdm.get(ids[i], ids[j])));
    }

    boolean isWhole() {
        return groups.size() == 1;
    }

    /** The third objects of the candidate's similarities come from the same group as the pair. */
    Correlation correlate(Embedding candidate) {
        double[] x = reference;
        double[] y = standardised(ids -> TripletRdm.of(candidate.selectObjects(ids)));
        double r = Math.max(-1, Math.min(1, Vectors.dot(x, y)));
        double variance = 0;
        for (int pair = 0; pair < x.length; pair++) {
            double influence = x[pair] * y[pair] - r / 2 * (x[pair] * x[pair] + y[pair] * y[pair]);
            variance += influence * influence;
        }
        return new Correlation(r, Math.sqrt(variance));
    }

    private double[] standardised(Function<int[], Rdm> ofGroup) {
        DoubleBuffer pairs = DoubleBuffer.allocate(groups.stream()
                .mapToInt(ids -> ids.length * (ids.length - 1) / 2)
                .sum());
        groups.forEach(ids -> pairs.put(ofGroup.apply(ids).upperTriangle()));
        double[] values = pairs.array();
        // Pairs that are all alike still differ by rounding, which standardising would blow up.
        return Arrays.stream(values).allMatch(value -> Math.abs(value - values[0]) <= ROUNDING * Math.abs(values[0]))
                ? new double[values.length]
                : Vectors.standardised(values);
    }
}
