package org.cog4j.benchmarks;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.metrics.dimension.CumulativeRsa;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.metrics.dimension.Jackknife;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.models.interpretation.DimensionMap;
import org.cog4j.models.interpretation.DimensionModel;
import org.cog4j.models.vision.VisionModel;

/** Compares and interprets dimensions, of which half the weights are zero. */
public final class DimensionJobs {
    private DimensionJobs() {}

    public static void main(String[] args) {
        Embedding people = embedding(1854, 49);
        Embedding network = embedding(1854, 70);
        DimensionMatching small = DimensionMatching.of(embedding(300, 20), embedding(300, 30));
        Jackknife jackknife =
                Jackknife.of(network, TripletSampler.SOFTMAX.sample(network.weights(), 100_000, Seed.of(1)));
        VisionModel resnet = VisionModel.pretrained(Jobs.MODEL);
        DimensionModel model = DimensionModel.of(
                resnet,
                resnet.pooledLayer(),
                DimensionMap.fit(embedding(100, 512).weights(), embedding(100, 70)));
        Image image = Image.of(224, 224, new byte[3 * 224 * 224]);
        Stopwatch.print(
                Stopwatch.median(2, () -> DimensionMatching.of(people, network).withoutReuse()),
                Stopwatch.median(2, () -> CumulativeRsa.of(small)),
                Stopwatch.median(2, jackknife::shares),
                Stopwatch.median(2, () -> model.gradCam(image, 0)));
    }

    private static Embedding embedding(int objects, int dimensions) {
        UniformRandomProvider random = Seed.of(dimensions).generator();
        double[][] weights = new double[objects][dimensions];
        for (double[] row : weights) {
            Arrays.setAll(row, d -> Math.max(0, random.nextDouble(-1, 1)));
        }
        return Embedding.of(Labels.positional(objects), weights);
    }

    static Race race() {
        return new Race(
                "Comparing and interpreting dimensions",
                List.of(
                        "Matching 49 with 70 dimensions of 1,854 objects",
                        "Cumulative RSA, 30 dimensions of 300 objects",
                        "Jackknife, 100,000 trials and 70 dimensions",
                        "Grad-CAM of one image, ResNet-18"),
                List.of(
                        Contestant.java("cog4j", List.of(Contestant.VECTOR), DimensionJobs.class),
                        Contestant.python("PyTorch", "dimensions")));
    }
}
