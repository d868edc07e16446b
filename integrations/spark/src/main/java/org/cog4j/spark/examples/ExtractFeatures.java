package org.cog4j.spark.examples;

import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;
import org.cog4j.core.work.Progress;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.spark.SparkFeatures;

/** Saves the pooled features of a folder of images as Parquet. Arguments: the folder, the model and the output. */
public final class ExtractFeatures {
    private ExtractFeatures() {}

    public static void main(String[] args) {
        if (args.length != 3) {
            throw new IllegalArgumentException("give a folder of images, a model and a new folder for the features");
        }
        String model = args[1];
        SparkSession spark = SparkSession.builder().getOrCreate();
        try {
            SparkFeatures.on(spark, () -> VisionModel.named(model, Progress.NONE))
                    .extract(Path.of(args[0]))
                    .write()
                    .parquet(args[2]);
            System.out.println(
                    "Saved the features of " + spark.read().parquet(args[2]).count() + " images to " + args[2]);
        } finally {
            spark.stop();
        }
    }
}
