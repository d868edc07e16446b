package org.cog4j.core.internal.cpu;

import org.jspecify.annotations.Nullable;

/** The innermost loops, which exist with and without the Vector API. Each call runs on its caller's thread. */
interface Kernels {
    default boolean suitsProcessor() {
        return true;
    }

    /** Returns how many columns of the right operand {@link #multiply} likes to find stored together. */
    int panelWidth();

    /** Returns the fewest rows with which {@link #multiply} runs well. */
    int efficientRows(int columns);

    /**
     * Sets c to a·b, or adds a·b to it, which a long sum does block by block to stay accurate. Column k of a lies {@code aColumns[k]} after the start of each row; the columns of
     * b and c adjoin. An element's rounding depends on neither its place nor the number of rows, so an image's result does
     * not depend on its batch.
     */
    void multiply(Matrix a, int[] aColumns, Matrix b, Matrix c, int columns, boolean add);

    /**
     * Adds a·b to c in double precision. The arrays have room for {@link DoubleProducts#SIDE} rows and columns, and what
     * lies beyond the given sizes may be read and overwritten. With {@code upper}, what lies below the diagonal may
     * be left out.
     */
    void multiplyAdd(double[][] a, double[][] b, double[][] c, int rows, int depth, int columns, boolean upper);

    /** Sets each target tile to T·X·Tᵀ of its source tile X, or adds that to it. */
    void transform(Transform transform, Tiles source, Tiles target, int tiles, int channels, boolean add);

    /** Estimates the time for one tile, in units of one multiplication within {@link #multiply}. */
    double cost(Transform transform, int channels);

    /** Adds a bias and a residual to {@code pixels} pixels that follow each other from {@code offset}, and rectifies. */
    void finish(
            float[] y,
            int offset,
            int pixels,
            int channels,
            float @Nullable [] bias,
            float @Nullable [] residual,
            boolean relu);

    /** Sets y to a where b is positive, and to 0 elsewhere. */
    default void gate(float[] a, float[] b, float[] y, int from, int to) {
        Elements.gate(a, b, y, from, to);
    }

    default NormLoops normLoops() {
        return new NormLoops();
    }

    /** The result serves one thread. */
    default RowLoops rowLoops() {
        return new RowLoops();
    }

    default FloatLoops floatLoops() {
        return new FloatLoops();
    }

    default DoubleLoops doubleLoops() {
        return new DoubleLoops();
    }

    /** Sets y to eˣ. An element's rounding does not depend on its place. */
    default void exp(float[] x, float[] y, int from, int to) {
        Elements.map(Math::exp, x, y, from, to);
    }
}
