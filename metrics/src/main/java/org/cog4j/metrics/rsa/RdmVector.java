package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An RDM's retained pairs, ranked or normalised once for one comparator, however often they are then compared. */
final class RdmVector {
    private final RdmComparator comparator;
    private final @Nullable Ranks ranks;
    /** Of unit length for cosine, also centred for corr, and otherwise centred ranks. Zeros if that is undefined. */
    private final double[] standard;

    private final double length;

    private RdmVector(RdmComparator comparator, @Nullable Ranks ranks, double[] standard) {
        this.comparator = comparator;
        this.ranks = ranks;
        this.standard = standard;
        this.length = Math.sqrt(dot(standard, standard));
    }

    /** Takes over the array. */
    static RdmVector of(RdmComparator comparator, double[] values) {
        return switch (comparator) {
            case COSINE -> new RdmVector(comparator, null, normalise(values));
            case CORR -> new RdmVector(comparator, null, normalise(centre(values)));
            case SPEARMAN, RHO_A, TAU_A -> of(comparator, Ranks.of(values));
        };
    }

    private static RdmVector of(RdmComparator comparator, Ranks ranks) {
        return new RdmVector(comparator, ranks, ranks.centred());
    }

    double similarity(RdmVector other) {
        if (length == 0 || other.length == 0) {
            return 0;
        }
        double m = standard.length;
        double similarity = switch (comparator) {
            case COSINE, CORR, SPEARMAN -> dot(standard, other.standard) / (length * other.length);
            case RHO_A -> 12 * dot(standard, other.standard) / (m * m * m - m);
            case TAU_A ->
                Objects.requireNonNull(ranks).concordance(Objects.requireNonNull(other.ranks)) / (m * (m - 1) / 2);
        };
        return Math.max(-1, Math.min(1, similarity));
    }

    /** Returns the vector of the pairs at these indices, which may repeat. Nothing is sorted again. */
    RdmVector select(int[] indices) {
        if (ranks != null) {
            return of(comparator, ranks.select(indices));
        }
        double[] selected = new double[indices.length];
        Arrays.setAll(selected, i -> standard[indices[i]]);
        return of(comparator, selected);
    }

    /** Returns the sum of the vectors in their standard form: the RDM that is most like them all. */
    static double[] pool(RdmVector[] vectors) {
        double[] sum = new double[vectors[0].standard.length];
        for (RdmVector vector : vectors) {
            for (int i = 0; i < sum.length; i++) {
                sum[i] += vector.standard[i];
            }
        }
        return sum;
    }

    /** Returns the pool of the others, given a pool that includes this vector. */
    RdmVector othersIn(double[] pool) {
        double[] others = new double[pool.length];
        Arrays.setAll(others, i -> pool[i] - standard[i]);
        return of(comparator, others);
    }

    /** Subtracts the first value before the mean, so that a constant becomes exactly zero. */
    private static double[] centre(double[] values) {
        double first = values[0];
        double sum = 0;
        for (double value : values) {
            sum += value - first;
        }
        double mean = sum / values.length;
        for (int i = 0; i < values.length; i++) {
            values[i] = values[i] - first - mean;
        }
        return values;
    }

    /** Divides by the largest value before the length, so that no square overflows or vanishes. */
    private static double[] normalise(double[] values) {
        double largest = 0;
        for (double value : values) {
            largest = Math.max(largest, Math.abs(value));
        }
        if (largest > 0) {
            divide(values, largest);
            divide(values, Math.sqrt(dot(values, values)));
        }
        return values;
    }

    private static void divide(double[] values, double divisor) {
        for (int i = 0; i < values.length; i++) {
            values[i] /= divisor;
        }
    }

    /** Keeps four sums, because the JIT may not reorder the additions of one. */
    private static double dot(double[] a, double[] b) {
        double sum0 = 0;
        double sum1 = 0;
        double sum2 = 0;
        double sum3 = 0;
        int i = 0;
        for (; i < a.length - 3; i += 4) {
            sum0 += a[i] * b[i];
            sum1 += a[i + 1] * b[i + 1];
            sum2 += a[i + 2] * b[i + 2];
            sum3 += a[i + 3] * b[i + 3];
        }
        for (; i < a.length; i++) {
            sum0 += a[i] * b[i];
        }
        return (sum0 + sum1) + (sum2 + sum3);
    }
}
