package org.cog4j.core.internal.cpu;

/** Transformed weights, or their gradient: a matrix in {@link Panels} for each position of a {@link ToomCook} square. */
final class WinogradWeights {
    private final Kernels kernels;
    private final ToomCook algorithm;
    private final Panels panels;
    private final float[] values;

    WinogradWeights(Kernels kernels, ToomCook algorithm, Panels panels, float[] values) {
        this.kernels = kernels;
        this.algorithm = algorithm;
        this.panels = panels;
        this.values = values;
    }

    static WinogradWeights of(Kernels kernels, ToomCook algorithm, Weights weights) {
        record Form(ToomCook algorithm, Panels panels) {}
        Panels panels = Panels.of(kernels, weights.depth(), weights.columns());
        float[] packed = weights.packed(
                new Form(algorithm, panels),
                size(algorithm, panels),
                (taps, target) -> new WinogradWeights(kernels, algorithm, panels, target).exchange(taps, true));
        return new WinogradWeights(kernels, algorithm, panels, packed);
    }

    static int size(ToomCook algorithm, Panels panels) {
        return Math.multiplyExact(algorithm.positions(), panels.size() + Planes.STAGGER);
    }

    /** Sets each plane of {@code products} to that of {@code tiles} times this position's matrix. */
    void multiply(Planes tiles, int count, Planes products) {
        int[] aRows = Matrix.steps(count, tiles.tileStep());
        int[] aColumns = Matrix.steps(panels.rows(), 1);
        int[] bRows = Matrix.steps(panels.rows(), panels.width());
        int[] cRows = Matrix.steps(count, products.tileStep());
        forEachMatrix((position, panel) -> kernels.multiply(
                tiles.plane(position, aRows),
                aColumns,
                panel(panel).plane(position, bRows),
                products.plane(position, cRows).shifted(panels.column(panel)),
                panels.width(panel),
                false));
    }

    /** Sets each position's matrix to leftᵀ·right, or adds that to it. */
    void accumulate(Planes left, Planes right, int count, boolean add) {
        int[] aRows = Matrix.steps(panels.rows(), 1);
        int[] aColumns = Matrix.steps(count, left.tileStep());
        int[] bRows = Matrix.steps(count, right.tileStep());
        int[] cRows = Matrix.steps(panels.rows(), panels.width());
        forEachMatrix((position, panel) -> kernels.multiply(
                left.plane(position, aRows),
                aColumns,
                right.plane(position, bRows).shifted(panels.column(panel)),
                panel(panel).plane(position, cRows),
                panels.width(panel),
                add));
    }

    /** Transforms a gradient back to the filter's taps. */
    void writeGradient(float[] taps) {
        exchange(taps, false);
    }

    private void exchange(float[] taps, boolean fromTaps) {
        Transform transform = fromTaps ? algorithm.weights : algorithm.weightGradient;
        Ranges.forEach(panels.rows(), (long) algorithm.positions() * panels.columns(), (from, to) -> {
            for (int panel = 0; panel < panels.count(); panel++) {
                Tiles plain = new Planes(taps, panels.column(panel), panels.rows() * panels.columns(), panels.columns())
                        .tiles(algorithm.weights.inputs, from);
                Tiles packed = panel(panel).tiles(algorithm.weights.outputs, from);
                kernels.transform(
                        transform,
                        fromTaps ? plain : packed,
                        fromTaps ? packed : plain,
                        to - from,
                        panels.width(panel),
                        false);
            }
        });
    }

    private interface MatrixWork {
        void run(int position, int panel);
    }

    private void forEachMatrix(MatrixWork work) {
        int count = panels.count();
        Ranges.forEach(algorithm.positions() * count, 4L * panels.rows() * panels.width(), (from, to) -> {
            for (int i = from; i < to; i++) {
                work.run(i / count, i % count);
            }
        });
    }

    private Planes panel(int panel) {
        return new Planes(values, panels.offset(panel), panels.size() + Planes.STAGGER, panels.width());
    }
}
