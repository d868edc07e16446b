package org.cog4j.core.internal.cpu;

/** A matrix inside an array: element (i, j) lies at {@code offset + i·rowStride + j·columnStride}. */
@SuppressWarnings("ArrayRecordComponent") // A view, never compared.
record Matrix(float[] values, int offset, int rowStride, int columnStride) {
    static Matrix rowMajor(float[] values, int offset, int rowStride) {
        return new Matrix(values, offset, rowStride, 1);
    }

    int at(int row, int column) {
        return offset + row * rowStride + column * columnStride;
    }

    /** Returns the part that starts at an element. */
    Matrix from(int row, int column) {
        return new Matrix(values, at(row, column), rowStride, columnStride);
    }

    Matrix transposed() {
        return new Matrix(values, offset, columnStride, rowStride);
    }

    /** Copies the first rows and columns to another matrix. */
    void copyTo(Matrix target, int rows, int columns) {
        if (columnStride == 1 && target.columnStride == 1) {
            for (int i = 0; i < rows; i++) {
                System.arraycopy(values, at(i, 0), target.values, target.at(i, 0), columns);
            }
            return;
        }
        // In strips, so that the cache lines of a transposed side are used up before they are evicted.
        for (int first = 0; first < columns; first += 16) {
            int width = Math.min(16, columns - first);
            for (int i = 0; i < rows; i++) {
                int from = at(i, first);
                int to = target.at(i, first);
                for (int j = 0; j < width; j++) {
                    target.values[to + j * target.columnStride] = values[from + j * columnStride];
                }
            }
        }
    }
}
