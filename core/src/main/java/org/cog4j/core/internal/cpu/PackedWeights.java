package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Buffer;
import org.cog4j.core.work.Parallel;

/** A [depth, columns] matrix for each position of a lowering, stored in panels of columns for the kernels. */
final class PackedWeights {
    private static final Scratch<float[]> TRANSPOSED = Scratch.ofFloats();
    private static final Scratch<int[]> IN_WEIGHTS = Scratch.ofInts();
    private static final Scratch<int[]> IN_PANELS = Scratch.ofInts();

    private record Form(Transform transform, int depth, int panelWidth, boolean transposed) {}

    private interface PanelWork {
        void run(Tiles weights, Tiles panels, int tiles, int width);
    }

    private final Kernels kernels;
    private final float[] values;
    private final int positions;
    private final int depth;
    private final int columns;
    private final int panelWidth;

    PackedWeights(Kernels kernels, float[] values, int positions, int depth, int columns) {
        this.kernels = kernels;
        this.values = values;
        this.positions = positions;
        this.depth = depth;
        this.columns = columns;
        panelWidth = Math.min(columns, kernels.panelWidth());
    }

    /** Lowers weights, or their transposes, unless that was done since they last changed. */
    static PackedWeights of(Kernels kernels, Lowering lowering, Buffer weights, int filters, boolean transposed) {
        Transform transform = lowering.weights();
        int positions = lowering.positions();
        int depth = transposed ? filters : lowering.depth();
        int columns = transposed ? lowering.depth() : filters;
        Form form = new Form(transform, depth, kernels.panelWidth(), transposed);
        float[] packed = ((CpuBuffer) weights).derived(form, size(positions, depth, columns), target -> {
            float[] source = transposed ? transposeEach(weights, columns, depth) : CpuBuffer.reading(weights);
            new PackedWeights(kernels, target, positions, depth, columns)
                    .forEachPanel(
                            source,
                            transform.inputs,
                            (taps, panels, tiles, width) ->
                                    kernels.transform(transform, taps, panels, tiles, width, false));
        });
        return new PackedWeights(kernels, packed, positions, depth, columns);
    }

    static int size(int positions, int depth, int columns) {
        return Math.multiplyExact(positions, positionStride(depth, columns));
    }

    /** Sets each plane of {@code products} to that of {@code rows} times this position's matrix. */
    void multiply(Planes rows, int count, Planes products) {
        forEachProduct((position, column, width) -> kernels.multiply(
                rows.plane(position),
                panel(position, column),
                products.plane(position).from(0, column),
                count,
                depth,
                width,
                false));
    }

    /** Sets each position's matrix to leftᵀ·right, or adds that to it. */
    void accumulate(Planes left, Planes right, int count, boolean add) {
        forEachProduct((position, column, width) -> kernels.multiply(
                left.plane(position).transposed(),
                right.plane(position).from(0, column),
                panel(position, column),
                depth,
                count,
                width,
                add));
    }

    /** Transforms these matrices back into the layout of weights. */
    void raise(Transform transform, float[] weights) {
        forEachPanel(
                weights,
                transform.outputs,
                (taps, panels, tiles, width) -> kernels.transform(transform, panels, taps, tiles, width, false));
    }

    private interface ProductWork {
        void run(int position, int column, int width);
    }

    private void forEachProduct(ProductWork work) {
        int panels = Ranges.ceilDiv(columns, panelWidth);
        Ranges.forEach(positions * panels, (long) depth * panelWidth * 4, (from, to) -> {
            for (int i = from; i < to; i++) {
                int column = i % panels * panelWidth;
                work.run(i / panels, column, widthAt(column));
            }
        });
    }

    private void forEachPanel(float[] weights, int side, PanelWork work) {
        Ranges.forEach(depth, (long) positions * columns, (from, to) -> {
            for (int column = 0; column < columns; column += panelWidth) {
                Planes taps = new Planes(weights, column, depth * columns, columns);
                Planes panels = new Planes(values, column * depth, positionStride(depth, columns), widthAt(column));
                work.run(
                        taps.tiles(IN_WEIGHTS, side * side, from, to),
                        panels.tiles(IN_PANELS, positions, from, to),
                        to - from,
                        widthAt(column));
            }
        });
    }

    private Matrix panel(int position, int column) {
        return Matrix.rowMajor(values, position * positionStride(depth, columns) + column * depth, widthAt(column));
    }

    private int widthAt(int column) {
        return Math.min(panelWidth, columns - column);
    }

    private static int positionStride(int depth, int columns) {
        return depth * columns + Planes.STAGGER;
    }

    private static float[] transposeEach(Buffer matrices, int rows, int columns) {
        float[] transposed = TRANSPOSED.atLeast(matrices.size());
        Parallel.forEach(
                matrices.size() / (rows * columns),
                i -> Matrix.rowMajor(CpuBuffer.reading(matrices), i * rows * columns, columns)
                        .transposed()
                        .copyTo(Matrix.rowMajor(transposed, i * rows * columns, rows), columns, rows));
        return transposed;
    }
}
