package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Samples.SEED;
import static org.cog4j.benchmarks.Samples.each;
import static org.cog4j.benchmarks.Samples.embedding;
import static org.cog4j.benchmarks.Samples.faces;
import static org.cog4j.benchmarks.Samples.held;
import static org.cog4j.benchmarks.Samples.patterns;
import static org.cog4j.benchmarks.Samples.triplets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.models.autoencoder.Autoencoder;
import org.cog4j.models.autoencoder.AutoencoderTrainer;
import org.cog4j.models.chunk.ChunkLearner;
import org.cog4j.models.chunk.Learner;
import org.cog4j.models.chunk.Simulation;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.eig.EigTrainer;
import org.cog4j.models.embedding.EmbeddingTrainer;
import org.cog4j.models.interpretation.DimensionMap;
import org.cog4j.models.opple.Opple;
import org.cog4j.models.opple.OppleDesign;
import org.cog4j.models.opple.OppleTrainer;
import org.cog4j.models.readout.ReadoutTrainer;
import org.cog4j.models.readout.Targets;
import org.cog4j.models.slots.ColourClusters;
import org.cog4j.models.slots.FixedLayout;
import org.cog4j.models.slots.SlotMethod;
import org.cog4j.models.slots.SlotTrainer;
import org.cog4j.models.tower.NoisySimulation;
import org.cog4j.models.vision.FineTuner;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.PublishedDesign;
import org.cog4j.stimuli.morphable.FaceModel;
import org.cog4j.stimuli.room.Rooms;
import org.cog4j.stimuli.tower.Jitter;
import org.cog4j.stimuli.tower.Towers;

/** Training and inference. */
final class ModelFeatures {
    private ModelFeatures() {}

