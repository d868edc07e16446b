package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Product;

/** Matrix products in single precision. */
final class FloatProducts {
    private static final int ROWS = 192;
    private static final int DEPTH = 256;
    private static final int MOST_COLUMNS = 512;
    private static final Scratch<float[]> PANEL = Scratch.ofFloats();

    private FloatProducts() {}

    static void multiply(Kernels kernels, Product product, float[] left, float[] right, float[] out) {
        int rows = product.rows();
        int depth = product.depth();
        int columns = product.columns();
        int mostRows = Math.max(ROWS, kernels.efficientRows(columns));
        int mostColumns = Math.min(MOST_COLUMNS, kernels.panelWidth());
        Blocking.forEach(
                product.batch(), rows, depth, columns, new Blocking.Size(mostRows, DEPTH, mostColumns), block -> {
                    Steps a = product.leftTransposed() ? new Steps(1, rows) : new Steps(depth, 1);
                    Steps b = product.rightTransposed() ? new Steps(1, depth) : new Steps(columns, 1);
                    Steps c = new Steps(columns, 1);
                    Matrix panel = new Matrix(
                            PANEL.atLeast(DEPTH * mostColumns), 0, Matrix.steps(block.levels(), block.columns()));
                    b.rows(right, block.product() * depth * columns, block.level(), block.levels(), block.column())
                            .gatherInto(Matrix.steps(block.columns(), b.across), panel);
                    kernels.multiply(
                            a.rows(left, block.product() * rows * depth, block.row(), block.rows(), block.level()),
                            Matrix.steps(block.levels(), a.across),
                            panel,
                            c.rows(out, block.product() * rows * columns, block.row(), block.rows(), block.column()),
                            block.columns(),
                            block.level() > 0);
                });
    }

    private record Steps(int down, int across) {
        Matrix rows(float[] values, int offset, int firstRow, int count, int firstColumn) {
            return new Matrix(values, offset + firstRow * down + firstColumn * across, Matrix.steps(count, down));
        }
    }
}
