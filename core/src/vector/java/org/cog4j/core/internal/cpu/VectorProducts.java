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
            int[] rest = Matrix.steps(columns - column, 1);
            Matrix edge = padded(c.shifted(column), rest);
            strip(a, aColumns, padded(b.shifted(column), rest), edge, 1, add);
            edge.gatherInto(rest, c.shifted(column));
        }
    }

    private static void strip(Matrix a, int[] aColumns, Matrix b, Matrix c, int vectors, boolean add) {
        new RegisterTiles(a, aColumns, b, c).multiply(vectors, add);
    }

    /** Copies the last few columns into rows of a whole vector. */
    private static Matrix padded(Matrix matrix, int[] columns) {
        int rows = matrix.rows().length;
        Matrix copy = new Matrix(new float[rows * LANES], 0, Matrix.steps(rows, LANES));
        matrix.gatherInto(columns, copy);
        return copy;
    }
}
