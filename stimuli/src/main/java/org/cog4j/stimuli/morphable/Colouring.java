package org.cog4j.stimuli.morphable;

/**
 * A model of the vertices' display colours.
 *
 * @param painted whether it is an {@link Albedo}, whose modes give log(c / (1 − c)) for a colour value c, and not c itself
 */
record Colouring(Modes modes, boolean painted) {
    private static final int STEPS_PER_UNIT = 256;
    private static final int REACH = 8;
    private static final float[] LOGISTIC = new float[2 * REACH * STEPS_PER_UNIT];

    static {
        for (int i = 0; i < LOGISTIC.length; i++) {
            LOGISTIC[i] = (float) (1 / (1 + StrictMath.exp(REACH - (i + 0.5) / STEPS_PER_UNIT)));
        }
    }

    Colouring leading(int count) {
        return new Colouring(modes.leading(count), painted);
    }

    float[] at(float[] latents) {
        float[] values = modes.at(painted ? Albedo.skewed(latents) : latents);
        if (painted) {
            for (int i = 0; i < values.length; i++) {
                int step = (int) ((values[i] + REACH) * STEPS_PER_UNIT);
                values[i] = LOGISTIC[Math.max(0, Math.min(step, LOGISTIC.length - 1))];
            }
        } else {
            for (int i = 0; i < values.length; i++) {
                values[i] = Math.max(0, Math.min(values[i], 1));
            }
        }
        return values;
    }
}
