package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.cog4j.core.internal.cpu.VectorKernels.LANES;
import static org.cog4j.core.internal.cpu.VectorKernels.SPECIES;

import java.util.Map;
import jdk.incubator.vector.FloatVector;

/** F(4, 3): four outputs of a filter of three, through the points 0, ±a, ±b and infinity. */
final class FourByThree {
    private static final ToomCook ALGORITHM = ToomCook.of(4, 3);
    private static final float A = ALGORITHM.point(1);
    private static final float B = ALGORITHM.point(3);
    private static final FloatVector PLUS_A = FloatVector.broadcast(SPECIES, A);
    private static final FloatVector MINUS_A = FloatVector.broadcast(SPECIES, -A);
    private static final FloatVector PLUS_B = FloatVector.broadcast(SPECIES, B);
    private static final FloatVector MINUS_B = FloatVector.broadcast(SPECIES, -B);
    private static final FloatVector A2 = FloatVector.broadcast(SPECIES, A * A);
    private static final FloatVector B2 = FloatVector.broadcast(SPECIES, B * B);
    private static final FloatVector MINUS_A2 = FloatVector.broadcast(SPECIES, -A * A);
    private static final FloatVector MINUS_B2 = FloatVector.broadcast(SPECIES, -B * B);
    private static final FloatVector SUM = FloatVector.broadcast(SPECIES, -A * A - B * B);
    private static final FloatVector PRODUCT = FloatVector.broadcast(SPECIES, A * A * B * B);

    // The first column of G: what each point's row is divided by.
    private static final FloatVector OVER_ZERO = FloatVector.broadcast(SPECIES, ALGORITHM.weights.factors[0][0]);
    private static final FloatVector OVER_A = FloatVector.broadcast(SPECIES, ALGORITHM.weights.factors[1][0]);
    private static final FloatVector OVER_B = FloatVector.broadcast(SPECIES, ALGORITHM.weights.factors[3][0]);

    private FourByThree() {}

    static Map<Transform, Butterfly> all() {
        return Map.of(
                ALGORITHM.input,
                FourByThree::input,
                ALGORITHM.output,
                FourByThree::output,
                ALGORITHM.weights,
                FourByThree::weights,
                ALGORITHM.outputGradient,
                FourByThree::outputGradient,
                ALGORITHM.inputGradient,
                FourByThree::inputGradient,
                ALGORITHM.weightGradient,
                FourByThree::weightGradient);
    }

    private static void input(float[] in, int from, int inStep, float[] out, int to, int outStep, int length) {
        for (int c = 0; c < length; c += LANES) {
            int i = from + c;
            int o = to + c;
            FloatVector x0 = fromArray(SPECIES, in, i);
            FloatVector x1 = fromArray(SPECIES, in, i + inStep);
            FloatVector x2 = fromArray(SPECIES, in, i + 2 * inStep);
            FloatVector x3 = fromArray(SPECIES, in, i + 3 * inStep);
            FloatVector x4 = fromArray(SPECIES, in, i + 4 * inStep);
            FloatVector x5 = fromArray(SPECIES, in, i + 5 * inStep);
            x0.fma(PRODUCT, x2.fma(SUM, x4)).intoArray(out, o);
            FloatVector evenA = x2.fma(MINUS_B2, x4);
            FloatVector oddA = x1.fma(MINUS_B2, x3);
            FloatVector evenB = x2.fma(MINUS_A2, x4);
            FloatVector oddB = x1.fma(MINUS_A2, x3);
            oddA.fma(PLUS_A, evenA).intoArray(out, o + outStep);
            oddA.fma(MINUS_A, evenA).intoArray(out, o + 2 * outStep);
            oddB.fma(PLUS_B, evenB).intoArray(out, o + 3 * outStep);
            oddB.fma(MINUS_B, evenB).intoArray(out, o + 4 * outStep);
            x1.fma(PRODUCT, x3.fma(SUM, x5)).intoArray(out, o + 5 * outStep);
        }
    }

    private static void output(float[] in, int from, int inStep, float[] out, int to, int outStep, int length) {
        for (int c = 0; c < length; c += LANES) {
            int i = from + c;
            int o = to + c;
            FloatVector x0 = fromArray(SPECIES, in, i);
            FloatVector x1 = fromArray(SPECIES, in, i + inStep);
            FloatVector x2 = fromArray(SPECIES, in, i + 2 * inStep);
            FloatVector x3 = fromArray(SPECIES, in, i + 3 * inStep);
            FloatVector x4 = fromArray(SPECIES, in, i + 4 * inStep);
            FloatVector x5 = fromArray(SPECIES, in, i + 5 * inStep);
            FloatVector sumA = x1.add(x2);
            FloatVector sumB = x3.add(x4);
            FloatVector gapA = x1.sub(x2).mul(PLUS_A);
            FloatVector gapB = x3.sub(x4).mul(PLUS_B);
            sumA.add(sumB).add(x0).intoArray(out, o);
            gapA.add(gapB).intoArray(out, o + outStep);
            sumA.fma(A2, sumB.mul(B2)).intoArray(out, o + 2 * outStep);
            gapA.fma(A2, gapB.fma(B2, x5)).intoArray(out, o + 3 * outStep);
        }
    }

