package org.cog4j.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.cog4j.core.backend.Window;
import org.cog4j.core.tensor.Tensor;

/** The textbook loops, in double precision, that backends are held to. */
public final class Reference {
    private Reference() {}

    /** Called for each multiplication of a convolution, with the places of its operands and its sum. */
    private interface Term {
        void at(int input, int weight, int output);
    }

    public static double[] convolve(Window w, int filters, float[] x, float[] weights) {
        double[] y = new double[w.batch() * w.outputHeight() * w.outputWidth() * filters];
        forEachTerm(w, filters, (i, k, o) -> y[o] += (double) x[i] * weights[k]);
        return y;
    }

    public static double[] inputGradient(Window w, int filters, float[] weights, float[] dy) {
        double[] dx = new double[w.batch() * w.height() * w.width() * w.channels()];
        forEachTerm(w, filters, (i, k, o) -> dx[i] += (double) dy[o] * weights[k]);
        return dx;
    }

    public static double[] weightGradient(Window w, int filters, float[] x, float[] dy) {
        double[] dw = new double[w.size() * w.size() * w.channels() * filters];
        forEachTerm(w, filters, (i, k, o) -> dw[k] += (double) dy[o] * x[i]);
        return dw;
    }

    public static double[] multiply(float[] a, float[] b, int batch, int rows, int depth, int columns) {
        double[] c = new double[batch * rows * columns];
        for (int row = 0; row < batch * rows; row++) {
            for (int k = 0; k < depth; k++) {
                for (int j = 0; j < columns; j++) {
                    c[row * columns + j] += (double) a[row * depth + k] * b[(row / rows * depth + k) * columns + j];
                }
            }
        }
        return c;
    }

    public static void assertClose(Tensor actual, double[] expected, double tolerance) {
        assertClose(actual.toArray(), expected, tolerance);
    }

    public static void assertClose(Tensor actual, Tensor expected, double tolerance) {
        assertThat(actual.shape()).isEqualTo(expected.shape());
        assertClose(actual.toArray(), doubles(expected.toArray()), tolerance);
    }

    /** Requires every error to be within {@code tolerance} times the largest expected value. */
    public static void assertClose(float[] actual, double[] expected, double tolerance) {
        assertThat(actual.length).isEqualTo(expected.length);
        double scale = Double.MIN_NORMAL;
        double worst = 0;
        for (int i = 0; i < expected.length; i++) {
            scale = Math.max(scale, Math.abs(expected[i]));
            worst = Math.max(worst, Math.abs(actual[i] - expected[i]));
        }
        assertThat(worst / scale).as("largest relative error").isLessThanOrEqualTo(tolerance);
    }

    public static double[] doubles(float[] values) {
        double[] result = new double[values.length];
        Arrays.setAll(result, i -> values[i]);
        return result;
    }

    private static void forEachTerm(Window w, int filters, Term term) {
        for (int pixel = 0; pixel < w.batch() * w.outputHeight() * w.outputWidth(); pixel++) {
            int image = pixel / (w.outputHeight() * w.outputWidth());
            for (int tap = 0; tap < w.size() * w.size(); tap++) {
                int row = pixel / w.outputWidth() % w.outputHeight() * w.stride() - w.padding() + tap / w.size();
                int column = pixel % w.outputWidth() * w.stride() - w.padding() + tap % w.size();
                if (row >= 0 && row < w.height() && column >= 0 && column < w.width()) {
                    int input = ((image * w.height() + row) * w.width() + column) * w.channels();
                    for (int c = 0; c < w.channels(); c++) {
                        for (int f = 0; f < filters; f++) {
                            term.at(input + c, (tap * w.channels() + c) * filters + f, pixel * filters + f);
                        }
                    }
                }
            }
        }
    }
}
