package org.cog4j.core.internal.cpu;

import java.util.function.DoubleUnaryOperator;
import org.cog4j.core.backend.Binary;
import org.cog4j.core.backend.Unary;

/**
 * Loops over elements. All arrays of a loop share one index and nothing branches, which is what the JIT needs to
 * vectorise them by itself.
 */
final class Elements {
    private Elements() {}

    static void affine(float[] x, float scale, float shift, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = x[i] * scale + shift;
        }
    }

    static void unary(Kernels kernels, Unary function, float[] x, float[] y, int from, int to) {
        switch (function) {
            case RELU -> relu(x, y, from, to);
            case SQRT -> sqrt(x, y, from, to);
            case ABS -> abs(x, y, from, to);
            case EXP -> kernels.exp(x, y, from, to);
            case LOG -> map(Math::log, x, y, from, to);
            case FLOOR -> map(Math::floor, x, y, from, to);
            case SIN -> map(Math::sin, x, y, from, to);
            case COS -> map(Math::cos, x, y, from, to);
            case ERF -> OddRational.ERF.apply(x, y, from, to);
            case TANH -> OddRational.TANH.apply(x, y, from, to);
            case SIGMOID -> sigmoid(kernels, x, y, from, to);
            case SOFTPLUS -> map(v -> Math.max(v, 0) + Math.log1p(Math.exp(-Math.abs(v))), x, y, from, to);
        }
    }

    static void binary(Kernels kernels, Binary function, float[] a, float[] b, float[] y, int from, int to) {
        switch (function) {
            case ADD -> add(a, b, y, from, to);
            case SUBTRACT -> subtract(a, b, y, from, to);
            case MULTIPLY -> multiply(a, b, y, from, to);
            case DIVIDE -> divide(a, b, y, from, to);
            case GREATER -> greater(a, b, y, from, to);
            case GATE -> kernels.gate(a, b, y, from, to);
        }
    }

    static void add(float[] a, float[] b, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = a[i] + b[i];
        }
    }

    static void max(float[] a, float[] b, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = Math.max(a[i], b[i]);
        }
    }

    static void relu(float[] x, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = Math.max(x[i], 0);
        }
    }

    private static void subtract(float[] a, float[] b, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = a[i] - b[i];
        }
    }

    private static void multiply(float[] a, float[] b, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = a[i] * b[i];
        }
    }

    private static void divide(float[] a, float[] b, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = a[i] / b[i];
        }
    }

    private static void greater(float[] a, float[] b, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = a[i] > b[i] ? 1 : 0;
        }
    }

    static void gate(float[] a, float[] b, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = gated(a[i], b[i]);
        }
    }

    /** Masks the bits, because a branch would be mispredicted and a product would turn ∞ · 0 into NaN. */
    static float gated(float a, float b) {
        int bits = Float.floatToRawIntBits(b);
        return Float.intBitsToFloat(Float.floatToRawIntBits(a) & ((-bits & ~bits) >> 31));
    }

    private static void sigmoid(Kernels kernels, float[] x, float[] y, int from, int to) {
        affine(x, -1, 0, y, from, to);
        kernels.exp(y, y, from, to);
        for (int i = from; i < to; i++) {
            y[i] = 1 / (1 + y[i]);
        }
    }

    private static void abs(float[] x, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = Math.abs(x[i]);
        }
    }

    private static void sqrt(float[] x, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = (float) Math.sqrt(x[i]);
        }
    }

    static void map(DoubleUnaryOperator function, float[] x, float[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] = (float) function.applyAsDouble(x[i]);
        }
    }
}
