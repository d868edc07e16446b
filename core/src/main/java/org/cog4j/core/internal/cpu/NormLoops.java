package org.cog4j.core.internal.cpu;

/**
 * The loops of {@link BatchNorms}. Each covers values {@code at + from} to {@code at + to} of the batch, and values {@code
 * from} to {@code to} of all other arrays. These plain ones also finish what is left after whole vectors.
 */
@SuppressWarnings("ArrayRecordComponent") // The record is only passed along.
class NormLoops {
    /** The result is {@code (x − mean) · scale + bias}, but no less than {@code floor}: 0 for a ReLU, or else −∞. */
    record Mapping(float[] mean, float[] scale, float[] bias, float floor) {}

    /** Adds up d and d², where d = x − origin. */
    void addMoments(float[] x, int at, float[] origin, float[] sums, float[] squares, int from, int to) {
        for (int i = from; i < to; i++) {
            float d = x[at + i] - origin[i];
            sums[i] += d;
            squares[i] += d * d;
        }
    }

    void normalize(float[] x, int at, Mapping mapping, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[at + i] = Math.max((x[at + i] - mapping.mean[i]) * mapping.scale[i] + mapping.bias[i], mapping.floor);
        }
    }

    /** Copies the gradient g to dx, with zeros where the floor held, and adds up that and its product with x − mean. */
    void gate(
            float[] x,
            float[] g,
            int at,
            Mapping mapping,
            float[] dx,
            float[] sums,
            float[] products,
            int from,
            int to) {
        for (int i = from; i < to; i++) {
            float d = x[at + i] - mapping.mean[i];
            float passed = Elements.gated(g[at + i], d * mapping.scale[i] + mapping.bias[i] - mapping.floor);
            dx[at + i] = passed;
            sums[i] += passed;
            products[i] += passed * d;
        }
    }

    /** Sets dx to (dx − offset − (x − mean) · slope) · scale. */
    void correct(float[] x, int at, Mapping mapping, float[] offset, float[] slope, float[] dx, int from, int to) {
        for (int i = from; i < to; i++) {
            dx[at + i] = (dx[at + i] - offset[i] - (x[at + i] - mapping.mean[i]) * slope[i]) * mapping.scale[i];
        }
    }
}
