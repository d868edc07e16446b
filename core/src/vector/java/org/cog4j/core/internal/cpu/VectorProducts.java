package org.cog4j.core.internal.cpu;

import static org.cog4j.core.internal.cpu.VectorKernels.LANES;

/** Cuts a matrix product into strips of columns for the {@link RegisterTiles}. */
final class VectorProducts {
    /** A tile of four vectors takes 29 registers. AVX-512 and ARM have 32, but AVX2 has 16. */
    static final int MOST_VECTORS = LANES >= 16 || VectorKernels.ARM ? 4 : 2;

    private VectorProducts() {}

    static void multiply(Matrix a, int[] aColumns, Matrix b, Matrix c, int columns, boolean add) {
        int column = 0;
        for (int vectors = MOST_VECTORS; vectors > 0; vectors--) {
            for (; column + vectors * LANES <= columns; column += vectors * LANES) {
                strip(a, aColumns, b.shifted(column), c.shifted(column), vectors, add);
            }
        }
        if (column < columns) {
            Matrix rest = readable(b.shifted(column), columns - column);
            new RegisterTiles(a, aColumns, rest, c.shifted(column)).multiplyNarrow(columns - column, add);
        }
    }

    private static void strip(Matrix a, int[] aColumns, Matrix b, Matrix c, int vectors, boolean add) {
        new RegisterTiles(a, aColumns, b, c).multiply(vectors, add);
    }

    /** Lets a whole vector be read from each row of a few columns. What lies beyond them does not reach the result. */
    private static Matrix readable(Matrix matrix, int columns) {
        int rows = matrix.rows().length;
        int last = 0;
        for (int row : matrix.rows()) {
            last = Math.max(last, row);
        }
        if (matrix.offset() + last + LANES <= matrix.values().length) {
            return matrix;
        }
        Matrix copy = new Matrix(new float[rows * LANES], 0, Matrix.steps(rows, LANES));
        matrix.gatherInto(Matrix.steps(columns, 1), copy);
        return copy;
    }
}
