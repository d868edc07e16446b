package org.cog4j.metrics.rsa;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Order;
import org.cog4j.core.matrix.Vectors;

/** A file or folder often holds the group's mean beside the subjects. As one of them, it would raise the ceiling. */
final class GroupMean {
    private static final Pattern NAME = Pattern.compile("(?i)mean|avg|average|group|grand|^all$");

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
        List<double[]> deviations = samples.stream()
                .map(sample -> IntStream.range(0, mean.length)
                        .mapToDouble(pair -> Double.isNaN(mean[pair]) ? 0 : sample[pair] - mean[pair])
                        .toArray())
                .toList();
        double[] distances = deviations.stream()
                .mapToDouble(one -> Math.sqrt(Vectors.dot(one, one)))
                .toArray();
        int[] order = Order.ascending(distances).indices();
        String name = data.get(order[0]).name();
        if (distances[order[0]] < TOLERANCE * distances[order[1]]
                && (NAME.matcher(name).find() || !areInLine(deviations, distances, order))) {
            throw new InvalidInputException("'" + name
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

    /** As in a simulation that scales one RDM or its noise, whose middle subject is the mean by accident. */
    private static boolean areInLine(List<double[]> deviations, double[] distances, int[] order) {
        int far = order[order.length - 1];
        return IntStream.of(order)
                .skip(1)
                .allMatch(i -> Math.abs(Vectors.dot(deviations.get(i), deviations.get(far)))
                        > 0.9999 * distances[i] * distances[far]);
    }
}
