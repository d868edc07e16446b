package org.cog4j.spark.examples;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.spark.sql.SparkSession;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.spark.Recipe;
import org.cog4j.spark.SparkFeatures;
import org.cog4j.stimuli.tower.Towers;

/**
 * Takes the features of rendered towers on the driver alone and on the cluster, in turns, and compares their speed and
 * their values. The first round includes all warming up. Arguments: the model, the number of images and of rounds.
 */
public final class MeasureThroughput {
    private MeasureThroughput() {}

    public static void main(String[] args) {
        if (args.length != 3) {
            throw new IllegalArgumentException("give a model, a number of images and a number of rounds");
        }
        SparkSession spark = SparkSession.builder().getOrCreate();
        try {
            measure(spark, args[0], Integer.parseInt(args[1]), Integer.parseInt(args[2]));
        } finally {
            spark.stop();
        }
    }

    private static void measure(SparkSession spark, String name, int count, int rounds) {
        Recipe<Images> towers = () -> Towers.of(count, Seed.of(1)).images();
        Recipe<VisionModel> model = () -> VisionModel.named(name, Progress.NONE);
        VisionModel onDriver = model.make();
        SparkFeatures onCluster = SparkFeatures.on(spark, model);
        System.out.println("Round | Images a second and core: one process | Cluster | Ratio | Equal");
        for (int round = 1; round <= rounds; round++) {
            long start = System.nanoTime();
            Patterns alone = onDriver.features(towers.make());
            long middle = System.nanoTime();
            Patterns spread = SparkFeatures.toPatterns(onCluster.extract(towers));
            long end = System.nanoTime();
            double aloneRate = 1e9 * count / (middle - start) / Parallel.threads();
            double spreadRate =
                    1e9 * count / (end - middle) / spark.sparkContext().defaultParallelism();
            System.out.printf(
                    Locale.ROOT,
                    "%d | %.1f | %.1f | %.2f | %b%n",
                    round,
                    aloneRate,
                    spreadRate,
                    spreadRate / aloneRate,
                    IntStream.range(0, count).allMatch(i -> Arrays.equals(alone.row(i), spread.row(i))));
        }
    }
}
