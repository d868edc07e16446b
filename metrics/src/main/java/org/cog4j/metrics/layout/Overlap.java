package org.cog4j.metrics.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layout.Segmentation;

/** How two segmentations of one picture share its pixels. Only in the true one must 0 be the background. Immutable. */
public final class Overlap {
    /**
     * A visible true object and the predicted segment that was paired with it.
     *
     * @param area of the object, in pixels
     * @param segment absent if no free segment touches the object
     * @param iou their intersection over their union, or 0
     */
    public record Match(int object, int area, OptionalInt segment, double iou) {}

    /** Pixels by true and predicted segment. */
    private final int[][] counts;

    private Overlap(int[][] counts) {
        this.counts = counts;
    }

    /** Counts the shared pixels, in one pass. The sizes must be equal. */
    public static Overlap of(Segmentation truth, Segmentation predicted) {
        if (truth.width() != predicted.width() || truth.height() != predicted.height()) {
            throw new InvalidInputException("the true masks have " + truth.width() + " × " + truth.height()
                    + " pixels, but the predicted ones " + predicted.width() + " × " + predicted.height());
        }
        int[] rows = truth.toArray();
        int[] columns = predicted.toArray();
        int[][] counts = new int[highest(rows) + 1][highest(columns) + 1];
        for (int i = 0; i < rows.length; i++) {
            counts[rows[i]][columns[i]]++;
        }
        return new Overlap(counts);
    }

    /**
     * Returns ARI-FG: the adjusted Rand index over the pixels of true objects, as scikit-learn's {@code
     * adjusted_rand_score} gives it. A predicted background counts as one more segment. It is absent with fewer than two
     * visible objects, where calling everything one segment would score 1.
     */
    public OptionalDouble foregroundRand() {
        int[] objects = IntStream.range(1, counts.length).map(this::area).toArray();
        if (Arrays.stream(objects).filter(area -> area > 0).count() < 2) {
            return OptionalDouble.empty();
        }
        double together = pairs(Arrays.stream(counts).skip(1).flatMapToInt(Arrays::stream));
        double inTruth = pairs(Arrays.stream(objects));
        double inPrediction = pairs(IntStream.range(0, counts[0].length).map(s -> predictedArea(s) - counts[0][s]));
        double expected = inTruth
                * inPrediction
                / pairs(IntStream.of(Arrays.stream(objects).sum()));
        double most = (inTruth + inPrediction) / 2;
        return OptionalDouble.of(most == expected ? 1 : (together - expected) / (most - expected));
    }

    /**
     * Pairs true and predicted segments, both backgrounds among them, by taking the best intersection over union that is
     * left, again and again; the lower numbers win a tie. Returns the visible objects, in order.
     */
    public List<Match> matches() {
        List<Match> candidates = new ArrayList<>();
        int[] predictedAreas =
                IntStream.range(0, counts[0].length).map(this::predictedArea).toArray();
        for (int object = 0; object < counts.length; object++) {
            int area = area(object);
            for (int segment = 0; segment < predictedAreas.length; segment++) {
                double shared = counts[object][segment];
                if (shared > 0) {
                    double iou = shared / (area - shared + predictedAreas[segment]);
                    candidates.add(new Match(object, area, OptionalInt.of(segment), iou));
                }
            }
        }
        candidates.sort(Comparator.comparingDouble(Match::iou).reversed());
        Match[] matches = new Match[counts.length];
        Arrays.setAll(matches, object -> new Match(object, area(object), OptionalInt.empty(), 0));
        boolean[] taken = new boolean[predictedAreas.length];
        for (Match candidate : candidates) {
            int segment = candidate.segment.orElseThrow();
            if (matches[candidate.object].segment.isEmpty() && !taken[segment]) {
                matches[candidate.object] = candidate;
                taken[segment] = true;
            }
        }
        return Arrays.stream(matches).skip(1).filter(match -> match.area > 0).toList();
    }

    private int area(int object) {
        return Arrays.stream(counts[object]).sum();
    }

    private int predictedArea(int segment) {
        return Arrays.stream(counts).mapToInt(row -> row[segment]).sum();
    }

    private static double pairs(IntStream sizes) {
        return sizes.mapToDouble(size -> size * (size - 1.0) / 2).sum();
    }

    private static int highest(int[] segments) {
        int highest = 0;
        for (int segment : segments) {
            highest = Math.max(highest, segment);
        }
        return highest;
    }
}
