package org.cog4j.stimuli.face;

import java.util.stream.IntStream;

/** Smooth, symmetric changes of shape and shade that the face model does not explain, as another model's faces have. */
final class Warps {
    private static final int PER_PICTURE = 10;

    /** Gaussian bumps as |x|, y, z, width and greatest displacement, in millimetres. */
    private static final double[][] BUMPS = {
        {90, 25, 5, 16, 10}, // The ears and the neck differ most between models.
        {85, -5, 15, 14, 7.5},
        {50, -85, 25, 28, 11},
        {0, -100, 55, 25, 9},
        {60, 80, 50, 25, 5},
        {0, 90, 95, 28, 4},
        {32, 35, 95, 9, 2},
        {30, 55, 102, 14, 2.5},
        {0, 5, 128, 12, 2.5},
        {16, -6, 112, 8, 2},
        {0, -33, 115, 12, 2},
        {25, -35, 102, 9, 2},
        {55, 5, 85, 20, 2.5},
        {55, -45, 65, 20, 3},
        {0, -70, 108, 18, 2.5},
        {32, 40, 96, 5, 1},
        {30, 24, 95, 7, 1},
        {0, 30, 112, 8, 2},
        {24, -16, 106, 7, 1},
        {0, -50, 109, 8, 2}
    };

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Bump(int[] vertices, float[] weights, double reach) {}

    private final float[] mean;
    private final Bump[] bumps = new Bump[BUMPS.length];

    Warps(float[] mean) {
        this.mean = mean;
        for (int b = 0; b < bumps.length; b++) {
            double[] bump = BUMPS[b];
            int[] vertices = IntStream.range(0, mean.length / 3)
                    .filter(vertex -> weight(bump, vertex) > 0)
                    .toArray();
            float[] weights = new float[vertices.length];
            for (int i = 0; i < weights.length; i++) {
                weights[i] = (float) weight(bump, vertices[i]);
            }
            bumps[b] = new Bump(vertices, weights, bump[4]);
        }
    }

    void apply(float[] positions, float[] colours, Variation vary) {
        for (int i = 0; vary.isOn() && i < PER_PICTURE; i++) {
            Bump bump = bumps[(int) vary.of(0, 0, bumps.length)];
            float outwards = (float) vary.around(0, bump.reach);
            float up = (float) vary.around(0, bump.reach);
            float forward = (float) vary.around(0, bump.reach);
            float darker = (float) vary.of(0, -0.08, 0.12);
            for (int k = 0; k < bump.vertices.length; k++) {
                int at = 3 * bump.vertices[k];
                float weight = bump.weights[k];
                positions[at] += weight * outwards * mean[at] / (Math.abs(mean[at]) + 10);
                positions[at + 1] += weight * up;
                positions[at + 2] += weight * forward;
                for (int channel = at; channel < at + 3; channel++) {
                    colours[channel] *= 1 - weight * darker;
                }
            }
        }
    }

    /** Lowered a little, so that it ends at zero. */
    private double weight(double[] bump, int vertex) {
        double x = Math.abs(mean[3 * vertex]) - bump[0];
        double y = mean[3 * vertex + 1] - bump[1];
        double z = mean[3 * vertex + 2] - bump[2];
        return StrictMath.exp(-(x * x + y * y + z * z) / (2 * bump[3] * bump[3])) - 0.02;
    }
}
