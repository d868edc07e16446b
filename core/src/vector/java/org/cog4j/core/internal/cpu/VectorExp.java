package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static org.cog4j.core.internal.cpu.VectorKernels.LANES;
import static org.cog4j.core.internal.cpu.VectorKernels.SPECIES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * eˣ as 2ⁿ·eʳ, with n = round(x / ln 2) and eʳ by its Taylor series. The Vector API's own rounds differently before and
 * after it is compiled, so that no run could be repeated.
 */
final class VectorExp {
    /** Adding this leaves a float's nearest whole number in its low bits. */
    private static final float ROUNDER = 0x1.8p23f;

    /** The leading bits of ln 2, whose product with n is exact. */
    private static final float LN2_HIGH = 0x1.62ep-1f;

    private static final float LN2_LOW = (float) (Math.log(2) - LN2_HIGH);
    private static final float LOG2_E = (float) (1 / Math.log(2));

    private VectorExp() {}

    static void exp(float[] x, float[] y, int from, int to) {
        int rest = (to - from) % LANES;
        wholeVectors(x, y, from, to - rest);
        if (rest > 0) {
            float[] last = new float[LANES];
            System.arraycopy(x, to - rest, last, 0, rest);
            wholeVectors(last, last, 0, LANES);
            System.arraycopy(last, 0, y, to - rest, rest);
        }
    }

    private static void wholeVectors(float[] x, float[] y, int from, int to) {
        for (int i = from; i < to; i += LANES) {
            // Beyond these bounds the result is 0 or infinite anyway.
            FloatVector bounded = fromArray(SPECIES, x, i).max(-110f).min(90f);
            FloatVector rounded = bounded.mul(LOG2_E).add(ROUNDER);
            FloatVector n = rounded.sub(ROUNDER);
            FloatVector r = bounded.sub(n.mul(LN2_HIGH)).sub(n.mul(LN2_LOW));
            FloatVector series = r.mul(1f / 5040).add(1f / 720);
            series = series.mul(r).add(1f / 120).mul(r).add(1f / 24).mul(r).add(1f / 6);
            series = series.mul(r).add(0.5f).mul(r).add(1f).mul(r).add(1f);
            // In two factors, because 2ⁿ itself may be out of range.
            IntVector whole = rounded.reinterpretAsInts().sub(Float.floatToRawIntBits(ROUNDER));
            IntVector half = whole.lanewise(ASHR, 1);
            FloatVector first = half.add(127).lanewise(LSHL, 23).reinterpretAsFloats();
            FloatVector second = whole.sub(half).add(127).lanewise(LSHL, 23).reinterpretAsFloats();
            series.mul(first).mul(second).intoArray(y, i);
        }
    }
}
