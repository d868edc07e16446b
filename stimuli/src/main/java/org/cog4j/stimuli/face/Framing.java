package org.cog4j.stimuli.face;

/** The square that a camera on the z axis sees, as tangents of angles from that axis. */
record Framing(float distance, float right, float up, double halfSide) {
    /** Returns the square in which the triangles span {@link Photographer#FILL}. */
    static Framing around(float[] positions, int[] triangles, float distance) {
        boolean[] used = new boolean[positions.length / 3];
        for (int vertex : triangles) {
            used[vertex] = true;
        }
        float[] least = {Float.MAX_VALUE, Float.MAX_VALUE};
        float[] most = {-Float.MAX_VALUE, -Float.MAX_VALUE};
        for (int vertex = 0; vertex < used.length; vertex++) {
            for (int axis = 0; axis < 2 && used[vertex]; axis++) {
                float tangent = positions[3 * vertex + axis] / (distance - positions[3 * vertex + 2]);
                if (tangent < least[axis]) {
                    least[axis] = tangent;
                }
                if (tangent > most[axis]) {
                    most[axis] = tangent;
                }
            }
        }
        double span = Math.max(most[0] - least[0], most[1] - least[1]);
        return new Framing(distance, (least[0] + most[0]) / 2, (least[1] + most[1]) / 2, span / 2 / Photographer.FILL);
    }

    Framing loosened(Variation vary) {
        return new Framing(
                distance,
                (float) vary.around(right, 0.03 * halfSide),
                (float) vary.around(up, 0.02 * halfSide),
                halfSide * vary.around(1, 0.025));
    }

    /** Widens the square so that this one takes a share of it, at a place from −1 to 1 of the room that is left. */
    Framing widened(double share, double x, double y) {
        double room = halfSide / share - halfSide;
        return new Framing(distance, (float) (right - x * room), (float) (up + y * room), halfSide / share);
    }

    double fieldOfView() {
        return Math.toDegrees(2 * Math.atan(halfSide));
    }

    /** Shears points so that this square lies on the camera's axis, and slides each along its ray to its twin's depth. */
    float[] centred(float[] points, float[] twins) {
        float[] centred = new float[points.length];
        for (int i = 0; i < points.length; i += 3) {
            float nearness = 1 / (distance - points[i + 2]);
            float depth = distance - twins[i + 2];
            centred[i] = (points[i] * nearness - right) * depth;
            centred[i + 1] = (points[i + 1] * nearness - up) * depth;
            centred[i + 2] = twins[i + 2];
        }
        return centred;
    }
}