    private static void outputGradient(float[] in, int from, int inStep, float[] out, int to, int outStep, int length) {
        for (int c = 0; c < length; c += LANES) {
            int i = from + c;
            int o = to + c;
            FloatVector x0 = fromArray(SPECIES, in, i);
            FloatVector x1 = fromArray(SPECIES, in, i + inStep);
            FloatVector x2 = fromArray(SPECIES, in, i + 2 * inStep);
            FloatVector x3 = fromArray(SPECIES, in, i + 3 * inStep);
            FloatVector evenA = x2.fma(A2, x0);
            FloatVector oddA = x3.fma(A2, x1);
            FloatVector evenB = x2.fma(B2, x0);
            FloatVector oddB = x3.fma(B2, x1);
            x0.intoArray(out, o);
            oddA.fma(PLUS_A, evenA).intoArray(out, o + outStep);
            oddA.fma(MINUS_A, evenA).intoArray(out, o + 2 * outStep);
            oddB.fma(PLUS_B, evenB).intoArray(out, o + 3 * outStep);
            oddB.fma(MINUS_B, evenB).intoArray(out, o + 4 * outStep);
            x3.intoArray(out, o + 5 * outStep);
        }
    }

    private static void inputGradient(float[] in, int from, int inStep, float[] out, int to, int outStep, int length) {
        for (int c = 0; c < length; c += LANES) {
            int i = from + c;
            int o = to + c;
            FloatVector x0 = fromArray(SPECIES, in, i);
            FloatVector x1 = fromArray(SPECIES, in, i + inStep);
            FloatVector x2 = fromArray(SPECIES, in, i + 2 * inStep);
            FloatVector x3 = fromArray(SPECIES, in, i + 3 * inStep);
            FloatVector x4 = fromArray(SPECIES, in, i + 4 * inStep);
            FloatVector x5 = fromArray(SPECIES, in, i + 5 * inStep);
            FloatVector sumA = x1.add(x2);
            FloatVector sumB = x3.add(x4);
            FloatVector gapA = x1.sub(x2).mul(PLUS_A);
            FloatVector gapB = x3.sub(x4).mul(PLUS_B);
            x0.mul(PRODUCT).intoArray(out, o);
            gapA.fma(MINUS_B2, gapB.fma(MINUS_A2, x5.mul(PRODUCT))).intoArray(out, o + outStep);
            sumA.fma(MINUS_B2, sumB.fma(MINUS_A2, x0.mul(SUM))).intoArray(out, o + 2 * outStep);
            x5.fma(SUM, gapA.add(gapB)).intoArray(out, o + 3 * outStep);
            sumA.add(sumB).add(x0).intoArray(out, o + 4 * outStep);
            x5.intoArray(out, o + 5 * outStep);
        }
    }

    private static void weights(float[] in, int from, int inStep, float[] out, int to, int outStep, int length) {
        for (int c = 0; c < length; c += LANES) {
            int i = from + c;
            int o = to + c;
            FloatVector x0 = fromArray(SPECIES, in, i);
            FloatVector x1 = fromArray(SPECIES, in, i + inStep);
            FloatVector x2 = fromArray(SPECIES, in, i + 2 * inStep);
            FloatVector evenA = x2.fma(A2, x0).mul(OVER_A);
            FloatVector oddA = x1.mul(OVER_A);
            FloatVector evenB = x2.fma(B2, x0).mul(OVER_B);
            FloatVector oddB = x1.mul(OVER_B);
            x0.mul(OVER_ZERO).intoArray(out, o);
            oddA.fma(PLUS_A, evenA).intoArray(out, o + outStep);
            oddA.fma(MINUS_A, evenA).intoArray(out, o + 2 * outStep);
            oddB.fma(PLUS_B, evenB).intoArray(out, o + 3 * outStep);
            oddB.fma(MINUS_B, evenB).intoArray(out, o + 4 * outStep);
            x2.intoArray(out, o + 5 * outStep);
        }
    }

    private static void weightGradient(float[] in, int from, int inStep, float[] out, int to, int outStep, int length) {
        for (int c = 0; c < length; c += LANES) {
            int i = from + c;
            int o = to + c;
            FloatVector x0 = fromArray(SPECIES, in, i);
            FloatVector x1 = fromArray(SPECIES, in, i + inStep);
            FloatVector x2 = fromArray(SPECIES, in, i + 2 * inStep);
            FloatVector x3 = fromArray(SPECIES, in, i + 3 * inStep);
            FloatVector x4 = fromArray(SPECIES, in, i + 4 * inStep);
            FloatVector x5 = fromArray(SPECIES, in, i + 5 * inStep);
            FloatVector sumA = x1.add(x2).mul(OVER_A);
            FloatVector sumB = x3.add(x4).mul(OVER_B);
            FloatVector gapA = x1.sub(x2).mul(OVER_A);
            FloatVector gapB = x3.sub(x4).mul(OVER_B);
            x0.fma(OVER_ZERO, sumA.add(sumB)).intoArray(out, o);
            gapA.fma(PLUS_A, gapB.mul(PLUS_B)).intoArray(out, o + outStep);
            sumA.fma(A2, sumB.fma(B2, x5)).intoArray(out, o + 2 * outStep);
        }
    }
}
