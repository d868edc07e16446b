package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.layout.Location;
import org.cog4j.core.random.Seed;
import org.cog4j.models.autoencoder.Autoencoder;
import org.cog4j.models.chunk.ChunkLearner;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.embedding.FeatureMap;
import org.cog4j.models.opple.Opple;
import org.cog4j.models.readout.Readout;
import org.cog4j.models.vision.FineTunedModel;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.PublishedDesign;
import org.junit.jupiter.api.Test;

/** Threads use a model from its very first call, and each gets what a model of its own would give. */
class SharedModelsTest {
    private static final int CALLS = 8;

    @Test
    void networks() throws Exception {
        assertShareable(
                () -> VisionModel.read(saved("networks/timm-vit")),
                (model, i) -> model.features(images(i)).row(0));
        assertShareable(
                () -> FineTunedModel.read(saved("resnets/tuned-v1.safetensors")),
                (model, i) -> model.predict(images(i)).row(0));
        assertShareable(
                () -> Autoencoder.read(saved("autoencoder/version-1.safetensors")),
                (model, i) ->
                        model.encode(model.decode(model.encode(images(i)))).row(0));
        assertShareable(
                Eig::builtIn, (model, i) -> model.features(images(i)).get(2).row(0));
    }

    @Test
    void objects() throws Exception {
        assertShareable(
                Opple::builtIn,
                (model, i) -> model.infer(images(i).get(0)).locations().stream()
                        .mapToDouble(Location::distance)
                        .toArray());
    }

    @Test
    void maps() throws Exception {
        assertShareable(
                () -> Readout.read(saved("org/cog4j/models/readout/version-1.safetensors")),
                (model, i) -> model.predict(features(i)).row(0));
        assertShareable(
                () -> FeatureMap.read(saved("org/cog4j/models/embedding/map.safetensors")),
                (model, i) -> model.embed(features(i)).weights().row(0));
    }

    @Test
    void chunks() throws Exception {
        ChunkExperiment experiment = ChunkDesign.of(PublishedDesign.BASE).sample(Seed.of(1));
        assertShareable(
                () -> ChunkLearner.PARTICIPANT.withStepsPerShape(100).learn(experiment.scenes(), Seed.of(1)),
                (model, i) -> model.logFamiliarity(List.of(experiment.scenes().get(i))));
    }

    private static <M> void assertShareable(Supplier<M> make, BiFunction<M, Integer, double[]> use)
            throws InterruptedException, ExecutionException {
        M shared = make.get();
        M own = make.get();
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            List<Future<double[]>> results = threads.invokeAll(IntStream.range(0, CALLS)
                    .<Callable<double[]>>mapToObj(i -> () -> use.apply(shared, i))
                    .toList());
            for (int i = 0; i < CALLS; i++) {
                assertThat(results.get(i).get()).isEqualTo(use.apply(own, i));
            }
            assertThat(results.get(0).get()).isNotEqualTo(results.get(1).get());
        } finally {
            threads.shutdown();
        }
    }

    private static Path saved(String name) {
        return Specimen.MODELS.resolve(name);
    }

    private static Images images(int call) {
        byte[] pixels = new byte[3 * 8 * 8];
        Seed.of(call).generator().nextBytes(pixels);
        return Images.of(Labels.positional(1 + call % 3), i -> Image.of(8, 8, pixels));
    }

    private static Patterns features(int call) {
        return Patterns.of(Labels.positional(1), new double[][] {{call, 1}});
    }
}
