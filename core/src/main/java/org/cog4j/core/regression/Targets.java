package org.cog4j.core.regression;

import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Vectors;

/** The targets of ridge, with a row per output, and what both of its forms do with such rows. */
final class Targets {
    private final double[] means;
    private final double[][] centred;

    Targets(double[][] rows) {
        means = Arrays.stream(rows).mapToDouble(Vectors::mean).toArray();
        centred = new double[rows.length][];
        Arrays.setAll(
                centred,
                k -> Arrays.stream(rows[k]).map(value -> value - means[k]).toArray());
    }

    double[][] centred() {
        return centred;
    }

    /** With centred channels, the intercepts are the targets' means. */
    double[][] withIntercepts(double[][] weights) {
        double[][] rows = new double[weights.length][];
        for (int k = 0; k < rows.length; k++) {
            rows[k] = Arrays.copyOf(weights[k], weights[k].length + 1);
            rows[k][weights[k].length] = means[k];
        }
        return rows;
    }

    static double[][] select(double[][] rows, int[] items) {
        return Arrays.stream(rows)
                .map(row -> IntStream.of(items).mapToDouble(item -> row[item]).toArray())
                .toArray(double[][]::new);
    }

    /** Maps each output's row, together with the others of the same penalty, which share a decomposition. */
    static double[][] byPenalty(double[] penalties, double[][] rows, BiFunction<Double, double[][], double[][]> solve) {
        double[][] solved = new double[rows.length][];
        for (double penalty : Arrays.stream(penalties).distinct().toArray()) {
            int[] outputs = IntStream.range(0, rows.length)
                    .filter(k -> penalties[k] == penalty)
                    .toArray();
            double[][] part = solve.apply(
                    penalty, IntStream.of(outputs).mapToObj(k -> rows[k]).toArray(double[][]::new));
            for (int i = 0; i < outputs.length; i++) {
                solved[outputs[i]] = part[i];
            }
        }
        return solved;
    }
}
