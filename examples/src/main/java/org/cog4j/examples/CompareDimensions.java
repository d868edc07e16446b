package org.cog4j.examples;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.TripletReadOptions;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.metrics.dimension.CumulativeRsa;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.metrics.triplet.TripletScore;
import org.cog4j.models.embedding.EmbeddingTrainer;
import org.cog4j.models.interpretation.DimensionMap;
import org.cog4j.models.interpretation.DimensionModel;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.report.AlignmentReport;
import org.cog4j.report.Numbers;
import org.cog4j.report.TopImages;

/**
 * Finds the dimensions behind your participants' odd-one-out choices, and compares them with ResNet-18's. Arguments: a
 * folder of images, a file of choices among them, and a folder for the report.
 */
public final class CompareDimensions {
    private CompareDimensions() {}

    public static void main(String[] args) {
        if (args.length != 3) {
            throw new IllegalArgumentException(
                    "give a folder of images, a file of choices, and a folder for the report");
        }
        Images images = Images.read(Path.of(args[0]));
        Triplets choices = Triplets.read(Path.of(args[1]), TripletReadOptions.DEFAULT.withObjects(images.labels()));
        System.out.println(run(VisionModel.pretrained("timm/resnet18.a1_in1k"), images, choices, Path.of(args[2])));
    }

    static Path run(VisionModel network, Images images, Triplets choices, Path out) {
        // The guided trainer would predict better, but would lend people's dimensions the network's own features.
        Triplets.Split split = choices.split(0.1, Seed.of(0));
        Embedding people = EmbeddingTrainer.vice().train(split.training()).embedding();
        double accuracy = TripletScore.of(people, split.validation()).accuracy();

        // The network makes as many choices, so that both embeddings are equally detailed.
        Patterns features = network.features(images);
        Triplets played = TripletSampler.MOST_SIMILAR.sample(features, choices.size(), Seed.of(1));
        Embedding machine = EmbeddingTrainer.vice().train(played).embedding();
        people.write(out.resolve("people.csv"));
        machine.write(out.resolve("network.csv"));

        DimensionMatching matching = DimensionMatching.of(people, machine);
        DimensionModel seen = DimensionModel.of(network, network.pooledLayer(), DimensionMap.fit(features, people));
        int[] shown = IntStream.range(0, Math.min(4, people.dimensions())).toArray();
        return AlignmentReport.of("people", "the network", matching, CumulativeRsa.of(matching))
                .withImages(images)
                .withTrials(split.validation())
                .report()
                .withSection("Where the network sees people's dimensions")
                .withFigure(
                        "heatmaps",
                        TopImages.of(people, images).figure(seen::gradCam, shown),
                        "Grad-CAM, through a ridge map from the network's features. Yellow regions raise the dimension.")
                .withFact(
                        "People's dimensions",
                        "They predict " + Numbers.percent(accuracy) + " of the held-out choices.")
                .withFact("Network", network.name())
                .writeFolder(out);
    }
}
