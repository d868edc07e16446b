package org.cog4j.core.internal.cpu;

import org.jspecify.annotations.Nullable;

/** The kernels in plain Java, for a JVM without the Vector API. */
final class PlainKernels implements Kernels {
    @Override
    public int panelWidth() {
        return PlainProducts.LINE;
    }

    @Override
    public int efficientRows(int columns) {
        return columns >= PlainProducts.LONG_ROW ? 24 : PlainProducts.LINE;
    }

    @Override
    public void multiply(Matrix a, int[] aColumns, Matrix b, Matrix c, int columns, boolean add) {
        PlainProducts.multiply(a, aColumns, b, c, columns, add);
    }

    @Override
    public void multiplyAdd(double[][] a, double[][] b, double[][] c, int rows, int depth, int columns, boolean upper) {
        for (int row = 0; row < rows; row += 2) {
            for (int k = 0; k < depth; k += 2) {
                boolean pair = k + 1 < depth;
                addTwoToTwo(a[row], a[row + 1], k, pair, b[k], b[pair ? k + 1 : k], c[row], c[row + 1], columns);
            }
        }
    }

    private static void addTwoToTwo(
            double[] forY,
            double[] forZ,
            int k,
            boolean pair,
            double[] u,
            double[] v,
            double[] y,
            double[] z,
            int length) {
        double yu = forY[k];
        double zu = forZ[k];
        double yv = pair ? forY[k + 1] : 0;
        double zv = pair ? forZ[k + 1] : 0;
        for (int i = 0; i < length; i++) {
            double ui = u[i];
            double vi = v[i];
            y[i] = y[i] + yu * ui + yv * vi;
            z[i] = z[i] + zu * ui + zv * vi;
        }
    }

    @Override
    public void transform(Transform transform, Tiles source, Tiles target, int tiles, int channels, boolean add) {
        PlainTransforms.apply(transform, source, target, tiles, channels, add);
    }

    @Override
    public double cost(Transform transform, int channels) {
        return 3.0 * transform.multiplications() * Math.max(32, channels);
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
        int end = offset + pixels * channels;
        for (int pixel = offset; bias != null && pixel < end; pixel += channels) {
            for (int i = 0; i < channels; i++) {
                y[pixel + i] += bias[i];
            }
        }
        if (residual != null) {
            Elements.add(y, residual, y, offset, end);
        }
        if (relu) {
            Elements.relu(y, y, offset, end);
        }
    }

    @Override
    public String toString() {
        return "plain kernels";
    }
}
