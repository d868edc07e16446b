package org.cog4j.models.autoencoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoencoderTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/autoencoder/version-1.safetensors");
    private static final Images DISCS = Discs.of(34, 1);
    private static final AutoencoderTrainer BRIEF =
            AutoencoderTrainer.adversarial().withImageSize(16).withLatents(4).withEpochs(4);

    @TempDir
    Path folder;

    @Test
    void theDivergenceHasItsClosedForm() {
        Posterior posterior = new Posterior(
                Tensor.of(new float[] {0, 0, 2, 0}, 2, 2), Tensor.of(new float[] {0, 0, 0, (float) Math.log(3)}, 2, 2));
        assertThat((double) posterior.divergenceFromPrior().item()).isCloseTo((2 + 4 - Math.log(3)) / 2, within(1e-5));
    }

    @Test
    void patchesKeepEveryPixel() {
        Image image = Discs.at(5, 9).resize(48, 48);
        assertThat(Patches.toImage(Patches.toPixels(new Patches(48).load(i -> image, 0))))
                .isEqualTo(image);
    }

    @ParameterizedTest
    @CsvSource({"16,1,1", "48,300,2", "128,5,3"})
    void takesOtherSizesAndAnyNumberOfImages(int side, int latents, int count) {
        Images images = Discs.of(count, 1);
        Autoencoder model = BRIEF.withImageSize(side)
                .withLatents(latents)
                .withBatchSize(2)
                .withEpochs(1)
                .train(images);
        Patterns codes = model.encode(images);
        assertThat(codes.columns()).isEqualTo(latents);
        assertThat(model.decode(codes).get(count - 1).height()).isEqualTo(side);
    }

    @Test
    void aSavedModelIsTheSameModel() {
        Autoencoder model;
        try (Scope scope = Scope.open()) {
            model = BRIEF.withSeed(Seed.of(7)).train(DISCS);
        }
        Path file = folder.resolve("model.safetensors");
        model.write(file);
        Autoencoder read = Autoencoder.read(file);
        assertThat(read.encode(DISCS).row(33)).isEqualTo(model.encode(DISCS).row(33));
        assertThat(read.sample(9, Seed.of(1)).get(2))
                .isEqualTo(model.sample(3, Seed.of(1)).get(2));
        assertThat(read.losses()).hasSize(4).isEqualTo(model.losses());
        assertThat(read.settings()).containsEntry("seed", "7").isEqualTo(model.settings());
    }

    @Test
    void opensAFileOfVersionOne() {
        assertThat(Autoencoder.read(VERSION_1).reconstructionError(Discs.of(100, 5)))
                .isLessThan(0.006);
    }

    @Test
    void threadsShareAModel() {
        Autoencoder model = Autoencoder.read(VERSION_1);
        Images copies = model.decode(model.encode(DISCS));
        List<Image> together = IntStream.range(0, DISCS.size())
                .parallel()
                .mapToObj(i -> model.interpolate(DISCS.get(i), DISCS.get(0), 2).get(0))
                .toList();
        assertThat(together)
                .isEqualTo(
                        IntStream.range(0, DISCS.size()).mapToObj(copies::get).toList());
    }

    @Test
    void anInterruptedRunResumesExactlyAndNoOtherRunDoes() {
        AutoencoderTrainer saving = BRIEF.withCheckpoints(folder.resolve("run"));
        assertThatThrownBy(() -> saving.withProgress((task, done, total) -> {
                            assertThat(task).isEqualTo("Training the autoencoder");
                            if (done == 3) {
                                Thread.currentThread().interrupt();
                            }
                        })
                        .train(DISCS))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertRefused(() -> saving.withPriorWeight(1.001).train(DISCS), "priorWeight was 1.0, not 1.001");
        assertRefused(() -> saving.train(Discs.of(34, 2)), "on other images");

        AtomicInteger reports = new AtomicInteger();
        Autoencoder resumed = saving.withProgress((task, done, total) -> reports.incrementAndGet())
                .train(DISCS);
        assertThat(reports).hasValue(1 + 8 - 3);
        assertThat(resumed.encode(DISCS).row(0))
                .isEqualTo(BRIEF.train(DISCS).encode(DISCS).row(0));
    }

    @Test
    void theCacheKeepsOnlyWhatFits() {
        AtomicInteger made = new AtomicInteger();
        Images large = Images.of(
                Labels.positional(10), i -> Discs.at(made.getAndIncrement(), 8).resize(40, 30));
        ImageCache cache = new ImageCache(large, new Dimensions(16, 1), 7 * 16 * 16 * 3);
        IntStream.range(0, 20)
                .forEach(i -> assertThat(cache.get(i % 10).width()).isEqualTo(16));
        assertThat(made).hasValue(10 + 3);
    }

    @Test
    void namesAnImpossibleSetting() {
        assertRefused(() -> BRIEF.withImageSize(60), "multiple of 16 up to 256, not 60");
        assertRefused(() -> BRIEF.withLatents(0), "latents must be 1 to 4096, not 0");
        assertRefused(() -> BRIEF.withPriorWeight(Double.NaN), "weight must be 0 or more, not NaN");
        assertRefused(() -> BRIEF.withBatchSize(1), "batch size must be at least 2, not 1");
        Autoencoder model = Autoencoder.read(VERSION_1);
        assertRefused(() -> model.interpolate(DISCS.get(0), DISCS.get(1), 1), "at least 2 steps");
        assertRefused(() -> model.decode(Patterns.of(Labels.of("a"), new double[1][3])), "has 8 latents, not 3");
        double[][] huge = {{0, 1e300, 0, 0, 0, 0, 0, 0}};
        assertRefused(() -> model.decode(Patterns.of(Labels.of("a"), huge)), "latent 2 of 'a'");
    }

    @ParameterizedTest
    @CsvSource({
        "format,cog4j-checkpoint,is not a saved autoencoder",
        "formatVersion,2,needs cog4j",
        "imageSize,wide,'''imageSize'' is ''wide'''",
        "latents,9,is damaged: parameter"
    })
    void namesTheFaultInAFile(String key, String value, String message) {
        Safetensors good = Safetensors.read(VERSION_1);
        Map<String, String> header = new HashMap<>(good.metadata());
        header.put(key, value);
        Path file = folder.resolve("odd.safetensors");
        new Safetensors(good.arrays(), header).write(file);
        assertRefused(() -> Autoencoder.read(file), file.toString(), message);
    }

    @Test
    void namesAnImageThatCannotBeRead() throws IOException {
        DISCS.get(0).write(folder.resolve("good.png"));
        Files.writeString(folder.resolve("bad.png"), "not a picture");
        assertRefused(() -> BRIEF.train(Images.read(folder)), "bad.png");
    }

    private static void assertRefused(ThrowingCallable call, String... parts) {
        assertThatThrownBy(call).isInstanceOf(InvalidInputException.class).hasMessageContainingAll(parts);
    }
}
