package org.cog4j.metrics.rsa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;

/**
 * Whitening under any covariance Σ of the conditions. With all pairs, V⁻¹x is the upper triangle of P·D·P/2, where D is
 * x as a square and P = Σ⁻¹ − Σ⁻¹11ᵀΣ⁻¹/(1ᵀΣ⁻¹1). With gaps it is the same once they are filled so as to whiten to zero.
 */
final class CorrelatedNoise {
    /** Of the squared residual, as a share of the first. */
    private static final double TOLERANCE = 1e-26;

    private static final int MOST_STEPS = 10_000;

    private final double[][] precision;
    /** For two copies of conditions, the index of their pair in the sample, or −1. */
    private final int[][] pairAt;

    private final List<Gap> gaps = new ArrayList<>();

    private record Gap(int a, int b) {}

    CorrelatedNoise(PairSample pairs, ConditionCovariance covariance) {
        int[] originals = IntStream.range(0, pairs.conditions())
                .flatMap(i -> IntStream.range(0, pairs.copies(i)).map(copy -> i))
                .toArray();
        precision = contrastPrecision(
                covariance.among(IntStream.of(originals).map(pairs::condition).toArray()));
        pairAt = new int[originals.length][originals.length];
        PairSample.Graph graph = pairs.graph();
        for (int a = 0; a < originals.length; a++) {
            int from = graph.starts()[originals[a]];
            int to = graph.starts()[originals[a] + 1];
            for (int b = a + 1; b < originals.length; b++) {
                pairAt[a][b] = Math.max(-1, Arrays.binarySearch(graph.partners(), from, to, originals[b]));
                if (pairAt[a][b] < 0) {
                    gaps.add(new Gap(a, b));
                }
            }
        }
    }

    private static double[][] contrastPrecision(double[][] covariance) {
        double[][] inverse =
                Matrices.columnGram(Rows.of(Cholesky.of(covariance, 0).inverseFactor()));
        double[] sums = Arrays.stream(inverse)
                .mapToDouble(row -> Arrays.stream(row).sum())
                .toArray();
        double total = Arrays.stream(sums).sum();
        for (int a = 0; a < inverse.length; a++) {
            Vectors.addScaled(sums, -sums[a] / total, inverse[a]);
        }
        return inverse;
    }

    /** Returns V⁻¹x, summed over each pair's copies. */
    double[] whiten(double[] x) {
        int size = precision.length;
        double[][] square = new double[size][size];
        for (int a = 0; a < size; a++) {
            for (int b = a + 1; b < size; b++) {
                square[a][b] = pairAt[a][b] < 0 ? 0 : x[pairAt[a][b]];
                square[b][a] = square[a][b];
            }
        }
        double[][] half = Matrices.multiply(square, precision);
        if (!gaps.isEmpty()) {
            addGaps(fill(atGaps(half)), -1, half);
        }
        double[][] product = Matrices.multiply(precision, half);
        double[] whitened = new double[x.length];
        for (int a = 0; a < size; a++) {
            for (int b = a + 1; b < size; b++) {
                if (pairAt[a][b] >= 0) {
                    whitened[pairAt[a][b]] += product[a][b] / 2;
                }
            }
        }
        return whitened;
    }

    /** Finds by conjugate gradients the values Z in the gaps for which P·Z·P has the given values there. */
    private double[] fill(double[] residual) {
        double[] solution = new double[residual.length];
        double[] direction = residual.clone();
        double error = Vectors.dot(residual, residual);
        double goal = TOLERANCE * error;
        for (int step = 0; step < MOST_STEPS && error > goal; step++) {
            double[][] half = new double[precision.length][precision.length];
            addGaps(direction, 1, half);
            double[] image = atGaps(half);
            double stride = error / Vectors.dot(direction, image);
            Vectors.addScaled(direction, stride, solution);
            Vectors.addScaled(image, -stride, residual);
            double previous = error;
            error = Vectors.dot(residual, residual);
            for (int g = 0; g < direction.length; g++) {
                direction[g] = residual[g] + error / previous * direction[g];
            }
        }
        return solution;
    }

    /** Adds factor · Z·P, where Z has these values in the gaps. */
    private void addGaps(double[] values, double factor, double[][] half) {
        for (int g = 0; g < values.length; g++) {
            Gap gap = gaps.get(g);
            Vectors.addScaled(precision[gap.b], factor * values[g], half[gap.a]);
            Vectors.addScaled(precision[gap.a], factor * values[g], half[gap.b]);
        }
    }

    /** Returns P·D·P in the gaps, given D·P. */
    private double[] atGaps(double[][] half) {
        double[][] columns = Matrices.transpose(half);
        return gaps.stream()
                .mapToDouble(gap -> Vectors.dot(precision[gap.a], columns[gap.b]))
                .toArray();
    }
}
