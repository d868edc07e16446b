package org.cog4j.core.internal.cpu;

import java.util.Arrays;

/** A small sparse matrix T that acts on both axes of a square tile, T·X·Tᵀ, whose elements are runs of channels. */
final class Transform {
    final int inputs;
    final int outputs;

    /** The terms of output i are those from {@code starts[i]} up to {@code starts[i + 1]}; each has at least one. */
    final int[] starts;

    final int[] sources;
    final float[] factors;
    final Pass down;
    final Pass across;
    private final double[][] matrix;

    final class Pass {
        final int[] reads;
        final int[] writes;
        final float[] factors;

        Pass(int lines, int readLine, int readStep, int writeLine, int writeStep) {
            int terms = sources.length;
            reads = new int[lines * terms];
            writes = new int[lines * terms];
            factors = new float[lines * terms];
            for (int line = 0, n = 0; line < lines; line++) {
                for (int i = 0; i < outputs; i++) {
                    for (int term = starts[i]; term < starts[i + 1]; term++, n++) {
                        reads[n] = line * readLine + sources[term] * readStep;
                        writes[n] = term == starts[i + 1] - 1 ? line * writeLine + i * writeStep : -1;
                        factors[n] = Transform.this.factors[term];
                    }
                }
            }
        }
    }

    Transform(double[][] matrix) {
        this.matrix = matrix;
        outputs = matrix.length;
        inputs = matrix[0].length;
        starts = new int[outputs + 1];
        int[] termSources = new int[inputs * outputs];
        float[] termFactors = new float[inputs * outputs];
        int terms = 0;
        for (int i = 0; i < outputs; i++) {
            for (int j = 0; j < inputs; j++) {
                if (matrix[i][j] != 0 || (j == inputs - 1 && terms == starts[i])) {
                    termSources[terms] = j;
                    termFactors[terms++] = (float) matrix[i][j];
                }
            }
            starts[i + 1] = terms;
        }
        sources = Arrays.copyOf(termSources, terms);
        factors = Arrays.copyOf(termFactors, terms);
        down = new Pass(inputs, 1, inputs, 1, inputs);
        across = new Pass(outputs, inputs, 1, outputs, 1);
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
    int cost() {
        return (inputs + outputs) * factors.length;
    }
}
