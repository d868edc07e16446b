package org.cog4j.models.vision;

import org.cog4j.core.tensor.Tensor;

/**
 * The learnt embedding of each patch's place, as a map of shape [1, side, side, width]. For other grids it is resized as
 * its source does: timm by an antialiased bicubic filter, the transformers library mostly by PyTorch's plain one.
 */
record Positions(Tensor map, boolean antialiased) {
    /** The plain filter is sharper than the antialiased one, which has −0.5. */
    private static final double A = -0.75;

    Tensor on(int rows, int columns) {
        int side = map.length(1);
        int width = map.length(3);
        if (antialiased || (rows == side && columns == side)) {
            return map.resize(rows, columns);
        }
        Tensor rowsDone = weights(side, rows).matmul(map.reshape(side, -1)).reshape(rows, side, width);
        return weights(side, columns)
                .broadcastTo(rows, columns, side)
                .matmul(rowsDone)
                .reshape(1, rows, columns, width);
    }

    /** Returns a matrix [to, from] with four taps in each row. Those beyond the edge fall on the edge. */
    private Tensor weights(int from, int to) {
        float[] matrix = new float[to * from];
        for (int i = 0; i < to; i++) {
            double centre = (i + 0.5) * from / to - 0.5;
            int left = (int) Math.floor(centre);
            for (int tap = left - 1; tap <= left + 2; tap++) {
                double d = Math.abs(tap - centre);
                double weight = d <= 1 ? ((A + 2) * d - (A + 3)) * d * d + 1 : (((d - 5) * d + 8) * d - 4) * A;
                matrix[i * from + Math.max(0, Math.min(from - 1, tap))] += (float) weight;
            }
        }
        return Tensor.of(matrix, to, from).on(map.backend());
    }
}
