package org.cog4j.metrics.rsa.internal.distance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.work.Parallel;

/**
 * Distances of the form Σ (aᵢ − aⱼ)·(bᵢ − bⱼ), over one or more terms of matrices A and B. All estimators but the
 * correlation have it. The sum of the products A·Bᵀ must be symmetric, and only half of it is computed.
 */
final class Distances {
    /** A distance this much smaller than the products it came from has lost five digits, and is summed directly. */
    static final double CANCELLATION = 1e-5;

    private static final int CHUNK = 2048;

    /** With so few conditions, reading the patterns costs as much as multiplying them. */
    private static final int FEW = 192;

    private final List<Rows> left = new ArrayList<>();
    private final List<Rows> right = new ArrayList<>();
    private boolean bothWays;

    /** Adds a term. */
    Distances add(Rows a, Rows b) {
        left.add(a);
        right.add(b);
        return this;
    }

    /** Adds a term twice, once in each order, which makes any term symmetric. Then all terms must come this way. */
    Distances addBothWays(Rows a, Rows b) {
        bothWays = true;
        return add(a, b).add(b, a);
    }

    /** Returns the distances over {@code divisor}, with that of i and j at {@code [i][j - i]}. */
    double[][] divideBy(double divisor, Sample sample) {
        double[][] products =
                bothWays && left.get(0).rows() <= FEW ? foldedProducts() : Matrices.upperProduct(left, right);
        int size = products.length;
        double[] own = new double[size];
        for (int i = 0; i < size; i++) {
            own[i] = products[i][0];
            sample.requireFinite(i, own[i]);
        }
        int[] twins = twins(products);
        Parallel.forEach(size, i -> {
            double[] row = products[i];
            row[0] = 0;
            for (int j = i + 1; j < size; j++) {
                double distance = own[i] + own[j] - 2 * row[j - i];
                if (Math.abs(distance) < CANCELLATION * (Math.abs(own[i]) + Math.abs(own[j]))
                        && twins[i] == i
                        && twins[j] == j) {
                    distance = direct(i, j);
                }
                row[j - i] = distance / divisor;
            }
        });
        copyToTwins(products, twins);
        return products;
    }

    /** Takes each product's other order from its other half, which reads the patterns half as often. */
    private double[][] foldedProducts() {
        double[][] upper = triangle(left.get(0).rows());
        for (int term = 0; term < left.size(); term += 2) {
            double[][] whole = Matrices.multiplyByTranspose(left.get(term), right.get(term));
            for (int i = 0; i < upper.length; i++) {
                for (int j = i; j < upper.length; j++) {
                    upper[i][j - i] += whole[i][j] + whole[j][i];
                }
            }
        }
        return upper;
    }

    /** Returns zeros with room for each pair i ≤ j at {@code [i][j - i]}. */
    static double[][] triangle(int size) {
        double[][] triangle = new double[size][];
        Arrays.setAll(triangle, i -> new double[size - i]);
        return triangle;
    }

    /** Finds for each condition the first that is identical to it, since a·b and b·a may be rounded differently. */
    int[] twins(double[][] products) {
        int[] twins = new int[products.length];
        Parallel.forEach(twins.length, j -> {
            double own = products[j][0];
            int i = 0;
            while (i < j && !(products[i][0] == own && products[i][j - i] == own && areIdentical(i, j))) {
                i++;
            }
            twins[j] = i;
        });
        return twins;
    }

    private boolean areIdentical(int i, int j) {
        return List.of(left, right).stream()
                .flatMap(List::stream)
                .allMatch(rows -> Arrays.equals(Views.row(rows, i), Views.row(rows, j)));
    }

    private static void copyToTwins(double[][] distances, int[] twins) {
        for (int i = 0; i < twins.length; i++) {
            for (int j = 0; j < twins.length && twins[i] != i; j++) {
                distances[Math.min(i, j)][Math.abs(i - j)] =
                        distances[Math.min(twins[i], twins[j])][Math.abs(twins[i] - twins[j])];
            }
        }
    }

    /** Sums the products of differences, which is slow but free of cancellation. */
    double direct(int i, int j) {
        int channels = left.get(0).columns();
        double[][] pieces = new double[4][Math.min(CHUNK, channels)];
        double sum = 0;
        for (int term = 0; term < left.size(); term++) {
            for (int from = 0; from < channels; from += CHUNK) {
                int length = Math.min(CHUNK, channels - from);
                left.get(term).copyRow(i, from, length, pieces[0]);
                left.get(term).copyRow(j, from, length, pieces[1]);
                right.get(term).copyRow(i, from, length, pieces[2]);
                right.get(term).copyRow(j, from, length, pieces[3]);
                for (int k = 0; k < length; k++) {
                    sum += (pieces[0][k] - pieces[1][k]) * (pieces[2][k] - pieces[3][k]);
                }
            }
        }
        return sum;
    }
}
