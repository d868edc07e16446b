package org.cog4j.stimuli.morphable;

/** The place that every model is brought to. */
final class Frame {
    static final double NOSE_Y = 4;
    static final double NOSE_Z = 131;

    private Frame() {}

    /** Moves a shape so that the nose tip of its mean is at (0, 4, 131). */
    static Modes centred(Modes shape, int noseTip) {
        float[] mean = shape.mean();
        return shape.mapped(1, -mean[3 * noseTip], NOSE_Y - mean[3 * noseTip + 1], NOSE_Z - mean[3 * noseTip + 2]);
    }
}
