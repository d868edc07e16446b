package org.cog4j.models.embedding;

import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.matrix.FloatRows;

/** A matrix that is being learnt, with Adam's running moments of its gradient. The constants are PyTorch's defaults. */
record Adam(Grid values, Grid mean, Grid square) {
    private static final double MEAN_DECAY = 0.9;
    private static final double SQUARE_DECAY = 0.999;
    private static final double EPSILON = 1e-8;

    static Adam startingAt(Grid values) {
        return new Adam(values, values.blank(), values.blank());
    }

    /** Returns the coefficients of a step, counted from 0. */
    static AdamStep step(long step, double rate) {
        double root = Math.sqrt(1 - Math.pow(SQUARE_DECAY, step + 1.0));
        double size = rate * root / (1 - Math.pow(MEAN_DECAY, step + 1.0));
        return new AdamStep(
                (float) (1 - MEAN_DECAY), (float) (1 - SQUARE_DECAY), (float) size, (float) (EPSILON * root), 1);
    }

    float[] block(int block) {
        return values.blocks[block];
    }

    void descend(int block, float[] gradient, AdamStep step) {
        FloatRows.adam(step, gradient, values.blocks[block], mean.blocks[block], square.blocks[block]);
    }
}
