package org.cog4j.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.models.vision.FineTuner;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.export.Export;
import org.cog4j.stimuli.tower.Towers;

/** cog4j's side of fine-tuning and of exporting. The first argument names the job. */
public final class TowerJobs {
    private static final FineTuner TUNER =
            FineTuner.of(FineTuner.Loss.BINARY_CROSS_ENTROPY).withStatisticsSample(32);

    private TowerJobs() {}

    public static void main(String[] args) {
        switch (args[0]) {
            case "fine-tuning" ->
                Stopwatch.print(step(TUNER.withLastStage("layer3").withFrozenBefore("layer2"), 60), step(TUNER, 24));
            case "export" -> {
                Export export = Export.of(Towers.of(1000, Seed.of(1)));
                Stopwatch.print(Stopwatch.median(3, () -> export.write(Path.of(args[1]))));
            }
            default -> throw new IllegalArgumentException("no job " + args[0]);
        }
    }

    /** Returns the median time of the second half of the steps, on images that are already drawn. */
    private static double step(FineTuner tuner, int steps) {
        Towers towers = Towers.of(32 * steps, Seed.of(1)).withImageSize(128);
        List<Image> drawn =
                IntStream.range(0, 100).mapToObj(towers.images()::get).toList();
        long[] ends = new long[steps + 1];
        tuner.withProgress((task, done, total) -> {
                    if (task.startsWith("Fine-tuning")) {
                        ends[(int) done] = System.nanoTime();
                    }
                })
                .train(
                        VisionModel.pretrained(Jobs.MODEL).withImageSize(128),
                        Images.of(towers.labels(), i -> drawn.get(i % drawn.size())),
                        towers.outcomes());
        DoubleStream times = IntStream.range(steps / 2, steps).mapToDouble(i -> (ends[i + 1] - ends[i]) / 1e6);
        return Stopwatch.median(times.toArray());
    }
}
