package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Vectors;

/** A file or folder often holds the group's mean beside the subjects. As one of them, it would raise the ceiling. */
final class GroupMean {
    /** The pairs among so many conditions are enough to tell. */
    private static final int CONDITIONS = 12;

    /** The distance from the mean, as a share of the others' distance. It allows for a file's rounding. */
    private static final double TOLERANCE = 0.01;

    private GroupMean() {}

    static void refuseIn(Rdms data) {
        List<double[]> samples = data.asList().stream().map(GroupMean::sample).toList();
        if (samples.size() < 3 || samples.get(0).length < 6) {
            return;
        }
        double[] mean = new double[samples.get(0).length];
        samples.forEach(sample -> Vectors.addScaled(sample, 1.0 / samples.size(), mean));
        double[] distances = samples.stream()
                .mapToDouble(sample -> IntStream.range(0, mean.length)
                        .mapToDouble(pair -> Math.abs(sample[pair] - mean[pair]))
                        .filter(Double::isFinite)
                        .sum())
                .toArray();
        double[] sorted = Arrays.stream(distances).sorted().toArray();
        if (sorted[0] < TOLERANCE * sorted[1] && !allHaveOneShape(samples, mean)) {
            Rdm nearest = data.get(IntStream.range(0, distances.length)
                    .filter(i -> distances[i] == sorted[0])
                    .findFirst()
                    .orElseThrow());
            throw new InvalidInputException("'" + nearest.name()
                    + "' is the mean of the other RDMs, but would count as a subject; leave it out of the data");
        }
    }

    private static double[] sample(Rdm rdm) {
        int size = Math.min(CONDITIONS, rdm.size());
        double[] sample = new double[size * (size - 1) / 2];
        for (int i = 0, pair = 0; i < size; i++) {
            for (int j = i + 1; j < size; j++) {
                sample[pair++] = rdm.get(i, j);
            }
        }
        return sample;
    }

    /** As in a simulation that scales or shifts one RDM, whose middle one is the mean by accident. */
    private static boolean allHaveOneShape(List<double[]> samples, double[] mean) {

        return samples.stream().allMatch(sample -> Vectors.correlation(sample, mean) > 0.9999);
    }
}
