package org.cog4j.models.slots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layout.DepthMap;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Location;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.metrics.layout.LayoutScore;
import org.cog4j.metrics.layout.MaskScore;

/** The score that is to be had without looking: one layout, given as the answer for every image. */
public final class FixedLayout {
    private static final int MOST_STRIPS = 5;

    /** A pixel belongs to a strip if objects cover it at least this often, as a share of where they do so most. */
    private static final double[] THRESHOLDS = {0, 0.1, 0.2, 0.3, 0.5};

    private FixedLayout() {}

    /**
     * Fits the layout to some ground truth of one size, which must not be that on which it is then scored. The depth is the
     * mean depth. The masks are upright strips through the region where objects are common, as many and as tall as gives
     * the best sum of ARI-FG and IoU. A strip's location is the mean of the objects that it is matched with.
     */
    public static Layout fit(List<Layout> truth) {
        List<Segmentation> masks = truth.stream().map(Layout::masks).toList();
        if (masks.stream()
                        .map(each -> List.of(each.width(), each.height()))
                        .distinct()
                        .count()
                != 1) {
            throw new InvalidInputException("a fixed layout needs at least one true layout, and all of one size");
        }
        int width = masks.get(0).width();
        int height = masks.get(0).height();
        float[] depth = new float[width * height];
        int[] covered = new int[width * height];
        for (Layout layout : truth) {
            for (int pixel = 0; pixel < depth.length; pixel++) {
                depth[pixel] += layout.depth().depth(pixel % width, pixel / width) / truth.size();
                covered[pixel] += Math.min(1, layout.masks().segment(pixel % width, pixel / width));
            }
        }
        Candidate best = IntStream.rangeClosed(1, MOST_STRIPS)
                .boxed()
                .flatMap(count -> Arrays.stream(THRESHOLDS)
                        .mapToObj(threshold -> Candidate.of(count, strips(covered, width, count, threshold), masks)))
                .max(Comparator.comparingDouble(Candidate::merit))
                .orElseThrow();
        return located(best, DepthMap.of(width, height, depth), truth);
    }

    private record Candidate(int strips, Segmentation masks, double merit) {
        static Candidate of(int strips, Segmentation masks, List<Segmentation> truth) {
            MaskScore score = MaskScore.of(truth, Collections.nCopies(truth.size(), masks));
            double rand = score.foregroundRand();
            return new Candidate(strips, masks, score.iou() + (Double.isNaN(rand) ? 0 : rand));
        }
    }

    private static Segmentation strips(int[] covered, int width, int count, double threshold) {
        double least = threshold * Arrays.stream(covered).max().orElseThrow();
        int[] segments = new int[covered.length];
        Arrays.setAll(segments, pixel -> covered[pixel] >= least ? 1 + pixel % width * count / width : 0);
        return Segmentation.of(width, covered.length / width, segments);
    }

    private static Layout located(Candidate best, DepthMap depth, List<Layout> truth) {
        Layout unplaced = new Layout(best.masks, depth, Collections.nCopies(best.strips, new Location(0, 0, 0)));
        List<LayoutScore.Found> found = LayoutScore.of(truth, Collections.nCopies(truth.size(), unplaced))
                .found();
        List<Location> locations = new ArrayList<>();
        for (int strip = 1; strip <= best.strips; strip++) {
            int segment = strip;
            List<Location> matched = found.stream()
                    .filter(each -> each.match().segment().orElseThrow() == segment)
                    .map(LayoutScore.Found::truth)
                    .toList();
            locations.add(new Location(
                    mean(matched, Location::right), mean(matched, Location::forward), mean(matched, Location::up)));
        }
        return new Layout(best.masks, depth, locations);
    }

    private static double mean(List<Location> locations, ToDoubleFunction<Location> axis) {
        return locations.stream().mapToDouble(axis).average().orElse(0);
    }
}
