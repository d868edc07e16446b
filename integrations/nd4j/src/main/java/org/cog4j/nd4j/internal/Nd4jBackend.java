package org.cog4j.nd4j.internal;

import static org.cog4j.nd4j.internal.Nd4jBuffer.arrayAt;
import static org.cog4j.nd4j.internal.Nd4jBuffer.vector;

import java.util.Objects;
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
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** The primitives as operations of ND4J, on whichever of its own backends is on the class path. */
final class Nd4jBackend implements Backend {
    /** ND4J multiplies a stack of matrices without BLAS, which pays only up to this many terms in each product. */
    private static final int SMALL_PRODUCT = 2048;

    private final String device;

    Nd4jBackend() {
        if (Nd4j.getEnvironment().isCPU()
                && Parallel.threads() < Runtime.getRuntime().availableProcessors()) {
            Nd4j.factory().blas().setMaxThreads(Parallel.threads());
        }
        device = "ND4J on " + (Nd4j.getEnvironment().isCPU() ? "the CPU" : "a GPU") + ", with "
                + Nd4j.factory().blas().getBlasVendor();
    }

    @Override
    public String name() {
        return Nd4jProvider.NAME;
    }

    @Override
    public String device() {
        return device;
    }

    @Override
    public Buffer allocate(int size) {
        return Nd4jBuffer.allocate(DataType.FLOAT, size);
    }

    @Override
    public void free(Buffer buffer) {
        ((Nd4jBuffer) buffer).close();
    }

    @Override
    public void write(float[] values, Buffer out) {
        Host.write(values, vector(out), 0);
    }

    @Override
    public void read(Buffer x, float[] values) {
        Host.read(vector(x), 0, values);
    }

    @Override
    public void fill(float value, Buffer out) {
        Ops.fill(value, vector(out));
    }

    @Override
    public void copy(int[] shape, BufferView source, BufferView target) {
        Axes axes = Axes.merged(shape, source, target);
        Ops.copy(axes.strided(source), axes.strided(target));
    }

    @Override
    public void affine(Buffer x, float scale, float shift, Buffer out) {
        Ops.affine(vector(x), scale, shift, vector(out));
    }

    @Override
    public void unary(Unary function, Buffer x, Buffer out) {
        Elements.unary(function, vector(x), vector(out));
    }

    @Override
    public void binary(Binary function, int[] shape, BufferView a, BufferView b, Buffer out) {
        Elements.binary(function, shape, a, b, out);
    }

    @Override
    public void reduce(Reduction reduction, Buffer x, int outer, int length, int inner, Buffer out) {
        Folds.reduce(reduction, x, outer, length, inner, out);
    }

    @Override
    public void multiply(Product p, Buffer left, Buffer right, Buffer out) {
        NamedOp matmul = Ops.matmul(p.leftTransposed(), p.rightTransposed());
        int together = (long) p.rows() * p.depth() * p.columns() <= SMALL_PRODUCT ? p.batch() : 1;
        for (int first = 0; first < p.batch(); first += together) {
            matmul.into(
                    matrices(out, first, together, p.rows(), p.columns(), false),
                    matrices(left, first, together, p.rows(), p.depth(), p.leftTransposed()),
                    matrices(right, first, together, p.depth(), p.columns(), p.rightTransposed()));
        }
    }

    private static INDArray matrices(Buffer x, long first, int count, int rows, int columns, boolean transposed) {
        long offset = first * rows * columns;
        int height = transposed ? columns : rows;
        int width = transposed ? rows : columns;
        return count == 1 ? arrayAt(x, offset, height, width) : arrayAt(x, offset, count, height, width);
    }

    @Override
    public void gatherRows(Buffer x, Buffer indices, int rowLength, Buffer out) {
        IndexedRows.gather(x, indices, rowLength, out);
    }

    @Override
    public void scatterRows(Buffer x, Buffer indices, int rowLength, Buffer out) {
        IndexedRows.scatter(x, indices, rowLength, out);
    }

    @Override
    public void convolve(Window window, int filters, Buffer x, Buffer weights, Epilogue epilogue, Buffer out) {
        new Convolver(window, filters, weights).forward(x, epilogue, out);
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
        Convolver convolver = new Convolver(window, filters, weights);
        if (inputGradient != null) {
            convolver.inputGradient(outputGradient, inputGradient);
        }
        if (weightGradient != null) {
            convolver.weightGradient(Objects.requireNonNull(x), outputGradient, weightGradient);
        }
    }

    @Override
    public void pool(Pooling pooling, Window window, Buffer x, Buffer out) {
        Folds.pool(pooling, window, x, out);
    }

    @Override
    public void poolBackward(Pooling pooling, Window window, Buffer x, Buffer outputGradient, Buffer out) {
        Folds.poolBackward(pooling, window, x, outputGradient, out);
    }

    @Override
    public void adam(AdamStep step, Buffer gradient, Buffer weights, Buffer mean, Buffer square) {
        Elements.adam(step, vector(gradient), vector(weights), vector(mean), vector(square));
    }
}
