package org.cog4j.core.internal.cpu;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/** The kernels on the Vector API, at the machine's own vector width. */
final class VectorKernels implements Kernels {
    static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    @Override
    public int panelWidth() {
        return 64;
    }

    @Override
    public int efficientRows(int columns) {
        return 24;
    }

    @Override
    public void multiply(Matrix a, Matrix b, Matrix c, int rows, int depth, int columns, boolean add) {
        VectorProducts.multiply(a, b, c, rows, depth, columns, add);
    }

    @Override
    public void transform(Transform transform, Tiles source, Tiles target, int tiles, int channels, boolean add) {
        VectorTransforms.apply(transform, source, target, tiles, channels, add);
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
        FloatVector floor = FloatVector.broadcast(SPECIES, relu ? 0 : Float.NEGATIVE_INFINITY);
        int whole = SPECIES.loopBound(channels);
        for (int pixel = offset; pixel < offset + pixels * channels; pixel += channels) {
            for (int i = 0; i < whole; i += LANES) {
                FloatVector value = FloatVector.fromArray(SPECIES, y, pixel + i);
                if (bias != null) {
                    value = value.add(FloatVector.fromArray(SPECIES, bias, i));
                }
                if (residual != null) {
                    value = value.add(FloatVector.fromArray(SPECIES, residual, pixel + i));
                }
                value.blend(floor, value.lt(floor)).intoArray(y, pixel + i);
            }
            for (int i = whole; i < channels; i++) {
                float value =
                        y[pixel + i] + (bias == null ? 0 : bias[i]) + (residual == null ? 0 : residual[pixel + i]);
                y[pixel + i] = relu ? Math.max(value, 0) : value;
            }
        }
    }

    static void addTo(float[] sums, int to, float[] values, int from, int length) {
        int i = 0;
        for (; i <= length - LANES; i += LANES) {
            FloatVector.fromArray(SPECIES, sums, to + i)
                    .add(FloatVector.fromArray(SPECIES, values, from + i))
                    .intoArray(sums, to + i);
        }
        for (; i < length; i++) {
            sums[to + i] += values[from + i];
        }
    }

    @Override
    public String toString() {
        return SPECIES.vectorBitSize() + "-bit vector kernels";
    }
}
