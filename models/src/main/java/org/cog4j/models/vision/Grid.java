package org.cog4j.models.vision;

import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.tensor.Tensor;

/** The regions over which a feature map is averaged: {@code cells} along each side, which overlap if they must. */
record Grid(int cells) {
    static final Grid FULL = new Grid(Integer.MAX_VALUE);

    Grid {
        if (cells < 1) {
            throw new InvalidInputException("the grid must have at least 1 cell a side, not " + cells);
        }
    }

    /** Returns a row for each image, with a map's values in PyTorch's order: by channel, row and column. */
    Tensor flatten(Tensor activations) {
        return (activations.rank() == 4 ? average(activations.permute(0, 3, 1, 2)) : activations)
                .reshape(activations.length(0), -1);
    }

    /** Takes maps of shape [batch, channels, height, width], and returns the means in the same order. */
    Tensor average(Tensor maps) {
        return average(maps, Math.min(cells, maps.length(2)), Math.min(cells, maps.length(3)));
    }

    /** Flattens maps over {@code side × side} regions, which repeat the places of a smaller map. */
    static Tensor exactly(int side, Tensor maps) {
        return average(maps.permute(0, 3, 1, 2), side, side).reshape(maps.length(0), -1);
    }

    private static Tensor average(Tensor maps, int down, int across) {
        int height = maps.length(2);
        int width = maps.length(3);
        if (down == height && across == width) {
            return maps;
        }
        float[][] rows = weights(height, down);
        float[][] columns = weights(width, across);
        int regions = rows[0].length * columns[0].length;
        float[] weights = new float[height * width * regions];
        int at = 0;
        for (float[] row : rows) {
            for (float[] column : columns) {
                for (int region = 0; region < regions; region++) {
                    weights[at++] = row[region / column.length] * column[region % column.length];
                }
            }
        }
        return maps.reshape(maps.size() / (height * width), height * width)
                .matmul(Tensor.of(weights, height * width, regions).on(maps.backend()));
    }

    /** Returns the weight of each place along one side in each cell. */
    private static float[][] weights(int length, int count) {
        float[][] weights = new float[length][count];
        for (int cell = 0; cell < count; cell++) {
            int from = cell * length / count;
            int to = ((cell + 1) * length + count - 1) / count;
            for (int place = from; place < to; place++) {
                weights[place][cell] = 1f / (to - from);
            }
        }
        return weights;
    }
}
