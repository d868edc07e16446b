package org.cog4j.models.chunk;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.NormalizedGaussianSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** The scenes that hold all of some shapes, and the parameters that they suggest for a chunk of those. Immutable. */
final class Occurrences {
    private static final double FROM_PRIOR = 0.1;

    /** One way in which the shapes have been laid out, as the offsets that would put them there. */
    private static final class Layout {
        final int scene;
        final double[] offsets;
        int count;

        Layout(int scene, double[] offsets) {
            this.scene = scene;
            this.offsets = offsets;
        }
    }

    final int count;

    private final long links;
    private final List<Layout> layouts;
    private final double logOdds;
    private final double oddsDeviation;
    private final double offsetDeviation;

    Occurrences(long links, SceneTable table, ChunkModel model) {
        this.links = links;
        int[] shapes = SceneTable.members(links);
        Map<Long, Layout> distinct = new LinkedHashMap<>();
        for (int i = 0; i < table.size(); i++) {
            if ((table.present[i] & links) == links) {
                int scene = i;
                double[] v = table.positions[i];
                distinct.computeIfAbsent(hash(shapes, v), key -> new Layout(scene, centred(shapes, v, 1 / model.pull)))
                        .count++;
            }
        }
        layouts = List.copyOf(distinct.values());
        count = table.count(links);
        logOdds = Math.log((count + 1.0) / (table.size() - count + 1));
        // The more scenes, the narrower the posterior.
        oddsDeviation = Math.min(1, 2 / Math.sqrt(count));
        offsetDeviation = Math.min(0.15, 0.8 / Math.sqrt(count));
    }

    private static long hash(int[] shapes, double[] positions) {
        long hash = 0;
        for (int j : shapes) {
            for (int axis = 0; axis < 2; axis++) {
                hash = 1_000_003 * hash + Math.round(positions[2 * j + axis] - positions[2 * shapes[0] + axis]);
            }
        }
        return hash;
    }

    private static double[] centred(int[] shapes, double[] positions, double scale) {
        double[] offsets = new double[2 * shapes.length];
        double[] centre = new double[2];
        for (int at = 0; at < offsets.length; at++) {
            offsets[at] = scale * positions[2 * shapes[at / 2] + at % 2];
            centre[at % 2] += offsets[at] / shapes.length;
        }
        Arrays.setAll(offsets, at -> offsets[at] - centre[at % 2]);
        return offsets;
    }

    Chunk propose(UniformRandomProvider random) {
        if (count == 0 || random.nextDouble() < FROM_PRIOR) {
            return Prior.drawParameters(links, random);
        }
        int index = 0;
        for (int rest = random.nextInt(count); rest >= layouts.get(index).count; index++) {
            rest -= layouts.get(index).count;
        }
        NormalizedGaussianSampler normal = ZigguratSampler.NormalizedGaussian.of(random);
        double[] offsets = layouts.get(index).offsets.clone();
        Arrays.setAll(offsets, at -> offsets[at] + offsetDeviation * normal.sample());
        return new Chunk(links, logOdds + oddsDeviation * normal.sample(), offsets);
    }

    /** Returns ln(prior / proposal) of a chunk's parameters. */
    double logWeight(Chunk chunk) {
        if (count == 0) {
            return 0;
        }
        double mixture = 0;
        for (Layout layout : layouts) {
            mixture += layout.count * Math.exp(-squares(chunk, layout) / (2 * offsetDeviation * offsetDeviation));
        }
        double guided = Math.log((1 - FROM_PRIOR) * mixture / count)
                + Logs.ofNormal(0, chunk.offsets.length, offsetDeviation)
                + Logs.ofNormal(Math.pow(chunk.logOdds - logOdds, 2), 1, oddsDeviation);
        return -Logs.add(Math.log(FROM_PRIOR), guided - Prior.ofParameters(chunk));
    }

    /** Returns a scene with the layout that is nearest to a chunk's offsets. There must be one. */
    int nearestScene(Chunk chunk) {
        return Collections.min(layouts, Comparator.comparingDouble(layout -> squares(chunk, layout))).scene;
    }

    private static double squares(Chunk chunk, Layout layout) {
        double sum = 0;
        for (int at = 0; at < chunk.offsets.length; at++) {
            double difference = chunk.offsets[at] - layout.offsets[at];
            sum += difference * difference;
        }
        return sum;
    }
}
