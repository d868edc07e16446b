package org.cog4j.metrics.dimension;

import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Order;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.work.Interruption;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.triplet.TripletRdm;

/**
 * How many of a candidate's dimensions it takes to explain a reference. For each count d, the {@linkplain TripletRdm
 * similarity matrix} of the candidate's d most important dimensions is correlated with the reference's whole matrix. A
 * matrix whose pairs are all alike correlates 0. Immutable.
 *
 * <p>A matrix takes cubic time. So beyond 1,000 objects the curve is estimated within random groups of up to 500, and only
 * its end and the two points around {@link #dimensionsNeeded} are computed on all. {@link #exactly} computes every point so.
 */
public final class CumulativeRsa {
    private static final double ENOUGH = 0.95;
    private static final int LARGEST_GROUP = 500;

    private final PairSample.Correlation[] curve;
    private final BitSet exact = new BitSet();

    CumulativeRsa(Rdm reference, Embedding candidate, int groups, Progress progress) {
        Rdm aligned = reference.alignTo(candidate.objects(), "the candidate");
        if (Arrays.stream(aligned.upperTriangle()).anyMatch(Double::isNaN)) {
            throw new InvalidInputException("'" + reference.name() + "' has missing pairs");
        }
        Embedding sorted = candidate.selectDimensions(
                Order.descending(candidate.importance()).indices());
        PairSample all = new PairSample(aligned, 1);
        PairSample sample = groups == 1 ? all : new PairSample(aligned, groups);
        curve = new PairSample.Correlation[sorted.dimensions()];
        // A small matrix is too little work to share out, so each thread takes a point.
        int atOnce = aligned.size() / groups <= 2 * LARGEST_GROUP ? Parallel.threads() : 1;
        for (int from = 1; from < curve.length; from += atOnce) {
            int to = Math.min(curve.length, from + atOnce);
            measure(sorted, from, to, sample);
            progress.update("Cumulative RSA", to - 1, curve.length);
        }
        measure(sorted, curve.length, curve.length + 1, all);
        progress.update("Cumulative RSA", curve.length, curve.length);
        for (int count = doubtful(); count > 0; count = doubtful()) {
            measure(sorted, count, count + 1, all);
        }
    }

    /** Computes the curve. */
    public static CumulativeRsa of(DimensionMatching embeddings) {
        return of(embeddings, Progress.NONE);
    }

    /**
     * Computes the curve, and reports each point.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public static CumulativeRsa of(DimensionMatching embeddings, Progress progress) {
        int objects = embeddings.reference().objects().size();
        int groups = objects <= 2 * LARGEST_GROUP ? 1 : (objects - 1) / LARGEST_GROUP + 1;
        return new CumulativeRsa(TripletRdm.of(embeddings.reference()), embeddings.candidate(), groups, progress);
    }

    /**
     * Computes every point on all pairs, against measured dissimilarities or a {@link TripletRdm}. Objects are matched by
     * label.
     *
     * @throws InvalidInputException if the objects differ, or a pair is missing
     */
    public static CumulativeRsa exactly(Rdm reference, Embedding candidate) {
        return new CumulativeRsa(reference, candidate, 1, Progress.NONE);
    }

    /** Computes the points for {@code from} to {@code to} − 1 dimensions. */
    private void measure(Embedding sorted, int from, int to, PairSample pairs) {
        Interruption.check("the cumulative RSA");
        Parallel.forEach(
                to - from,
                i -> curve[from + i - 1] = pairs.correlate(
                        sorted.selectDimensions(IntStream.range(0, from + i).toArray())));
        exact.set(from, to, pairs.isWhole());
    }

    /** Returns a count next to the threshold whose point is only estimated, or 0. */
    private int doubtful() {
        int needed = dimensionsNeeded();
        return !exact.get(needed) ? needed : !exact.get(needed - 1) ? needed - 1 : 0;
    }

    /** Returns Pearson's r with 1, 2, … of the candidate's dimensions. */
    public double[] correlations() {
        return Arrays.stream(curve).mapToDouble(PairSample.Correlation::r).toArray();
    }

    /**
     * Returns the standard errors that resampling the pairs tends to, in closed form. Pairs that share an object are not
     * independent, so these understate how r would vary with other objects.
     */
    public double[] standardErrors() {
        return Arrays.stream(curve).mapToDouble(PairSample.Correlation::error).toArray();
    }

    /** Tells whether every point was computed on all pairs. */
    public boolean isExact() {
        return exact.cardinality() == curve.length;
    }

    /** Returns the correlation with all dimensions. */
    public double r() {
        return curve[curve.length - 1].r();
    }

    /** Returns the fewest dimensions whose r² exceeds 95% of that of all, with an r of the same sign. */
    public int dimensionsNeeded() {
        return IntStream.range(1, curve.length)
                .filter(count -> curve[count - 1].r() * r() > Math.sqrt(ENOUGH) * r() * r())
                .findFirst()
                .orElse(curve.length);
    }
}
