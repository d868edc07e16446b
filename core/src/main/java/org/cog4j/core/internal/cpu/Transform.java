package org.cog4j.core.internal.cpu;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A small sparse matrix T that acts on both axes of a square tile: T·X·Tᵀ. */
final class Transform {
    final int inputs;
    final int outputs;

    /** For each output, the inputs that it takes and their factors. */
    final int[][] sources;

    final float[][] factors;
    private final double[][] matrix;

    Transform(double[][] matrix) {
        this.matrix = matrix;
        outputs = matrix.length;
        inputs = matrix[0].length;
        sources = new int[outputs][];
        factors = new float[outputs][];
        for (int i = 0; i < outputs; i++) {
            double[] row = matrix[i];
            sources[i] = IntStream.range(0, inputs).filter(j -> row[j] != 0).toArray();
            factors[i] = new float[sources[i].length];
            for (int term = 0; term < sources[i].length; term++) {
                factors[i][term] = (float) row[sources[i][term]];
            }
        }
    }

    Transform transposed() {
        double[][] transposed = new double[inputs][outputs];
        for (int i = 0; i < outputs; i++) {
            for (int j = 0; j < inputs; j++) {
                transposed[j][i] = matrix[i][j];
            }
        }
        return new Transform(transposed);
    }

    /** Counts the multiplications for one channel of one tile. */
    int multiplications() {
        return (inputs + outputs)
                * Arrays.stream(sources).mapToInt(row -> row.length).sum();
    }
}
