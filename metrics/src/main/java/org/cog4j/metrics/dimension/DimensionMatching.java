package org.cog4j.metrics.dimension;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Order;
import org.cog4j.core.regression.Standardized;
import org.cog4j.core.triplet.Embedding;

/**
 * The Pearson correlation, over the objects, of each dimension of a reference with each dimension of a candidate. A
 * dimension that is the same for all objects correlates 0 with any other. The best partner has the highest signed
 * correlation, and is the earliest of any that tie. Immutable.
 */
public final class DimensionMatching {
    private final Embedding reference;
    private final Embedding candidate;
    private final boolean byPosition;

    /** The correlations, times the number of objects. */
    private final double[][] products;

    private DimensionMatching(Embedding reference, Embedding candidate, boolean byPosition) {
        this.reference = reference;
        this.candidate = candidate;
        this.byPosition = byPosition;
        products = Matrices.multiplyColumns(Standardized.of(reference.weights()), Standardized.of(candidate.weights()));
    }

    /**
     * Correlates the dimensions, with objects matched by label. It costs objects × both numbers of dimensions.
     *
     * @throws InvalidInputException if the objects differ, or there are fewer than three
     */
    public static DimensionMatching of(Embedding reference, Embedding candidate) {
        boolean byPosition = candidate
                .objects()
                .match(reference.objects(), "the candidate", "the reference")
                .byPosition();
        if (reference.objects().size() < 3) {
            throw new InvalidInputException("comparing dimensions needs at least 3 objects, but there are "
                    + reference.objects().size());
        }
        Embedding aligned = candidate.alignTo(reference.objects());
        return new DimensionMatching(
                byPosition ? reference.alignTo(aligned.objects()) : reference, aligned, byPosition);
    }

    /** Returns the reference, with the candidate's labels if it has none. */
    public Embedding reference() {
        return reference;
    }

    /** Returns the candidate, with its objects in the reference's order. */
    public Embedding candidate() {
        return candidate;
    }

    /** Tells whether the objects' order was assumed, because an embedding has no labels. */
    public boolean byPosition() {
        return byPosition;
    }

    public double r(int referenceDimension, int candidateDimension) {
        return Math.max(
                -1,
                Math.min(
                        1,
                        products[referenceDimension][candidateDimension]
                                / reference.objects().size()));
    }

    /** Returns each of the reference's dimensions, in order, with its best partner. Several may have the same one. */
    public List<DimensionPair> withReuse() {
        BitSet none = new BitSet();
        return IntStream.range(0, reference.dimensions())
                .mapToObj(dimension -> best(dimension, none))
                .toList();
    }

    /**
     * Lets the reference's dimensions take, in order of {@linkplain Embedding#importance importance}, their best partner
     * that is still free. If the candidate has too few, the least important get none. The pairs are in the order of the
     * reference's columns.
     */
    public List<DimensionPair> withoutReuse() {
        BitSet taken = new BitSet();
        List<DimensionPair> pairs = new ArrayList<>();
        for (int dimension : Order.descending(reference.importance()).indices()) {
            if (pairs.size() < candidate.dimensions()) {
                DimensionPair pair = best(dimension, taken);
                taken.set(pair.candidate());
                pairs.add(pair);
            }
        }
        pairs.sort(Comparator.comparingInt(DimensionPair::reference));
        return List.copyOf(pairs);
    }

    /** Returns the pair that correlates most of all. */
    public DimensionPair best() {
        return withReuse().stream()
                .max(Comparator.comparingDouble(DimensionPair::r))
                .orElseThrow();
    }

    /** Returns the median, over the reference's dimensions, of the correlation with the best partner. */
    public double medianR() {
        double[] sorted =
                withReuse().stream().mapToDouble(DimensionPair::r).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private DimensionPair best(int dimension, BitSet taken) {
        int best = taken.nextClearBit(0);
        for (int other = best; other < candidate.dimensions(); other = taken.nextClearBit(other + 1)) {
            if (r(dimension, other) > r(dimension, best)) {
                best = other;
            }
        }
        return new DimensionPair(dimension, best, r(dimension, best));
    }
}
