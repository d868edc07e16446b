package org.cog4j.core.internal.cpu;

/** Loops along one short row, which the JIT cannot vectorise well by itself. */
class RowLoops {
    /** May overlook NaN. */
    float max(float[] x, int from, int to) {
        float most = Float.NEGATIVE_INFINITY;
        for (int i = from; i < to; i++) {
            most = x[i] > most ? x[i] : most;
        }
        return most;
    }

    float sum(float[] x, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += x[i];
        }
        return (float) sum;
    }

    /** Returns Σ (x − mean)². */
    float squares(float[] x, float mean, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += (x[i] - mean) * (x[i] - mean);
        }
        return (float) sum;
    }

    /** Sets x to (x − origin) · scale. */
    void rescale(float[] x, float origin, float scale, int from, int to) {
        for (int i = from; i < to; i++) {
            x[i] = (x[i] - origin) * scale;
        }
    }

    /** Sets the row of y that starts at {@code at} to (x − mean) · scale · weight + bias, from column {@code first} on. */
    void normalize(float[] x, int at, float mean, float scale, float[] weight, float[] bias, float[] y, int first) {
        for (int i = first; i < weight.length; i++) {
            y[at + i] = (x[at + i] - mean) * scale * weight[i] + bias[i];
        }
    }
}
