package org.cog4j.models.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.tensor.Gradients;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.models.vision.FineTuner.Loss;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FineTunerTest {
    private static final Path FIXTURES = Path.of("src/test/resources/resnets");
    private static final VisionModel BASIC = VisionModel.read(FIXTURES.resolve("basic"));
    private static final FineTuner QUICK =
            FineTuner.of(Loss.BINARY_CROSS_ENTROPY).withLastStage("layer2").withBatchSize(8);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"basic", "bottleneck"})
    void gradientsAgreeWithPyTorch(String name) {
        VisionModel model = VisionModel.read(FIXTURES.resolve(name)).withImageSize(36, 40);
        Images images = Pictures.of(6, 40, 36);
        TunedNetwork network = tuned(model, images);
        int features = network.parameters().get("head.weight").value().length(0);
        network.parameters().get("head.weight").assign(matrix(features, Math::sin));
        Tensor outputs = network.forward(batch(model, images), Pass.training(Seed.of(0)));
        Gradients gradients = Loss.BINARY_CROSS_ENTROPY
                .of(outputs, matrix(6, i -> i % 5 / 4.0))
                .gradients();
        Map<String, FloatArray> expected = Safetensors.read(FIXTURES.resolve(name + "/gradients.safetensors"))
                .arrays();
        assertThat(network.parameters()).hasSize(expected.size() + 1);
        expected.forEach((parameter, values) -> Agreement.assertAgrees(
                gradients.of(network.parameters().get(parameter)).orElseThrow().toArray(), values, 1e-3, parameter));
    }

    @Test
    void theUnfoldedNetworkIsTheOneThatWasTrained() {
        Images images = Pictures.of(4, 18, 14);
        TunedNetwork network = tuned(BASIC, images);
        network.parameters().forEach((name, parameter) -> {
            Tensor noise =
                    Tensor.normal(Seed.of(1).derive(name), parameter.value().shape());
            parameter.assign(parameter.value().plus(noise.times(0.1f)));
        });
        Tensor batch = batch(BASIC, images);
        VisionModel unfolded = BASIC.withArrays(network.saved(Tensor.full(3, 2), Tensor.full(5, 2)));
        Agreement.assertAgrees(
                unfolded.activations(batch, "fc").toArray(),
                SavedWeights.array(
                        network.forward(batch, Pass.inference()).times(5).plus(3)),
                1e-3,
                "fc");
    }

    @ParameterizedTest
    @EnumSource(Loss.class)
    void learnsTwoOutputsInTheirOwnUnits(Loss loss) {
        double unit = loss.givesProbabilities() ? 1 : 1000;
        IntFunction<double[]> truth = i -> new double[] {unit * level(i, 0), unit * level(i, 2)};
        Images images = colours(0, 200);
        FineTunedModel model = FineTuner.of(loss)
                .withLastStage("layer1")
                .withBatchSize(8)
                .withEpochs(4)
                .withLearningRate(0.03)
                .train(BASIC, images, targets(images, truth));
        Patterns predicted = model.predict(colours(200, 20));
        assertThat(predicted.labels().get(0)).isEqualTo("colour200");
        for (int i = 0; i < predicted.rows(); i++) {
            assertThat(predicted.row(i)).containsExactly(truth.apply(200 + i), within(0.15 * unit));
        }
    }

    @Test
    void frozenStagesKeepTheirWeightsAndLaterOnesAreGone() {
        Images images = colours(0, 16);
        VisionModel trained = QUICK.withFrozenBefore("layer2")
                .withStatisticsSample(0)
                .train(BASIC, images, redness(images))
                .network();
        assertThat(trained.mainLayers()).containsExactly("maxpool", "layer1", "layer2", "global_pool", "fc");
        assertThat(trained.features(images, "layer1").row(0))
                .isEqualTo(BASIC.features(images, "layer1").row(0));
        assertThat(trained.features(images, "layer2").row(0))
                .isNotEqualTo(BASIC.features(images, "layer2").row(0));
    }

    @Test
    void resumesExactlyButNotWithOtherTargets() {
        Images images = colours(0, 40);
        FineTuner saving = QUICK.withCheckpoints(folder.resolve("run"));
        FineTuner breaking = saving.withProgress((task, done, total) -> {
            if (task.equals("Fine-tuning the network") && done == 2) {
                Thread.currentThread().interrupt();
            }
        });
        assertThatThrownBy(() -> breaking.train(BASIC, images, redness(images)))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        Patterns reversed = targets(images, i -> new double[] {1 - level(i, 0)});
        assertThatThrownBy(() -> saving.train(BASIC, images, reversed)).hasMessageContaining("on other targets");
        Images others = Images.of(images.labels(), i -> images.get(39 - i));
        assertThatThrownBy(() -> saving.train(BASIC, others, redness(images))).hasMessageContaining("on other images");
        assertThatThrownBy(() -> saving.train(BASIC.withImageSize(20), images, redness(images)))
                .hasMessageContaining("input size");
        Labels backwards = Labels.of(
                IntStream.range(0, 40).mapToObj(i -> "colour" + (39 - i)).toList());
        assertThat(saving.train(BASIC, images, redness(images).alignTo(backwards))
                        .predict(images)
                        .row(3))
                .isEqualTo(QUICK.train(BASIC, images, redness(images))
                        .predict(images)
                        .row(3));
    }

    @Test
    void savedModelsOpenAgain() {
        Images images = colours(0, 40);
        FineTunedModel model =
                QUICK.train(BASIC.withImageSize(20), images, redness(images).withChannelNames(List.of("\"red\"")));
        // This leaves a config.json with another input size.
        BASIC.write(folder);
        model.write(folder.resolve("model.safetensors"));
        FineTunedModel again = FineTunedModel.read(folder.resolve("model.safetensors"));
        assertThat(again.network().preprocessing().width).isEqualTo(20);
        assertThat(again.settings()).containsEntry("batchSize", "8").isEqualTo(model.settings());
        assertThat(again.predict(images).row(1)).isEqualTo(model.predict(images).row(1));
        assertThat(again.predict(images).channelNames()).containsExactly("\"red\"");
        assertThat(again.losses()).isEqualTo(model.losses());
        assertThatThrownBy(() -> FineTunedModel.read(FIXTURES.resolve("basic/model.safetensors")))
                .hasMessageContaining("is not a fine-tuned model");
    }

    @Test
    void opensTheFirstVersionOfItsFormat() {
        Images reddish = Images.of(Labels.positional(1), i -> Image.of(1, 1, new byte[] {(byte) 192, 100, 50}));
        assertThat(FineTunedModel.read(FIXTURES.resolve("tuned-v1.safetensors"))
                        .predict(reddish)
                        .get(0, 0))
                .isCloseTo(0.8217, within(1e-3));
    }

    @Test
    void namesWhatIsImpossible() {
        Images images = colours(0, 4);
        Map<String, Runnable> faults = Map.of(
                "'colour2' is 2.0",
                () -> QUICK.train(BASIC, images, targets(images, i -> new double[] {i})),
                "colour4",
                () -> QUICK.train(BASIC, images, redness(colours(1, 4))),
                "ends before layer3",
                () -> QUICK.withFrozenBefore("layer3").train(BASIC, images, redness(images)),
                "ends before layer2",
                () -> QUICK.train(BASIC.cutAfter("layer1"), images, redness(images)),
                "'fc' is not a stage",
                () -> QUICK.withLastStage("fc"),
                "epochs",
                () -> QUICK.withEpochs(0));
        faults.forEach((words, fault) -> assertThatThrownBy(fault::run)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(words));
    }

    private static TunedNetwork tuned(VisionModel model, Images images) {
        List<NormedConvolution> all = model.resNet().convolutionsFrom(ResNet.STEM);
        return new TunedNetwork(model.resNet(), model.survey(images, 32).inputsOf(all), Tensor.zeros(2));
    }

    private static Tensor batch(VisionModel model, Images images) {
        return model.preprocessing()
                .loader()
                .load(images::get, IntStream.range(0, images.size()).toArray());
    }

    private static Tensor matrix(int rows, IntToDoubleFunction value) {
        float[] values = new float[2 * rows];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) value.applyAsDouble(i);
        }
        return Tensor.of(values, rows, 2);
    }

    private static double level(int image, int channel) {
        return Seed.of(channel).uniform(image);
    }

    private static Images colours(int first, int count) {
        Labels labels = Labels.of(IntStream.range(first, first + count)
                .mapToObj(i -> "colour" + i)
                .toList());
        return Images.of(labels, i -> {
            byte[] rgb = {(byte) (255 * level(first + i, 0)), 100, (byte) (255 * level(first + i, 2))};
            return Image.of(1, 1, rgb);
        });
    }

    private static Patterns redness(Images images) {
        return targets(images, i -> new double[] {level(i, 0)});
    }

    private static Patterns targets(Images images, IntFunction<double[]> row) {
        double[][] rows = new double[images.size()][];
        Arrays.setAll(rows, row);
        return Patterns.of(images.labels(), rows);
    }
}
