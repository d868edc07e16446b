package org.cog4j.core.train;

import java.util.Map;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.FloatArray;

/**
 * How a run began: a digest of its initial parameters, and its first loss. Editing the network, the loss or the data
 * changes these, whereas another backend moves them only by rounding.
 */
record Outset(double parameters, double loss) {
    private static final double PARAMETER_TOLERANCE = 1e-5;
    private static final double LOSS_TOLERANCE = 2e-3;

    /** Projects the parameters, scaled to unit length, on a fixed random direction. */
    static double digest(Map<String, FloatArray> state) {
        double projection = 0;
        double squares = Double.MIN_NORMAL;
        for (Map.Entry<String, FloatArray> entry : state.entrySet()) {
            Seed direction = Seed.of(0).derive(entry.getKey());
            float[] values = entry.getValue().values();
            for (int i = 0; i < values.length; i++) {
                projection += values[i] * (direction.uniform(i) - 0.5);
                squares += (double) values[i] * values[i];
            }
        }
        return projection / Math.sqrt(squares);
    }

    boolean resembles(Outset other) {
        return Math.abs(parameters - other.parameters) <= PARAMETER_TOLERANCE
                && Math.abs(loss - other.loss) <= LOSS_TOLERANCE * Math.abs(loss) + 1e-6;
    }
}
