package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.cog4j.core.internal.cpu.VectorKernels.LANES;
import static org.cog4j.core.internal.cpu.VectorKernels.SPECIES;

import java.util.Map;
import jdk.incubator.vector.FloatVector;

/** F(5, 3), through the points ±a, ±b, ±c and infinity. It suits sides such as 14, and is spelt out only forwards. */
final class FiveByThree {
    private static final ToomCook ALGORITHM = ToomCook.of(5, 3);
    private static final float A = ALGORITHM.point(0);
    private static final float B = ALGORITHM.point(2);
    private static final float C = ALGORITHM.point(4);
    private static final FloatVector PLUS_A = FloatVector.broadcast(SPECIES, A);
    private static final FloatVector MINUS_A = FloatVector.broadcast(SPECIES, -A);
    private static final FloatVector MINUS_A2 = FloatVector.broadcast(SPECIES, -A * A);
    private static final FloatVector A2 = FloatVector.broadcast(SPECIES, A * A);
    private static final FloatVector PLUS_B = FloatVector.broadcast(SPECIES, B);
    private static final FloatVector MINUS_B = FloatVector.broadcast(SPECIES, -B);
    private static final FloatVector MINUS_B2 = FloatVector.broadcast(SPECIES, -B * B);
    private static final FloatVector B2 = FloatVector.broadcast(SPECIES, B * B);
    private static final FloatVector PLUS_C = FloatVector.broadcast(SPECIES, C);
    private static final FloatVector MINUS_C = FloatVector.broadcast(SPECIES, -C);
    private static final FloatVector MINUS_C2 = FloatVector.broadcast(SPECIES, -C * C);
    private static final FloatVector C2 = FloatVector.broadcast(SPECIES, C * C);

    private FiveByThree() {}

    static Map<Transform, Butterfly> all() {
        return Map.of(ALGORITHM.input, FiveByThree::input, ALGORITHM.output, FiveByThree::output);
    }

    /** Each row is a product of factors (x² − p²); a0 to a4 apply that of a. */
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
            FloatVector x6 = fromArray(SPECIES, in, i + 6 * inStep);
            FloatVector a0 = x0.fma(MINUS_A2, x2);
            FloatVector a1 = x1.fma(MINUS_A2, x3);
            FloatVector a2 = x2.fma(MINUS_A2, x4);
            FloatVector a3 = x3.fma(MINUS_A2, x5);
            FloatVector a4 = x4.fma(MINUS_A2, x6);
            FloatVector oddA = x0.fma(MINUS_B2, x2).fma(MINUS_C2, x2.fma(MINUS_B2, x4));
            FloatVector evenA = x1.fma(MINUS_B2, x3).fma(MINUS_C2, x3.fma(MINUS_B2, x5));
            FloatVector oddB = a0.fma(MINUS_C2, a2);
            FloatVector evenB = a1.fma(MINUS_C2, a3);
            FloatVector oddC = a0.fma(MINUS_B2, a2);
            FloatVector evenC = a1.fma(MINUS_B2, a3);
            oddA.fma(PLUS_A, evenA).intoArray(out, o);
            oddA.fma(MINUS_A, evenA).intoArray(out, o + outStep);
            oddB.fma(PLUS_B, evenB).intoArray(out, o + 2 * outStep);
            oddB.fma(MINUS_B, evenB).intoArray(out, o + 3 * outStep);
            oddC.fma(PLUS_C, evenC).intoArray(out, o + 4 * outStep);
            oddC.fma(MINUS_C, evenC).intoArray(out, o + 5 * outStep);
            oddC.fma(MINUS_C2, a2.fma(MINUS_B2, a4)).intoArray(out, o + 6 * outStep);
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
            FloatVector x6 = fromArray(SPECIES, in, i + 6 * inStep);
            FloatVector sumA = x0.add(x1);
            FloatVector sumB = x2.add(x3);
            FloatVector sumC = x4.add(x5);
            FloatVector gapA = x0.sub(x1).mul(PLUS_A);
            FloatVector gapB = x2.sub(x3).mul(PLUS_B);
            FloatVector gapC = x4.sub(x5).mul(PLUS_C);
            FloatVector squareA = sumA.mul(A2);
            FloatVector squareB = sumB.mul(B2);
            FloatVector squareC = sumC.mul(C2);
            sumA.add(sumB).add(sumC).intoArray(out, o);
            gapA.add(gapB).add(gapC).intoArray(out, o + outStep);
            squareA.add(squareB).add(squareC).intoArray(out, o + 2 * outStep);
            gapA.fma(A2, gapB.fma(B2, gapC.mul(C2))).intoArray(out, o + 3 * outStep);
            squareA.fma(A2, squareB.fma(B2, squareC.fma(C2, x6))).intoArray(out, o + 4 * outStep);
        }
    }
}
