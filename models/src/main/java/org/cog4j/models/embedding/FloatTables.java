package org.cog4j.models.embedding;

import java.util.Arrays;
import org.cog4j.core.safetensors.FloatArray;

/** Converts between rows of doubles and the matrices of floats that are saved. */
final class FloatTables {
    private FloatTables() {}

    static FloatArray of(double[][] rows) {
        int width = rows[0].length;
        float[] values = new float[Math.multiplyExact(rows.length, width)];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) rows[i / width][i % width];
        }
        return new FloatArray(new int[] {rows.length, width}, values);
    }

    static double[][] rowsOf(FloatArray table) {
        float[] values = table.values();
        double[][] rows = new double[table.shape()[0]][table.shape()[1]];
        for (int i = 0; i < rows.length; i++) {
            int start = i * rows[i].length;
            Arrays.setAll(rows[i], j -> values[start + j]);
        }
        return rows;
    }
}
