package org.cog4j.metrics.rsa;

import org.cog4j.core.matrix.Vectors;
import org.jspecify.annotations.Nullable;

/** A vector for the comparators that are inner products: of the values, of their deviations or of their ranks. */
final class LinearVector implements RdmVector {
    /** Between this length and its inverse, no sum of squares overflows or vanishes. */
    private static final double SAFE = 1e60;

    private final RdmSpace space;
    private final @Nullable Ranks ranks;
    private final double[] standard;
    private final double[] dual;
    private final double length;
    private final double unit;
    private final double poolWeight;

    private LinearVector(RdmSpace space, @Nullable Ranks ranks, double[] standard, double unit) {
        this.space = space;
        this.ranks = ranks;
        this.standard = standard;
        this.unit = unit;
        this.dual = space.dual(standard);
        this.length = Math.sqrt(Math.max(0, Vectors.dot(standard, dual)));
        double plain =
                space.comparator.isWhitened() ? Math.sqrt(Vectors.dot(standard, space.pairs.weigh(standard))) : length;
        this.poolWeight = ranks != null ? 1 : plain == 0 ? 0 : 1 / plain;
    }

    /** Takes over the array. */
    static LinearVector of(RdmSpace space, double[] values) {
        if (space.comparator == RdmComparator.CORR || space.comparator == RdmComparator.CORR_COV) {
            // The first value goes before the mean, so that a constant becomes exactly zero.
            subtract(values, values[0]);
            subtract(values, space.pairs.mean(values));
        }
        LinearVector vector = new LinearVector(space, null, values, 1);
        return isSafe(vector.length) ? vector : rescaled(space, values);
    }

    static LinearVector of(RdmSpace space, Ranks ranks) {
        return new LinearVector(space, ranks, ranks.centred(), 1);
    }

    static boolean isSafe(double length) {
        return length > 1 / SAFE && length < SAFE;
    }

    private static LinearVector rescaled(RdmSpace space, double[] values) {
        double largest = Double.MIN_NORMAL;
        for (double value : values) {
            largest = Math.max(largest, Math.abs(value));
        }
        for (int k = 0; k < values.length; k++) {
            values[k] /= largest;
        }
        return new LinearVector(space, null, values, largest);
    }

    private static void subtract(double[] values, double offset) {
        for (int k = 0; k < values.length; k++) {
            values[k] -= offset;
        }
    }

    /** Returns the length in the units of the values as they were given. */
    double givenLength() {
        return length * unit;
    }

    @Override
    public double similarity(RdmVector data) {
        LinearVector other = (LinearVector) data;
        if (length == 0 || other.length == 0) {
            return 0;
        }
        double product = Vectors.dot(dual, other.standard);
        double m = space.pairs.total();
        double similarity = space.comparator == RdmComparator.RHO_A
                ? 12 * product / (m * m * m - m)
                : product / (length * other.length);
        return Math.max(-1, Math.min(1, similarity));
    }

    @Override
    public double[] standard() {
        return standard;
    }

    @Override
    public double poolWeight() {
        return poolWeight;
    }

    @Override
    public RdmVector on(RdmSpace sample) {
        return ranks == null ? of(sample, sample.pairs.pick(standard)) : of(sample, ranks.select(sample.pairs));
    }
}