    static List<Feature> all(Samples samples) {
        return Stream.of(vision(samples), readouts(), embeddings(), studies())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Feature> vision(Samples samples) {
        VisionModel resnet = VisionModel.pretrained(Jobs.MODEL).withImageSize(128);
        IntFunction<Images> photographs = n -> Images.read(samples.photographs(n));
        AutoencoderTrainer trainer = AutoencoderTrainer.variational().withEpochs(1);
        return List.of(
                Feature.of("ResNet-18 features of N images", 92, photographs, resnet::features),
                Feature.of("ResNet-18's RDMs of N images", 92, photographs, resnet::rdms)
                        .withPower(2),
                Feature.of(
                        "Fine-tuning on N images",
                        64,
                        photographs,
                        images -> FineTuner.of(FineTuner.Loss.SQUARED_ERROR)
                                .withEpochs(1)
                                .train(resnet, images, patterns(images.size(), 1, 0))),
                Feature.of("An autoencoder's epoch of N images", 200, photographs, trainer::train),
                new Feature("Encoding N images", 200, 1, n -> {
                    Autoencoder model = trainer.train(photographs.apply(64));
                    Images images = photographs.apply(n);
                    return () -> model.encode(images);
                }),
                Feature.of(
                        "A map to the dimensions of N objects",
                        1000,
                        n -> patterns(n, 512, 0),
                        features -> DimensionMap.fit(features, embedding(features.rows(), 30))));
    }

    private static List<Feature> readouts() {
        List<Feature> all = new ArrayList<>();
        all.addAll(readout(
                "Logistic",
                ReadoutTrainer.logistic(),
                features -> Targets.classes(
                        features.labels(), each(features.rows(), i -> target(features, i) > 3 ? "high" : "low"))));
        all.addAll(readout("Ridge", ReadoutTrainer.ridge(), ModelFeatures::values));
        all.addAll(readout("Robust", ReadoutTrainer.leastAbsoluteDeviations(), ModelFeatures::values));
        all.addAll(readout("Multilayer", ReadoutTrainer.multilayer(), ModelFeatures::values));
        return all;
    }

    private static List<Feature> readout(String name, ReadoutTrainer trainer, Function<Patterns, Targets> targets) {
        Consumer<Patterns> train =
                features -> trainer.train(features, targets.apply(features)).predict(features);
        return List.of(
                Feature.of(name + " readout, N items", 1000, n -> patterns(n, 512, 0), train),
                Feature.of(name + " readout, N features", 512, n -> patterns(1000, n, 0), train));
    }

    private static Targets values(Patterns features) {
        return Targets.values(
                features.labels(),
                IntStream.range(0, features.rows())
                        .mapToDouble(i -> target(features, i))
                        .toArray());
    }

    private static double target(Patterns features, int item) {
        return features.get(item, 0) + features.get(item, 1) + SEED.uniform(item) - 0.5;
    }

    private static List<Feature> embeddings() {
        return List.of(
                Feature.of(
                        "SPoSE, N trials of 200 objects",
                        50_000,
                        n -> triplets(200, n),
                        EmbeddingTrainer.spose()::train),
                Feature.of(
                        "VICE, N trials of 200 objects", 50_000, n -> triplets(200, n), EmbeddingTrainer.vice()::train),
                Feature.of(
                        "VICE, 100 trials for each of N objects",
                        200,
                        n -> triplets(n, 100 * n),
                        EmbeddingTrainer.vice()::train),
                Feature.of(
                        "A guided embedding, 100 trials for each of N objects",
                        100,
                        n -> triplets(n, 100 * n),
                        trials -> EmbeddingTrainer.guided(
                                        embedding(trials.objects().size(), 30).weights())
                                .train(trials)));
    }

    private static List<Feature> studies() {
        List<Feature> all = new ArrayList<>();
        for (Learner learner : Learner.all(ChunkLearner.DEFAULT)) {
            all.add(Feature.of(
                    learner.title() + " learner, N scenes",
                    144,
                    Samples::experiment,
                    experiment -> learner.learn(experiment.scenes(), SEED).logRatios(experiment.tests())));
        }
        Eig eig = Eig.builtIn();
        Opple opple = Opple.builtIn();
        IntFunction<Images> rooms = n -> held(Rooms.of(n, SEED).images());
        all.addAll(List.of(
                Feature.of(
                        "Simulating N participants",
                        4,
                        Simulation.of(ChunkDesign.of(PublishedDesign.BASE))::withParticipants,
                        simulation -> simulation.run(ChunkLearner.PARTICIPANT)),
                Feature.of(
                        "Noisy simulation of N towers", 200, n -> Towers.of(n, SEED), NoisySimulation.of(0.2)::predict),
                Feature.of(
                        "The same in depth, N towers",
                        200,
                        n -> Towers.of(n, SEED).withJitter(Jitter.DEPTH_AND_TURN),
                        NoisySimulation.of(0.2).inDepth()::predict),
                Feature.of("Inferring N faces", 100, n -> held(faces(n).images()), eig::infer),
                Feature.of("Face features of N images", 100, n -> held(faces(n).images()), eig::features),
                Feature.of(
                        "N steps of inverse graphics",
                        10,
                        EigTrainer.of(FaceModel.builtIn())
                                .withSegmenter(eig.segmenter().orElseThrow())::withSteps,
                        EigTrainer::train),
                Feature.of("Inferring N rooms", 100, rooms, opple::infer),
                Feature.of(
                        "N steps of each of OPPLE's stages",
                        4,
                        n -> OppleTrainer.of(OppleDesign.STANDARD).withSteps(n, n),
                        trainer -> trainer.train(Rooms.of(10_000, SEED).clips())),
                Feature.of(
                        "N steps of Slot Attention",
                        4,
                        SlotTrainer.of(SlotMethod.SLOT_ATTENTION)::withSteps,
                        trainer -> trainer.train(Rooms.of(10_000, SEED).images())),
                Feature.of(
                        "Colour clusters in N rooms",
                        100,
                        rooms,
                        images -> each(images.size(), i -> ColourClusters.of(images.get(i), 4))),
                Feature.of("Fixed masks for N rooms", 100, n -> each(n, Rooms.of(n, SEED)::layout), FixedLayout::fit)));
        return all;
    }
}
