package org.cog4j.metrics.rsa;

import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.work.Parallel;

/** What the estimators share that get their distances from one matrix product. */
final class Distances {
    /** A distance this much smaller than the products it came from has lost five digits, and is summed directly. */
    static final double CANCELLATION = 1e-5;

    private static final int CHUNK = 2048;

    private Distances() {}

    /** Changes a piece of a pattern in place. */
    @FunctionalInterface
    interface Adjustment {
        void apply(int row, int from, int length, double[] values);
    }

    /** Patterns that are adjusted as they are read. */
    record Adjusted(Rows source, Adjustment adjustment) implements Rows {
        @Override
        public int rows() {
            return source.rows();
        }

        @Override
        public int columns() {
            return source.columns();
        }

        @Override
        public void copyRow(int row, int from, int length, double[] target) {
            source.copyRow(row, from, length, target);
            adjustment.apply(row, from, length, target);
        }
    }

    /** Returns the inner products of a view's rows, or names the pattern that spoils them. */
    static double[][] products(Patterns patterns, Rows view) {
        double[][] products = Matrices.gram(view);
        for (int i = 0; i < patterns.rows(); i++) {
            if (!Double.isFinite(products[i][i] * patterns.columns())) {
                throw fault(patterns, i, whyNotFinite(patterns.row(i)));
            }
        }
        return products;
    }

    private static String whyNotFinite(double[] pattern) {
        for (int channel = 0; channel < pattern.length; channel++) {
            if (!Double.isFinite(pattern[channel])) {
                return (Double.isNaN(pattern[channel]) ? "is missing (NaN)" : "is infinite") + " in channel "
                        + (channel + 1);
            }
        }
        return "has values too large to be squared";
    }

    static InvalidInputException fault(Patterns patterns, int item, String problem) {
        String name = patterns.labels().isPositional()
                ? "pattern " + (item + 1)
                : "the pattern of '" + patterns.labels().get(item) + "'";
        return new InvalidInputException(name + " " + problem);
    }

    /** Computes all distances on all cores. That of i and j overwrites {@code products[i][j]}, for i below j. */
    static Rdm toRdm(String name, Patterns patterns, double[][] products, Rdm.Dissimilarity distance) {
        int size = patterns.rows();
        Parallel.forEach(size, i -> {
            for (int j = i + 1; j < size; j++) {
                products[i][j] = distance.between(i, j);
            }
        });
        return Rdm.of(name, patterns.labels(), (i, j) -> products[i][j]);
    }

    /** Sums the squared differences of two rows, which is slow but free of cancellation. */
    static double squaredDifference(Rows rows, int i, int j) {
        double[] first = new double[Math.min(CHUNK, rows.columns())];
        double[] second = new double[first.length];
        double sum = 0;
        for (int from = 0; from < rows.columns(); from += CHUNK) {
            int length = Math.min(CHUNK, rows.columns() - from);
            rows.copyRow(i, from, length, first);
            rows.copyRow(j, from, length, second);
            for (int k = 0; k < length; k++) {
                double difference = first[k] - second[k];
                sum += difference * difference;
            }
        }
        return sum;
    }
}
