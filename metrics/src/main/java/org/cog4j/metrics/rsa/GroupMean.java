package org.cog4j.metrics.rsa;

import java.util.regex.Pattern;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;

/** A file or folder often holds the group's mean beside the subjects. As one of them, it would raise the ceiling. */
final class GroupMean {
    private static final Pattern NAME = Pattern.compile("(?i)mean|avg|average|group|grand");

    /** Allows for a file's rounding. */
    private static final double TOLERANCE = 1e-3;

    private GroupMean() {}

    static void refuseIn(Rdms data) {
        var named = data.asList().stream()
                .filter(rdm -> NAME.matcher(rdm.name()).find())
                .toList();
        if (named.isEmpty() || data.size() < 3) {
            return;
        }
        double[] mean = data.mean().upperTriangle();
        for (Rdm rdm : named) {
            if (isClose(rdm, mean) && !data.asList().stream().allMatch(other -> isClose(other, mean))) {
                throw new InvalidInputException("'" + rdm.name()
                        + "' is the mean of the other RDMs, but would count as a subject; leave it out of the data");
            }
        }
    }

    private static boolean isClose(Rdm rdm, double[] mean) {
        double[] own = rdm.upperTriangle();
        double size = 0;
        double distance = 0;
        for (int pair = 0; pair < own.length; pair++) {
            if (!Double.isNaN(own[pair])) {
                size += Math.abs(mean[pair]);
                distance += Math.abs(own[pair] - mean[pair]);
            }
        }
        return distance <= TOLERANCE * size;
    }
}
