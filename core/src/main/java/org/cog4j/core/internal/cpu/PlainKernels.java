package org.cog4j.core.internal.cpu;

import org.jspecify.annotations.Nullable;

final class PlainKernels implements Kernels {
    @Override
    public int panelWidth() {
        return 512;
    }

    @Override
    public int efficientRows(int columns) {
        return 6;
    }

    @Override
    public void multiply(Matrix a, Matrix b, Matrix c, int rows, int depth, int columns, boolean add) {
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < columns; j++) {
                float sum = add ? c.values()[c.at(i, j)] : 0;
                for (int k = 0; k < depth; k++) {
                    sum += a.values()[a.at(i, k)] * b.values()[b.at(k, j)];
                }
                c.values()[c.at(i, j)] = sum;
            }
        }
    }

    @Override
    public void transform(Transform t, Tiles source, Tiles target, int tiles, int channels, boolean add) {
        for (int tile = 0; tile < tiles; tile++) {
            for (int i = 0; i < t.outputs; i++) {
                for (int j = 0; j < t.outputs; j++) {
                    int to = target.offsets()[(tile * t.outputs + i) * t.outputs + j];
                    for (int c = 0; c < channels && to >= 0; c++) {
                        float sum = 0;
                        for (int p = t.starts[i]; p < t.starts[i + 1]; p++) {
                            for (int q = t.starts[j]; q < t.starts[j + 1]; q++) {
                                int at = source.offsets()[(tile * t.inputs + t.sources[p]) * t.inputs + t.sources[q]];
                                sum += at < 0 ? 0 : t.factors[p] * t.factors[q] * source.values()[at + c];
                            }
                        }
                        target.values()[to + c] = add ? target.values()[to + c] + sum : sum;
                    }
                }
            }
        }
    }

    @Override
    public void finish(
            float[] y,
            int offset,
            int pixels,
            int channels,
            float @Nullable [] bias,
            float @Nullable [] residual,
            boolean relu) {
        for (int i = 0; i < pixels * channels; i++) {
            float v = y[offset + i]
                    + (bias == null ? 0 : bias[i % channels])
                    + (residual == null ? 0 : residual[offset + i]);
            y[offset + i] = relu ? Math.max(v, 0) : v;
        }
    }
}
