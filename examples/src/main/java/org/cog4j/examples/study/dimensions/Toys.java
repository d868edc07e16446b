package org.cog4j.examples.study.dimensions;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.metrics.triplet.TripletRdm;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.models.vision.VisionModel;

/** Generated stimuli, and a simulated observer who chooses by the softmax of how many traits each pair shares. */
record Toys(List<Toy> all) {
    static final int SIDE = 224;

    private static final int TRIALS_PER_TOY = 200;

    static Toys of(int count, Seed seed) {
        return new Toys(
                IntStream.range(0, count).mapToObj(i -> Toy.of(seed.derive(i))).toList());
    }

    Images images(int side) {
        Labels labels = Labels.of(
                IntStream.range(0, all.size()).mapToObj(i -> "toy" + i).toList());
        return Images.of(labels, i -> all.get(i).image(side));
    }

    Experiment experiment(VisionModel network, Seed seed) {
        Images images = images(SIDE);
        Embedding traits = Embedding.of(Patterns.of(
                        images.labels(), all.stream().map(Toy::traits).toArray(double[][]::new))
                .withChannelNames(Toy.TRAITS.stream().map(Toy.Trait::word).toList()));
        Triplets.Split trials = TripletSampler.SOFTMAX
                .sample(traits.weights(), TRIALS_PER_TOY * all.size(), seed.derive("observer"))
                .split(0.25, seed.derive("test"));
        return new Experiment(
                true,
                trials.training(),
                trials.validation(),
                traits,
                network.features(images),
                images,
                TripletRdm.of(traits));
    }
}
