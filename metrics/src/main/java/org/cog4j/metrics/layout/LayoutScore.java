package org.cog4j.metrics.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Location;
import org.cog4j.core.layout.Segmentation;

/**
 * How well inferred layouts agree with the true ones.
 *
 * @param depth over all pixels of all pictures together, without any rescaling
 * @param found the visible objects that were {@linkplain Overlap#matches matched} with an inferred object. Only these have a
 *     location to score.
 */
public record LayoutScore(MaskScore masks, Recovery depth, List<Found> found) {
    /** An object in a picture, counted from 0, with its true and its inferred location. */
    public record Found(int picture, Overlap.Match match, Location truth, Location inferred) {}

    public LayoutScore {
        found = List.copyOf(found);
    }

    /** Compares the layouts position by position. It needs 32 bytes for each pixel. */
    public static LayoutScore of(List<Layout> truth, List<Layout> inferred) {
        MaskScore masks = MaskScore.of(
                truth.stream().map(Layout::masks).toList(),
                inferred.stream().map(Layout::masks).toList());
        List<Found> found = new ArrayList<>();
        for (int picture = 0; picture < truth.size(); picture++) {
            for (Overlap.Match match : masks.pictures().get(picture).matches()) {
                int segment = match.segment().orElse(Segmentation.BACKGROUND);
                if (segment != Segmentation.BACKGROUND) {
                    found.add(new Found(
                            picture,
                            match,
                            truth.get(picture).locations().get(match.object() - 1),
                            inferred.get(picture).locations().get(segment - 1)));
                }
            }
        }
        return new LayoutScore(masks, Recovery.of(depths(truth), depths(inferred)), found);
    }

    /** Compares the found objects' bearings, in degrees. */
    public Recovery bearing() {
        return fit(Location::bearing);
    }

    /** Compares the found objects' distances over the ground. */
    public Recovery distance() {
        return fit(Location::distance);
    }

    /** Returns the share of the visible objects that were found. */
    public double shareFound() {
        return (double) found.size()
                / masks.pictures().stream()
                        .mapToInt(picture -> picture.matches().size())
                        .sum();
    }

    private Recovery fit(ToDoubleFunction<Location> measure) {
        return Recovery.of(
                found.stream().map(Found::truth).mapToDouble(measure).toArray(),
                found.stream().map(Found::inferred).mapToDouble(measure).toArray());
    }

    private static double[] depths(List<Layout> layouts) {
        long pixels = layouts.stream()
                .mapToLong(
                        layout -> (long) layout.depth().width() * layout.depth().height())
                .sum();
        double[] all = new double[Math.toIntExact(pixels)];
        int next = 0;
        for (Layout layout : layouts) {
            for (float depth : layout.depth().toArray()) {
                all[next++] = depth;
            }
        }
        return all;
    }
}
