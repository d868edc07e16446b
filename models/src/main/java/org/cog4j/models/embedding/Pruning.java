package org.cog4j.models.embedding;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.cog4j.core.work.Parallel;

/** Which dimensions are reported, and in what order. Pruning never changes training. */
final class Pruning {
    static final double SMALLEST_PEAK = 0.1;
    private static final double FALSE_DISCOVERY_RATE = 0.05;
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    private Pruning() {}

    /** SPoSE keeps a dimension whose largest weight exceeds a threshold, 0.1 as published. */
    static int[] byLargestWeight(Grid x, double smallestPeak) {
        return IntStream.range(0, x.columns)
                .filter(d -> IntStream.range(0, x.rows).anyMatch(row -> x.get(row, d) > smallestPeak))
                .toArray();
    }

    /** VICE keeps a dimension on which more than {@code prunedCount} objects are credibly above zero. */
    static int[] bySignificance(Grid mu, Entries sigma, int prunedCount) {
        int[] counts = new int[mu.columns];
        Parallel.forEach(mu.columns, d -> {
            double[] p = new double[mu.rows];
            for (int row = 0; row < p.length; row++) {
                double z = mu.get(row, d) / sigma.get(row, d);
                // Below z = 1.6, p exceeds 0.05, and its value cannot matter.
                p[row] = z < 1.6 ? 1 : NORMAL.cumulativeProbability(-z);
            }
            counts[d] = discoveries(p);
        });
        return IntStream.range(0, mu.columns)
                .filter(d -> counts[d] > prunedCount)
                .toArray();
    }

    /** Benjamini and Hochberg's count: the largest r such that r of the m values are at most 0.05 r / m. */
    static int discoveries(double[] p) {
        int[] firstPassingAt = new int[p.length + 1];
        for (double value : p) {
            if (value <= FALSE_DISCOVERY_RATE) {
                firstPassingAt[(int) Math.ceil(value / FALSE_DISCOVERY_RATE * p.length)]++;
            }
        }
        int count = 0;
        int passing = 0;
        for (int rank = 0; rank <= p.length; rank++) {
            passing += firstPassingAt[rank];
            count = passing >= rank ? rank : count;
        }
        return count;
    }

    /** Sorts dimensions by descending sum of their weights, clipped at zero. */
    static int[] byImportance(Grid x, int[] dimensions) {
        double[] sums = new double[x.columns];
        for (int row = 0; row < x.rows; row++) {
            for (int d : dimensions) {
                sums[d] += Math.max(0, x.get(row, d));
            }
        }
        return IntStream.of(dimensions)
                .boxed()
                .sorted(Comparator.comparingDouble(d -> -sums[d]))
                .mapToInt(d -> d)
                .toArray();
    }
}
