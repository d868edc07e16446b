package org.cog4j.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.work.Progress;
import org.cog4j.models.vision.Preprocessing;
import org.cog4j.models.vision.VisionModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OnnxTest {
    private static final Path FIXTURES = Path.of("src/test/resources");

    /** The formula is in {@code onnx_fixtures.py} too. */
    private static final Images IMAGES = Images.of(Labels.positional(5), i -> {
        byte[] rgb = new byte[16 * 12 * 3];
        for (int at = 0; at < rgb.length; at++) {
            rgb[at] = (byte) (at / 3 % 16 * (3 + i) + at / 48 * (5 + at % 3 * 2) + at % 3 * 50);
        }
        return Image.of(16, 12, rgb);
    });

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dynamic.onnx:imagenet:16x12",
                "batch-of-1.onnx:imagenet",
                "batch-of-3.onnx:0.485,0.456,0.406/0.229,0.224,0.225",
                "blue-first-channels-last.onnx:imagenet-bgr"
            })
    void aClassifiersLayersAgreeWithPyTorch(String name) {
        VisionModel model = named(name).withBatchSize(4);
        assertAgrees(model.features(IMAGES), "pooled");
        List<Patterns> main = model.features(IMAGES, model.mainLayers());
        assertThat(main).hasSize(3);
        assertAgrees(main.get(0), "stem");
        assertAgrees(main.get(2), "logits");
        assertAgrees(model.withGrid(2).features(IMAGES, model.mainLayers().get(0)), "stemOnGrid");
    }

    @Test
    void aProjectionIsKeptAndTokensStayWithTheirImage() {
        VisionModel tower = VisionModel.read(FIXTURES.resolve("tower.onnx"), Preprocessing.IMAGENET);
        assertAgrees(tower.features(IMAGES), "embedding");
        assertAgrees(tower.features(IMAGES, "tanh"), "tokens");
        VisionModel inPairs = named("tower-of-2.onnx:imagenet");
        assertAgrees(inPairs.features(IMAGES), "embedding");
        assertRefused(() -> inPairs.features(IMAGES, "tanh"), "does not start with the batch of 2");
    }

    @Test
    void followsTheImageProcessorOfAnExport() throws IOException {
        Files.writeString(
                folder.resolve("preprocessor_config.json"),
                "{\"image_mean\": [0.485, 0.456, 0.406], \"image_std\": [0.229, 0.224, 0.225], \"size\": 224}");
        Path model = Files.createDirectory(folder.resolve("onnx")).resolve("vision_model.onnx");
        Files.copy(FIXTURES.resolve("tower.onnx"), model);
        assertAgrees(VisionModel.read(model).features(IMAGES), "embedding");
        Path stranger = Files.copy(model, folder.resolve("other.onnx"));
        assertRefused(() -> VisionModel.read(stranger), "other.onnx:imagenet");
    }

    @Test
    void guessesNoSizeAndGivesNoGradients() {
        assertRefused(() -> named("dynamic.onnx:imagenet"), "does not fix its input size");
        assertRefused(() -> named("tower.onnx:clip:224"), "takes only 16 × 12");
        assertRefused(() -> named("dynamic.onnx:imagenet:2").features(IMAGES), "cannot run it");
        VisionModel model = named("tower.onnx:clip");
        assertThat(model.hasGradients()).isFalse();
        assertRefused(() -> model.trace(model.pixels(IMAGES), List.of("output")), "no gradients");
    }

    @Test
    void refusesFilesThatCannotRun() throws IOException {
        assertRefused(() -> named("two-inputs.onnx:clip"), "takes images alone");
        assertRefused(() -> named("absent.onnx:clip"), "no such file");
        byte[] bytes = Files.readAllBytes(FIXTURES.resolve("dynamic.onnx"));
        for (int length : new int[] {0, bytes.length / 2}) {
            Path cut = Files.write(folder.resolve("cut.onnx"), Arrays.copyOf(bytes, length));
            assertRefused(() -> VisionModel.read(cut, Preprocessing.UNIT), "truncated");
        }
        Path withoutWeights = Files.write(folder.resolve("moved.onnx"), bytes);
        assertRefused(() -> VisionModel.read(withoutWeights, Preprocessing.UNIT), "dynamic.onnx.data");
    }

    private static VisionModel named(String name) {
        return VisionModel.named(FIXTURES + "/" + name, Progress.NONE);
    }

    private static void assertRefused(ThrowingCallable call, String words) {
        assertThatThrownBy(call).isInstanceOf(InvalidInputException.class).hasMessageContainingAll(".onnx", words);
    }

    private static void assertAgrees(Patterns actual, String name) {
        FloatArray expected = Safetensors.read(FIXTURES.resolve("expected.safetensors"))
                .arrays()
                .get(name);
        assertThat(new int[] {actual.rows(), actual.columns()}).isEqualTo(expected.shape());
        for (int i = 0; i < actual.rows(); i++) {
            double[] row = IntStream.range(i * actual.columns(), (i + 1) * actual.columns())
                    .mapToDouble(at -> expected.values()[at])
                    .toArray();
            assertThat(actual.row(i)).as(name).containsExactly(row, within(1e-5));
        }
    }
}
