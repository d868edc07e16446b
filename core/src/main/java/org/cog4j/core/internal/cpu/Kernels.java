package org.cog4j.core.internal.cpu;

import org.jspecify.annotations.Nullable;

/** The innermost loops, which exist with and without the Vector API. Each call runs on its caller's thread. */
interface Kernels {
    /** Returns how many columns of the right operand {@link #multiply} likes to find stored together. */
    int panelWidth();

    /** Returns the fewest rows with which {@link #multiply} runs well. */
    int efficientRows(int columns);

    /**
     * Sets c to a·b, or adds a·b to it. The rows of b and c are contiguous. An element's rounding depends on neither its
     * place nor the number of rows, so an image's result does not depend on its batch.
     */
    void multiply(Matrix a, Matrix b, Matrix c, int rows, int depth, int columns, boolean add);

    /** Sets each target tile to T·X·Tᵀ of its source tile X, or adds that to it. */
    void transform(Transform transform, Tiles source, Tiles target, int tiles, int channels, boolean add);

    /** Adds a bias and a residual to {@code pixels} pixels that follow each other from {@code offset}, and rectifies. */
    void finish(
            float[] y,
            int offset,
            int pixels,
            int channels,
            float @Nullable [] bias,
            float @Nullable [] residual,
            boolean relu);
}
