package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Product;

/** Matrix products in single precision. */
final class FloatProducts {
    private static final int ROWS = 192;
    private static final int MOST_COLUMNS = 512;
    private static final Scratch<float[]> PANEL = Scratch.ofFloats();

    private FloatProducts() {}

    static void multiply(Kernels kernels, Product product, float[] left, float[] right, float[] out) {
        int rows = product.rows();
        int depth = product.depth();
        int columns = product.columns();
        int mostRows = Math.max(ROWS, kernels.efficientRows(columns));
        int mostColumns = Math.min(MOST_COLUMNS, kernels.panelWidth());
        Blocking.forEach(product.batch(), rows, depth, columns, mostRows, mostColumns, block -> {
            Matrix a = matrix(left, block.product(), rows, depth, product.leftTransposed());
            Matrix b = matrix(right, block.product(), depth, columns, product.rightTransposed())
                    .from(block.level(), block.column());
            if (b.columnStride() != 1 || b.rowStride() != block.columns()) {
                Matrix panel = Matrix.rowMajor(PANEL.atLeast(Blocking.DEPTH * mostColumns), 0, block.columns());
                b.copyTo(panel, block.levels(), block.columns());
                b = panel;
            }
            Matrix c = matrix(out, block.product(), rows, columns, false);
            kernels.multiply(
                    a.from(block.row(), block.level()),
                    b,
                    c.from(block.row(), block.column()),
                    block.rows(),
                    block.levels(),
                    block.columns(),
                    block.level() > 0);
        });
    }

    private static Matrix matrix(float[] values, int index, int rows, int columns, boolean transposed) {
        int offset = index * rows * columns;
        return transposed
                ? Matrix.rowMajor(values, offset, rows).transposed()
                : Matrix.rowMajor(values, offset, columns);
    }
}
