package org.cog4j.core.internal.cpu;

import java.util.Arrays;

/** Reads and adds up rows by index. */
final class IndexedRows {
    private IndexedRows() {}

    static void gather(float[] x, float[] indices, int rowLength, float[] y) {
        int rows = x.length / rowLength;
        Ranges.forEach(indices.length, rowLength, (from, to) -> {
            for (int i = from; i < to; i++) {
                if (indices[i] >= 0 && indices[i] < rows) {
                    System.arraycopy(x, ((int) indices[i]) * rowLength, y, i * rowLength, rowLength);
                } else {
                    Arrays.fill(y, i * rowLength, (i + 1) * rowLength, 0);
                }
            }
        });
    }

    static void scatter(float[] x, float[] indices, int rowLength, float[] y) {
        int rows = y.length / rowLength;
        Arrays.fill(y, 0);
        for (int i = 0; i < indices.length; i++) {
            if (indices[i] >= 0 && indices[i] < rows) {
                int target = ((int) indices[i]) * rowLength;
                for (int j = 0; j < rowLength; j++) {
                    y[target + j] += x[i * rowLength + j];
                }
            }
        }
    }
}
