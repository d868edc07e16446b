package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Contestant.VECTOR;
import static org.cog4j.benchmarks.Contestant.java;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.tower.Jitter;
import org.cog4j.stimuli.tower.Towers;
import org.cog4j.stimuli.tower.Variation;
import org.cog4j.stimuli.tower.Viewpoint;

/** How much faster towers are made than ResNet-18 takes them in. */
public final class RenderingJobs {
    private static final Towers DIRECT = Towers.of(1000, Seed.of(77));
    private static final Towers VARIED =
            DIRECT.withViewpoint(Viewpoint.PERSPECTIVE).withVariation(Variation.values());
    private static final List<Towers> SETS = List.of(
            DIRECT,
            DIRECT.withViewpoint(Viewpoint.PERSPECTIVE),
            VARIED,
            VARIED.withViewpoint(Viewpoint.SNAPSHOT).withJitter(Jitter.DEPTH_AND_TURN));

    private RenderingJobs() {}

    static Race race() {
        return new Race(
                "A tower of 2 to 6 blocks at 224 × 224, on all cores",
                List.of("Direct", "Perspective", "Perspective, all varied", "Snapshot, all varied"),
                List.of(
                        java("Rendering", List.of(VECTOR), RenderingJobs.class, "render"),
                        java("ResNet-18 on the finished image", List.of(VECTOR), RenderingJobs.class, "features")));
    }

    public static void main(String[] args) {
        if (args[0].equals("render")) {
            SETS.forEach(RenderingJobs::render);
            Stopwatch.print(SETS.stream().mapToDouble(RenderingJobs::render).toArray());
        } else {
            VisionModel model = VisionModel.pretrained(Jobs.MODEL);
            features(model, DIRECT);
            Stopwatch.print(
                    SETS.stream().mapToDouble(towers -> features(model, towers)).toArray());
        }
    }

    private static double render(Towers towers) {
        Images images = towers.images();
        return Stopwatch.median(1, () -> Parallel.forEach(images.size(), images::get)) / images.size();
    }

    private static double features(VisionModel model, Towers towers) {
        Images lazy = towers.withCount(64).images();
        List<Image> finished =
                IntStream.range(0, lazy.size()).mapToObj(lazy::get).toList();
        return Stopwatch.median(1, () -> model.features(Images.of(lazy.labels(), finished::get))) / lazy.size();
    }
}
