package org.cog4j.stimuli.render;

import org.cog4j.core.io.InvalidInputException;

/** Places within a pixel, no two in a row or column, so that nearly upright and nearly level edges get every step. */
final class Samples {
    static final Samples CENTRE = new Samples(0);

    final int count;
    final double[] x;
    final double[] y;

    /** The furthest that a sample lies from the centre, along either axis. */
    final double reach;

    private final double[] means;

    private Samples(int... columnOfRow) {
        count = columnOfRow.length;
        x = new double[count];
        y = new double[count];
        for (int s = 0; s < count; s++) {
            x[s] = (columnOfRow[s] + 0.5) / count;
            y[s] = (s + 0.5) / count;
        }
        reach = 0.5 - y[0];
        means = new double[2 << count];
        for (int subset = 1; subset < 1 << count; subset++) {
            for (int s = 0; s < count; s++) {
                double weight = (double) ((subset >> s) & 1) / Integer.bitCount(subset);
                means[2 * subset] += weight * x[s];
                means[2 * subset + 1] += weight * y[s];
            }
        }
    }

    static Samples of(int count) {
        return switch (count) {
            case 1 -> CENTRE;
            case 4 -> new Samples(1, 3, 0, 2);
            case 8 -> new Samples(7, 2, 4, 0, 6, 3, 1, 5);
            default -> throw new InvalidInputException("a pixel has 1, 4 or 8 samples, not " + count);
        };
    }

    /** Returns the mean x of the samples whose bits are set. */
    double meanX(int subset) {
        return means[2 * subset];
    }

    double meanY(int subset) {
        return means[2 * subset + 1];
    }
}
