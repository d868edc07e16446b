package org.cog4j.models.embedding;

/**
 * Element-wise functions in arithmetic alone. JDK 17 vectorises only short loops without branches or calls of {@link
 * Math#exp}, so joining loops of this package can make them ten times slower.
 */
final class Loops {
    /** Too small to change any weight that it is added to, so x / (|x| + TINY) is the sign of x, and 0 at 0. */
    static final float TINY = 1e-30f;

    private Loops() {}

    /** y = max(0, x) */
    static void clip(float[] x, float[] y) {
        for (int i = 0; i < x.length; i++) {
            y[i] = 0.5f * (x[i] + Math.abs(x[i]));
        }
    }

    /** x = max(floor, x) */
    static void raiseTo(float floor, float[] x) {
        for (int i = 0; i < x.length; i++) {
            x[i] = Math.max(floor, x[i]);
        }
    }

    /** Carries a gradient back through {@link #clip}, given what that returned. */
    static void unclip(float[] clipped, float[] gradient) {
        for (int i = 0; i < clipped.length; i++) {
            gradient[i] *= clipped[i] / (clipped[i] + TINY);
        }
    }

    /** y += factor · x */
    static void addScaled(float factor, float[] x, float[] y) {
        for (int i = 0; i < x.length; i++) {
            y[i] += factor * x[i];
        }
    }

    /** y = eˣ, as the 64th power of a quartic in x / 64. The relative error is below 10⁻⁴ for |x| ≤ 10. */
    static void exp(float[] x, float[] y) {
        for (int i = 0; i < x.length; i++) {
            float u = x[i] * (1f / 64);
            float e = 1 + u * (1 + u * (1f / 2 + u * (1f / 6 + u * (1f / 24))));
            e *= e;
            e *= e;
            e *= e;
            e *= e;
            e *= e;
            y[i] = e * e;
        }
    }
}
