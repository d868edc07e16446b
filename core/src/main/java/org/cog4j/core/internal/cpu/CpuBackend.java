package org.cog4j.core.internal.cpu;

import static org.cog4j.core.internal.cpu.CpuBuffer.reading;
import static org.cog4j.core.internal.cpu.CpuBuffer.writing;

import java.util.Arrays;
import java.util.Optional;
import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.Binary;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.BufferView;
import org.cog4j.core.backend.Epilogue;
import org.cog4j.core.backend.FusedBatchNorm;
import org.cog4j.core.backend.FusedSplat;
import org.cog4j.core.backend.FusedTransformer;
import org.cog4j.core.backend.Pooling;
import org.cog4j.core.backend.Product;
import org.cog4j.core.backend.Reduction;
import org.cog4j.core.backend.Unary;
import org.cog4j.core.backend.Window;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;

/** The primitives on float arrays, on all cores. Results are the same on any number of threads. */
public final class CpuBackend implements Backend {
    /** What an element costs, in copies of a float, when it goes through a library function such as exp. */
    private static final int FUNCTION_COST = 16;

    private final Kernels kernels;

    public CpuBackend() {
        this(KernelChoice.BEST);
    }

    CpuBackend(Kernels kernels) {
        this.kernels = kernels;
    }

    public static boolean vectorized() {
        return !(KernelChoice.BEST instanceof PlainKernels);
    }

    @Override
    public String name() {
        return "cpu";
    }

    @Override
    public String device() {
        return System.getProperty("os.arch") + ", " + Parallel.threads() + " threads, " + kernels;
    }

    @Override
    public Buffer allocate(int size) {
        return new CpuBuffer(size);
    }

    @Override
    public void free(Buffer buffer) {}

    @Override
    public void write(float[] values, Buffer out) {
        copyAll(values, writing(out));
    }

    @Override
    public void read(Buffer x, float[] values) {
        copyAll(reading(x), values);
    }

    @Override
    public void fill(float value, Buffer out) {
        float[] y = writing(out);
        Ranges.forEach(y.length, 1, (from, to) -> Arrays.fill(y, from, to, value));
    }

    @Override
    public void copy(int[] shape, BufferView source, BufferView target) {
        writing(target.buffer());
        int size = Arrays.stream(shape).reduce(1, Math::multiplyExact);
        Strided.copy(new Walk(shape, source), new Walk(shape, target), size);
    }

    @Override
    public void affine(Buffer x, float scale, float shift, Buffer out) {
        float[] y = writing(out);
        Ranges.forEach(y.length, 1, (from, to) -> Elements.affine(reading(x), scale, shift, y, from, to));
    }

    @Override
    public void unary(Unary function, Buffer x, Buffer out) {
        float[] y = writing(out);
        int cost = function == Unary.RELU ? 1 : FUNCTION_COST;
        Ranges.forEach(y.length, cost, (from, to) -> Elements.unary(kernels, function, reading(x), y, from, to));
    }

    @Override
    public void binary(Binary function, int[] shape, BufferView a, BufferView b, Buffer out) {
        Strided.binary(kernels, function, new Walk(shape, a), new Walk(shape, b), writing(out));
    }

    @Override
    public void reduce(Reduction reduction, Buffer x, int outer, int length, int inner, Buffer out) {
        Folds.reduce(reduction, reading(x), outer, length, inner, writing(out));
    }

    @Override
    public void multiply(Product product, Buffer left, Buffer right, Buffer out) {
        FloatProducts.multiply(kernels, product, reading(left), reading(right), writing(out));
    }

    @Override
    public void gatherRows(Buffer x, Buffer indices, int rowLength, Buffer out) {
        IndexedRows.gather(reading(x), reading(indices), rowLength, writing(out));
    }

    @Override
    public void scatterRows(Buffer x, Buffer indices, int rowLength, Buffer out) {
        IndexedRows.scatter(reading(x), reading(indices), rowLength, writing(out));
    }

    @Override
    public void convolve(Window window, int filters, Buffer x, Buffer weights, Epilogue epilogue, Buffer out) {
        float[] y = writing(out);
        Convolver convolver = Convolver.cheapest(kernels, window, filters, false);
        int width = convolver.pixelsTogether() * filters;
        float[] bias = epilogue.bias() == null ? null : repeated(reading(epilogue.bias()), width);
        float[] residual = epilogue.residual() == null ? null : reading(epilogue.residual());
        Ranges.Work finish = epilogue.equals(Epilogue.NONE)
                ? (from, to) -> {}
                : (from, to) -> kernels.finish(y, from * width, to - from, width, bias, residual, epilogue.relu());
        convolver.forward(reading(x), weights, y, finish);
    }

    @Override
    public void convolveBackward(
            Window window,
            int filters,
            @Nullable Buffer x,
            Buffer weights,
            Buffer outputGradient,
            @Nullable Buffer inputGradient,
            @Nullable Buffer weightGradient) {
        Convolver.cheapest(kernels, window, filters, true)
                .backward(
                        x == null ? null : reading(x),
                        weights,
                        reading(outputGradient),
                        inputGradient == null ? null : writing(inputGradient),
                        weightGradient == null ? null : writing(weightGradient));
    }

    @Override
    public void pool(Pooling pooling, Window window, Buffer x, Buffer out) {
        Pools.forward(pooling, window, reading(x), writing(out));
    }

    @Override
    public void poolBackward(Pooling pooling, Window window, Buffer x, Buffer outputGradient, Buffer out) {
        Pools.backward(pooling, window, reading(x), reading(outputGradient), writing(out));
    }

    @Override
    public void adam(AdamStep step, Buffer gradient, Buffer weights, Buffer mean, Buffer square) {
        float[] w = writing(weights);
        float[] m = writing(mean);
        float[] v = writing(square);
        Ranges.forEach(
                w.length, 4, (from, to) -> kernels.floatLoops().adam(step, reading(gradient), w, m, v, from, to));
    }

    @Override
    public Optional<FusedBatchNorm> fusedBatchNorm() {
        return Optional.of(new BatchNorms(kernels.normLoops()));
    }

    @Override
    public Optional<FusedTransformer> fusedTransformer() {
        return Optional.of(new CpuTransformer(kernels));
    }

    @Override
    public Optional<FusedSplat> fusedSplat() {
        return Optional.of(new Splats());
    }

    @Override
    public void uniform(long seed, Buffer out) {
        float[] y = writing(out);
        Seed source = Seed.of(seed);
        Ranges.forEach(y.length, 4, (from, to) -> {
            for (int i = from; i < to; i++) {
                y[i] = source.uniform(i);
            }
        });
    }

    private static float[] repeated(float[] values, int length) {
        float[] all = values.length == length ? values : Arrays.copyOf(values, length);
        for (int from = values.length; from < length; from += values.length) {
            System.arraycopy(values, 0, all, from, values.length);
        }
        return all;
    }

    private static void copyAll(float[] source, float[] target) {
        Ranges.forEach(source.length, 1, (from, to) -> System.arraycopy(source, from, target, from, to - from));
    }
}
