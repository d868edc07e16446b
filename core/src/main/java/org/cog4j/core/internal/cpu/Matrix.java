package org.cog4j.core.internal.cpu;

/** Rows that lie anywhere in an array: row i starts at {@code offset + rows[i]}. */
@SuppressWarnings("ArrayRecordComponent") // A view, never compared.
record Matrix(float[] values, int offset, int[] rows) {
    /** Returns 0, step, 2·step, …: the table of evenly spaced rows or columns. */
    static int[] steps(int count, int step) {
        int[] table = new int[count];
        for (int i = 0; i < count; i++) {
            table[i] = i * step;
        }
        return table;
    }

    int at(int row) {
        return offset + rows[row];
    }

    Matrix shifted(int by) {
        return new Matrix(values, offset + by, rows);
    }

    /** Copies the given columns, side by side, into the rows of another matrix. */
    void gatherInto(int[] columns, Matrix target) {
        if (isRun(columns)) {
            for (int i = 0; i < rows.length; i++) {
                System.arraycopy(values, at(i) + columns[0], target.values, target.at(i), columns.length);
            }
            return;
        }
        // In strips, so that the cache lines of a transposed source are used up before they are evicted.
        for (int first = 0; first < columns.length; first += 16) {
            int end = Math.min(first + 16, columns.length);
            for (int i = 0; i < rows.length; i++) {
                int from = at(i);
                int to = target.at(i);
                for (int j = first; j < end; j++) {
                    target.values[to + j] = values[from + columns[j]];
                }
            }
        }
    }

    static boolean isRun(int[] columns) {
        for (int j = 1; j < columns.length; j++) {
            if (columns[j] != columns[0] + j) {
                return false;
            }
        }
        return true;
    }
}
