package org.cog4j.stimuli.face;

import java.util.Arrays;

/**
 * Cuts a head off at the forehead, behind the ears and at the neck, as the paper's faces are. The cuts are made on the mean
 * face, so they pass through the same vertices in everyone.
 */
final class Trim {
    /** Keeps what lies where {@code y · up + z · forward ≤ limit}, in millimetres. */
    private record Cut(float up, float forward, float limit) {
        /** Passes through a point, with a normal that points away from the head: up at 0°, forward at 90°. */
        static Cut through(double y, double z, double degrees) {
            double up = Math.cos(Math.toRadians(degrees));
            double forward = Math.sin(Math.toRadians(degrees));
            return new Cut((float) up, (float) forward, (float) (y * up + z * forward));
        }
    }

    /** All the way back, a triangle could turn over. */
    private static final float DRAWN_BACK = 0.8f;

    private final float[] mean;
    private final int[] triangles;

    Trim(float[] mean, int[] triangles) {
        this.mean = mean;
        this.triangles = triangles;
    }

    /** Draws the vertices beyond each cut back to it, which leaves a clean edge, and returns the triangles that remain. */
    int[] apply(float[] positions, boolean ears, Variation vary) {
        Cut[] cuts = ears ? wholeHead(vary) : mask(vary);
        boolean[] beyond = new boolean[mean.length / 3];
        for (Cut cut : cuts) {
            for (int vertex = 0; vertex < beyond.length; vertex++) {
                float excess = mean[3 * vertex + 1] * cut.up + mean[3 * vertex + 2] * cut.forward - cut.limit;
                if (excess > 0 && !(ears && isEar(vertex))) {
                    beyond[vertex] = true;
                    positions[3 * vertex + 1] -= DRAWN_BACK * excess * cut.up;
                    positions[3 * vertex + 2] -= DRAWN_BACK * excess * cut.forward;
                }
            }
        }
        int[] kept = new int[triangles.length];
        int count = 0;
        for (int t = 0; t < triangles.length; t += 3) {
            if (!(beyond[triangles[t]] && beyond[triangles[t + 1]] && beyond[triangles[t + 2]])) {
                kept[count++] = triangles[t];
                kept[count++] = triangles[t + 1];
                kept[count++] = triangles[t + 2];
            }
        }
        return Arrays.copyOf(kept, count);
    }

    private boolean isEar(int vertex) {
        float height = mean[3 * vertex + 1];
        return height > -25
                && height < 56
                && mean[3 * vertex + 2] > -25
                && Math.abs(mean[3 * vertex]) > 72 + 0.12 * height;
    }

    private static Cut[] wholeHead(Variation vary) {
        return new Cut[] {
            Cut.through(vary.around(95, 9), 90, vary.around(-12, 7)),
            Cut.through(vary.around(64, 8), 18, vary.around(-38, 6)),
            Cut.through(20, vary.around(-8, 5), vary.around(-90, 5)),
            Cut.through(vary.around(-60, 8), vary.around(2, 8), vary.around(-118, 8)),
            Cut.through(vary.around(-106, 9), 55, vary.around(-165, 12))
        };
    }

    private static Cut[] mask(Variation vary) {
        return new Cut[] {
            Cut.through(vary.around(88, 9), 90, vary.around(-25, 7)),
            Cut.through(20, vary.around(40, 4), vary.around(-92, 4)),
            Cut.through(vary.around(-74, 3), vary.around(70, 4), vary.around(-128, 5))
        };
    }
}
