package org.cog4j.core.internal.cpu;

import java.util.Arrays;

/**
 * An odd function that levels off at ±1, as x·P(x²)/Q(x²) with a relative error below 5e-7. It works on short runs, in
 * passes that are each small enough for the JIT to vectorise. The coefficients come from {@code odd_rationals.py}.
 */
final class OddRational {
    static final OddRational ERF = new OddRational(
            4,
            new float[] {1.1283791f, 0.19313268f, 0.05304484f, 0.003865236f, 0.00028409102f, 1.9889399e-06f},
            new float[] {1.0f, 0.504492f, 0.11517747f, 0.0151707465f, 0.0011810713f, 3.741794e-05f});
    static final OddRational TANH = new OddRational(
            9,
            new float[] {1.0f, 0.13377456f, 0.003491398f, 2.0542406e-05f, 1.3267146e-08f},
            new float[] {1.0f, 0.4671077f, 0.025860911f, 0.00032788765f, 7.7396777e-07f});

    private static final int RUN = 1536;
    private static final int TERMS = 6;
    private static final Scratch<float[]> BOUNDED = Scratch.ofFloats();
    private static final Scratch<float[]> ABOVE = Scratch.ofFloats();
    private static final Scratch<float[]> BELOW = Scratch.ofFloats();

    /** From here on the function rounds to 1. */
    private final float limit;

    private final float[] numerator;
    private final float[] denominator;

    private OddRational(float limit, float[] numerator, float[] denominator) {
        this.limit = limit;
        this.numerator = Arrays.copyOf(numerator, TERMS);
        this.denominator = Arrays.copyOf(denominator, TERMS);
    }

    /** Sets y to the function of x, which may be the same array. */
    void apply(float[] x, float[] y, int from, int to) {
        float[] bounded = BOUNDED.atLeast(RUN);
        float[] above = ABOVE.atLeast(RUN);
        float[] below = BELOW.atLeast(RUN);
        for (int start = from, count; start < to; start += count) {
            count = Math.min(RUN, to - start);
            System.arraycopy(x, start, bounded, 0, count);
            clamp(bounded, limit, count);
            polynomial(numerator, bounded, above, count);
            polynomial(denominator, bounded, below, count);
            ratio(bounded, above, below, count);
            clamp(above, 1, count);
            System.arraycopy(above, 0, y, start, count);
        }
    }

    private static void clamp(float[] x, float bound, int count) {
        for (int i = 0; i < count; i++) {
            x[i] = Math.max(-bound, Math.min(bound, x[i]));
        }
    }

    private static void polynomial(float[] c, float[] x, float[] y, int count) {
        float c0 = c[0], c1 = c[1], c2 = c[2], c3 = c[3], c4 = c[4], c5 = c[5];
        for (int i = 0; i < count; i++) {
            float t = x[i] * x[i];
            y[i] = ((((c5 * t + c4) * t + c3) * t + c2) * t + c1) * t + c0;
        }
    }

    private static void ratio(float[] x, float[] above, float[] below, int count) {
        for (int i = 0; i < count; i++) {
            above[i] = x[i] * above[i] / below[i];
        }
    }
}
