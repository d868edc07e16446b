package org.cog4j.models.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.work.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every family of networks, as each library saves it, against PyTorch. */
class NetworksTest {
    private static final Path FIXTURES = Path.of("src/test/resources/networks");

    @TempDir
    Path folder;

    static Stream<String> networks() {
        return Stream.of(
                "timm-vgg",
                "torchvision-vgg",
                "timm-vit",
                "timm-dinov2",
                "transformers-resnet",
                "transformers-vit",
                "transformers-dinov2",
                "transformers-registers");
    }

    @ParameterizedTest
    @MethodSource("networks")
    void layersAndGradientsAgreeWithPyTorch(String name) {
        VisionModel model = VisionModel.read(FIXTURES.resolve(name));
        Images images = pictures(model, 2);
        Safetensors saved = Safetensors.read(FIXTURES.resolve(name + "/expected.safetensors"));
        Map<String, FloatArray> expected = new HashMap<>(saved.arrays());
        FloatArray gradient = expected.remove("gradient");
        expected.forEach((layer, values) -> Agreement.assertAgrees(model.features(images, layer), values, layer));
        try (Scope scope = Scope.on(model.backend())) {
            Tensor pixels = model.pixels(images).tracked();
            Tensor last = model.trace(pixels, List.copyOf(expected.keySet()))
                    .get(saved.metadata().get("last"));
            Tensor top =
                    last.square().sum().gradients().of(pixels).slice(0, 0, 1).slice(1, 0, 8);
            Agreement.assertAgrees(top.toArray(), gradient, 1e-3, "the gradient");
        }
    }

    @ParameterizedTest
    @MethodSource("networks")
    void everyListedLayerRunsAndTheBatchChangesNothing(String name) {
        VisionModel model = VisionModel.read(FIXTURES.resolve(name)).withImageSize(32, 36);
        assertThat(model.layers()).doesNotHaveDuplicates().containsAll(model.mainLayers());
        List<Patterns> all = model.features(pictures(model, 17), model.layers());
        List<Patterns> alone = model.features(pictures(model, 1), model.layers());
        for (int i = 0; i < all.size(); i++) {
            assertThat(all.get(i).row(0))
                    .as(model.layers().get(i))
                    .isEqualTo(alone.get(i).row(0));
        }
    }

    @ParameterizedTest
    @MethodSource("networks")
    void thePooledLayerDependsOnTheLastMap(String name) {
        VisionModel model = VisionModel.read(FIXTURES.resolve(name));
        try (Scope scope = Scope.on(model.backend())) {
            Map<String, Tensor> layers = model.trace(
                    model.pixels(pictures(model, 1)), List.of(model.lastSpatialLayer(), model.pooledLayer()));
            Tensor map = layers.get(model.lastSpatialLayer());
            Tensor gradient = layers.get(model.pooledLayer()).sum().gradients().of(map);
            assertThat(map.rank()).isEqualTo(4);
            assertThat(gradient.abs().sum().item()).isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "transformers-vit, config.json, '\"gelu\"', '\"quick_gelu\"', hidden_act",
        "transformers-vit, config.json, '\"vit\"', '\"swin\"', ONNX",
        "transformers-vit, config.json, heads\": 3, heads\": 5, 5 heads",
        "transformers-vit, preprocessor_config.json, do_resize, do_flip_channel_order, do_flip_channel_order",
        "transformers-vit, preprocessor_config.json, 0.0039, 0.0078, rescale_factor",
        "transformers-vit, preprocessor_config.json, 0.4, 104, three means",
        "transformers-resnet, config.json, bottleneck\": false, bottleneck\": true, downsample_in_bottleneck",
        "timm-vit, config.json, '\"depth\"', '\"act_layer\"', model_args",
        "timm-vit, config.json, patch16_224, patch16_clip_224, vit_tiny_patch16_clip_224"
    })
    void refusesSettingsThatItWouldNotFollow(String name, String file, String from, String to, String words)
            throws IOException {
        copy(name);
        Files.writeString(
                folder.resolve(file), Files.readString(folder.resolve(file)).replace(from, to));
        assertThatThrownBy(() -> VisionModel.read(folder))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(folder.toString(), words);
    }

    @Test
    void aTransformersSettingsAreNeverGuessed() throws IOException {
        copy("transformers-vit");
        VisionModel whole = VisionModel.read(folder);
        Files.delete(folder.resolve("preprocessor_config.json"));
        assertThatThrownBy(() -> VisionModel.read(folder)).hasMessageContaining("preprocessor_config.json");
        VisionModel stated =
                VisionModel.named(folder.resolve("model.safetensors") + ":.4,.5,.6/.3,.2,.25:8x20", Progress.NONE);
        assertThat(stated.features(pictures(whole, 1)).row(0))
                .isEqualTo(whole.features(pictures(whole, 1)).row(0));
        Files.delete(folder.resolve("config.json"));
        assertThatThrownBy(() -> VisionModel.read(folder)).hasMessageContaining("how many heads");
    }

    @Test
    void loneFilesAreKnownByTheirArrays() throws IOException {
        for (String name : List.of("torchvision-vgg", "transformers-resnet")) {
            Path file = Files.copy(FIXTURES.resolve(name + "/model.safetensors"), folder.resolve(name));
            assertThat(VisionModel.read(file).layers())
                    .isEqualTo(VisionModel.read(FIXTURES.resolve(name)).layers());
        }
    }

    @Test
    void refusesWhatAFamilyCannotDo() {
        VisionModel transformer = VisionModel.read(FIXTURES.resolve("timm-vit"));
        assertThatThrownBy(() -> transformer.withImageSize(14)).hasMessageContaining("multiple");
        assertThatThrownBy(() -> transformer.write(folder)).hasMessageContaining("no ResNet");
        assertThatThrownBy(() -> VisionModel.read(FIXTURES.resolve("timm-vgg")).withImageSize(31))
                .hasMessageContaining("at least 32");
        assertThatThrownBy(() -> VisionModel.named("net.onnx:imagenet", Progress.NONE))
                .hasMessageContaining("cog4j-onnx");
        assertThatThrownBy(() -> VisionModel.named("net.onnx:imagnet", Progress.NONE))
                .hasMessageContaining("unknown preprocessing 'imagnet'");
    }

    private void copy(String name) throws IOException {
        try (Stream<Path> files = Files.list(FIXTURES.resolve(name))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
    }

    private static Images pictures(VisionModel model, int count) {
        return Pictures.of(count, model.preprocessing().height, model.preprocessing().width);
    }
}
