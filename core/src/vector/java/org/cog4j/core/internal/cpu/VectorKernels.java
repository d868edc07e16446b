package org.cog4j.core.internal.cpu;

import java.util.HashMap;
import java.util.Map;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/** The kernels on the Vector API, at the machine's own vector width. */
final class VectorKernels implements Kernels {
    static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();
    static final boolean ARM = System.getProperty("os.arch", "").equals("aarch64");

    private final Map<Transform, Butterfly> butterflies = new HashMap<>();

    VectorKernels() {
        butterflies.putAll(FourByThree.all());
        butterflies.putAll(FiveByThree.all());
    }

    @Override
    public boolean suitsProcessor() {
        return ARM || LANES >= 8;
    }

    @Override
    public int panelWidth() {
        return VectorProducts.MOST_VECTORS * LANES;
    }

    @Override
    public int efficientRows(int columns) {
        return 24;
    }

    @Override
    public void multiply(Matrix a, int[] aColumns, Matrix b, Matrix c, int columns, boolean add) {
        VectorProducts.multiply(a, aColumns, b, c, columns, add);
    }

    @Override
    public void multiplyAdd(double[][] a, double[][] b, double[][] c, int rows, int depth, int columns, boolean upper) {
        DoubleTiles.multiplyAdd(a, b, c, rows, depth, columns, upper);
    }

    @Override
    public void transform(Transform transform, Tiles source, Tiles target, int tiles, int channels, boolean add) {
        Butterfly butterfly = butterflyFor(transform, channels);
        if (butterfly == null) {
            PlainTransforms.apply(transform, source, target, tiles, channels, add);
        } else {
            new VectorTransforms(transform, butterfly, channels).apply(source, target, tiles, add);
        }
    }

    @Override
    public double cost(Transform transform, int channels) {
        return butterflyFor(transform, channels) == null
                ? 8.0 * transform.multiplications() * Math.max(32, channels)
                : 8.0
                        * (transform.inputs + transform.outputs)
                        * Math.max(transform.inputs, transform.outputs)
                        * channels;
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

    @Override
    public void gate(float[] a, float[] b, float[] y, int from, int to) {
        int end = from + SPECIES.loopBound(to - from);
        FloatVector zero = FloatVector.zero(SPECIES);
        for (int i = from; i < end; i += LANES) {
            zero.blend(FloatVector.fromArray(SPECIES, a, i), zero.lt(FloatVector.fromArray(SPECIES, b, i)))
                    .intoArray(y, i);
        }
        Elements.gate(a, b, y, end, to);
    }

    @Override
    public NormLoops normLoops() {
        return new VectorNormLoops();
    }

    @Override
    public RowLoops rowLoops() {
        return new VectorRowLoops();
    }

    @Override
    public FloatLoops floatLoops() {
        return new VectorFloatLoops();
    }

    @Override
    public DoubleLoops doubleLoops() {
        return new VectorDoubleLoops();
    }

    @Override
    public void exp(float[] x, float[] y, int from, int to) {
        VectorExp.exp(x, y, from, to);
    }

    private @Nullable Butterfly butterflyFor(Transform transform, int channels) {
        return channels < LANES ? null : butterflies.get(transform);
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
