package org.cog4j.cuda;

import static org.cog4j.cuda.DeviceBuffer.reading;
import static org.cog4j.cuda.DeviceBuffer.writing;

import java.lang.ref.Reference;
import java.util.Locale;
import java.util.Objects;
import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.cuda.global.cudart;
import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.Binary;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.BufferView;
import org.cog4j.core.backend.Epilogue;
import org.cog4j.core.backend.Pooling;
import org.cog4j.core.backend.Product;
import org.cog4j.core.backend.Reduction;
import org.cog4j.core.backend.Unary;
import org.cog4j.core.backend.Window;
import org.jspecify.annotations.Nullable;

/** The primitives on an NVIDIA GPU. Threads take turns to record their operations into one sequence. */
final class CudaBackend implements Backend {
    private final Gpu gpu;
    private final Elements elements;
    private final Folds folds;
    private final Cublas cublas;
    private final Convolutions convolutions;
    private final Downloads downloads = new Downloads();
    private final String description;

    CudaBackend(Gpu gpu) {
        this.gpu = gpu;
        elements = new Elements(gpu);
        folds = new Folds(gpu);
        cublas = new Cublas(gpu);
        convolutions = new Convolutions(gpu, cublas);
        description = gpu.device.name() + ", " + gpu.precision.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String name() {
        return CudaProvider.NAME;
    }

    @Override
    public String device() {
        return description;
    }

    @Override
    public synchronized Buffer allocate(int size) {
        gpu.device.bind();
        return gpu.memory.allocate(size);
    }

    @Override
    public synchronized void free(Buffer buffer) {
        gpu.memory.free((DeviceBuffer) buffer);
    }

    @Override
    public void write(float[] values, Buffer out) {
        inTurn(() -> elements.write(values, writing(out)));
    }

    @Override
    public void read(Buffer x, float[] values) {
        gpu.device.bind();
        CUevent_st ready = Device.newEvent();
        try {
            inTurn(() -> {
                gpu.recorder.flush();
                Device.check(cudart.cuEventRecord(ready, gpu.recorder.stream));
            });
            downloads.copy(reading(x), ready, values);
        } finally {
            cudart.cuEventDestroy(ready);
            Reference.reachabilityFence(x);
        }
    }

    @Override
    public void endStep() {
        inTurn(gpu.recorder::flush);
    }

    @Override
    public void fill(float value, Buffer out) {
        inTurn(() -> elements.fill(value, writing(out)));
    }

    @Override
    public void copy(int[] shape, BufferView source, BufferView target) {
        inTurn(() ->
                elements.copy(new Walk(shape, source, target), reading(source.buffer()), writing(target.buffer())));
    }

    @Override
    public void affine(Buffer x, float scale, float shift, Buffer out) {
        inTurn(() -> elements.affine(reading(x), scale, shift, writing(out)));
    }

    @Override
    public void unary(Unary function, Buffer x, Buffer out) {
        inTurn(() -> elements.unary(function, reading(x), writing(out)));
    }

    @Override
    public void binary(Binary function, int[] shape, BufferView a, BufferView b, Buffer out) {
        inTurn(() -> elements.binary(
                function, new Walk(shape, a, b), reading(a.buffer()), reading(b.buffer()), writing(out)));
    }

    @Override
    public void reduce(Reduction reduction, Buffer x, int outer, int length, int inner, Buffer out) {
        inTurn(() -> folds.reduce(reduction, reading(x), outer, length, inner, writing(out)));
    }

    @Override
    public void multiply(Product product, Buffer left, Buffer right, Buffer out) {
        inTurn(() -> cublas.multiply(product, reading(left), reading(right), writing(out)));
    }

    @Override
    public void gatherRows(Buffer x, Buffer indices, int rowLength, Buffer out) {
        inTurn(() -> elements.gatherRows(reading(x), reading(indices), rowLength, writing(out)));
    }

    @Override
    public void scatterRows(Buffer x, Buffer indices, int rowLength, Buffer out) {
        inTurn(() -> elements.scatterRows(reading(x), reading(indices), rowLength, writing(out)));
    }

    @Override
    public void convolve(Window window, int filters, Buffer x, Buffer weights, Epilogue epilogue, Buffer out) {
        convolve(Convolution.Pass.FORWARD, window, filters, new Convolution.Operands(x, weights, out, epilogue));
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
        if (inputGradient != null) {
            convolve(
                    Convolution.Pass.INPUT_GRADIENT,
                    window,
                    filters,
                    new Convolution.Operands(inputGradient, weights, outputGradient, Epilogue.NONE));
        }
        if (weightGradient != null) {
            convolve(
                    Convolution.Pass.WEIGHT_GRADIENT,
                    window,
                    filters,
                    new Convolution.Operands(Objects.requireNonNull(x), weightGradient, outputGradient, Epilogue.NONE));
        }
    }

    @Override
    public void pool(Pooling pooling, Window window, Buffer x, Buffer out) {
        inTurn(() -> folds.pool("pool", pooling, window, writing(out), reading(x)));
    }

    @Override
    public void poolBackward(Pooling pooling, Window window, Buffer x, Buffer outputGradient, Buffer out) {
        inTurn(() -> folds.pool("poolBackward", pooling, window, writing(out), reading(x), reading(outputGradient)));
    }

    @Override
    public void adam(AdamStep step, Buffer gradient, Buffer weights, Buffer mean, Buffer square) {
        inTurn(() -> elements.adam(step, reading(gradient), writing(weights), writing(mean), writing(square)));
    }

    @Override
    public void uniform(long seed, Buffer out) {
        inTurn(() -> elements.uniform(seed, writing(out)));
    }

    private void convolve(Convolution.Pass pass, Window window, int filters, Convolution.Operands operands) {
        inTurn(() -> convolutions.record(pass, window, filters, operands));
    }

    private synchronized void inTurn(Runnable work) {
        gpu.device.bind();
        work.run();
    }
}
