package org.cog4j.models.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cog4j.models.vision.Agreement.assertAgrees;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.models.hub.Hub;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VisionModelTest {
    private static final Path FIXTURES = Path.of("src/test/resources/resnets");
    private static final Path BASIC = FIXTURES.resolve("basic");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"basic", "bottleneck"})
    void everyLayerAgreesWithTimm(String name) {
        VisionModel model = VisionModel.read(FIXTURES.resolve(name));
        Map<String, FloatArray> expected = Safetensors.read(FIXTURES.resolve(name + "/expected.safetensors"))
                .arrays();
        assertThat(model.layers()).containsExactlyInAnyOrderElementsOf(expected.keySet());
        expected.forEach((layer, values) -> assertAgrees(model.features(Pictures.of(2, 18, 14), layer), values, layer));
    }

    @Test
    void theRealResNet18AgreesWithTimmInAnyBatch() {
        VisionModel model = cachedResNet18();
        Images images = Pictures.of(2, 224, 224);
        Safetensors.read(FIXTURES.resolve("resnet18-expected.safetensors"))
                .arrays()
                .forEach((layer, values) -> assertAgrees(model.features(images, layer), values, layer));
        assertThat(model.features(Pictures.of(5, 224, 224)).row(1))
                .isEqualTo(model.withBatchSize(1).features(images).row(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"basic", "bottleneck"})
    void reestimatesStatisticsAsPyTorchDoesAndChangesNothingElse(String name) {
        Images pictures = Pictures.of(40, 40, 36);
        List<Integer> order = Arrays.stream(Survey.order(40)).boxed().toList();
        Images inPyTorchsBatches = Images.of(pictures.labels(), i -> pictures.get(order.indexOf(i)));
        VisionModel.read(FIXTURES.resolve(name))
                .withImageSize(36, 40)
                .withStatisticsOf(inPyTorchsBatches)
                .write(folder);
        Map<String, FloatArray> before = arrays(FIXTURES.resolve(name + "/model.safetensors"));
        Map<String, FloatArray> expected = arrays(FIXTURES.resolve(name + "/statistics.safetensors"));
        Map<String, FloatArray> after = arrays(folder.resolve("model.safetensors"));
        assertThat(after).containsKeys(expected.keySet().toArray(String[]::new));
        after.forEach((array, values) -> {
            if (expected.containsKey(array)) {
                assertAgrees(values.values(), expected.get(array), 1e-4, array);
            } else {
                assertThat(values).isEqualTo(before.get(array));
            }
        });
    }

    @Test
    void aSavedModelKeepsItsSizeEvenWithoutItsFolder() throws IOException {
        Images images = Pictures.of(3, 30, 30);
        VisionModel model = VisionModel.read(BASIC).withImageSize(32, 24).withStatisticsOf(images);
        model.write(folder.resolve("saved"));
        Path alone = Files.copy(folder.resolve("saved/model.safetensors"), folder.resolve("alone.safetensors"));
        double[] expected = model.features(images, "layer1").row(2);
        assertThat(expected).hasSize(4 * 6 * 8);
        for (Path path : List.of(folder.resolve("saved"), alone)) {
            assertThat(VisionModel.read(path).features(images, "layer1").row(2)).isEqualTo(expected);
        }
        assertThatThrownBy(() -> model.withImageSize(0)).hasMessageContaining("input size");
        assertThatThrownBy(() -> model.withStatisticsOf(images, 1)).hasMessageContaining("at least 2 images");
    }

    @Test
    void streamsLabelledBatchesInOrder() {
        VisionModel model = VisionModel.read(BASIC).withBatchSize(3);
        Images images = Pictures.of(7, 40, 25);
        List<Patterns> batches = new ArrayList<>();
        List<Long> reported = new ArrayList<>();
        model.withProgress((task, done, total) -> reported.add(done)).streamFeatures(images, "layer2", batches::add);
        assertThat(reported).containsExactly(0L, 3L, 6L, 7L);
        assertThat(batches.get(1).labels().asList()).containsExactly("picture3", "picture4", "picture5");
        Patterns whole = model.withBatchSize(7).features(images, "layer2");
        assertThat(whole.labels()).isEqualTo(images.labels());
        assertThat(batches.get(2).row(0)).isEqualTo(whole.row(6));
    }

    @Test
    void rdmsAreThoseOfTheMainLayers() {
        VisionModel model = VisionModel.read(BASIC);
        Images images = Pictures.of(4, 18, 14);
        List<Rdm> rdms = model.rdms(images);
        assertThat(rdms.stream().map(rdm -> rdm.name().replace(BASIC + ":", "")))
                .containsExactly("maxpool", "layer1", "layer2", "layer3", "layer4", "global_pool", "fc");
        assertThat(rdms.get(2).get(1, 3))
                .isEqualTo(RdmEstimator.correlation()
                        .estimate(model.features(images, "layer2"))
                        .get(1, 3));
    }

    @Test
    void activationsHaveChannelsLastAndOutliveScopes() {
        Tensor activations;
        try (Scope scope = Scope.open()) {
            activations = VisionModel.read(BASIC).activations(Tensor.normal(Seed.of(1), 2, 32, 48, 3), "layer2");
        }
        assertThat(activations.shape()).containsExactly(2, 4, 6, 6);
        assertThat(activations.sum().item()).isPositive();
    }

    @Test
    void threadsMayShareAModel() {
        VisionModel model = VisionModel.read(BASIC);
        Images images = Pictures.of(5, 18, 14);
        List<double[]> rows = IntStream.range(0, 8)
                .parallel()
                .mapToObj(i -> model.features(images).row(4))
                .toList();
        assertThat(rows)
                .allSatisfy(
                        row -> assertThat(row).isEqualTo(model.features(images).row(4)));
    }

    @Test
    void stopsWhenInterrupted() {
        VisionModel model = VisionModel.read(BASIC)
                .withProgress((task, done, total) -> Thread.currentThread().interrupt());
        assertThatThrownBy(() -> model.features(Pictures.of(2, 18, 14))).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aLoneFileGetsImageNetsSizeAndMayLackAClassifier() {
        VisionModel model = edited(arrays -> arrays.keySet().removeIf(name -> name.startsWith("fc.")));
        assertThat(model.mainLayers()).endsWith("global_pool");
        assertThat(model.features(Images.of(Labels.positional(1), Pictures.of(1, 9, 9)::get), "maxpool")
                        .columns())
                .isEqualTo(64 * 56 * 56);
    }

    @Test
    void refusesWeightsThatAreNotExactlyAResNets() {
        FloatArray one = new FloatArray(new int[] {1}, new float[] {1});
        assertRefused(arrays -> arrays.remove("layer3.0.bn2.bias"), "has no 'layer3.0.bn2.bias'");
        assertRefused(arrays -> arrays.put("layer1.0.se.fc1.bias", one), "'layer1.0.se.fc1.bias' has no place");
        assertRefused(arrays -> arrays.put("bn1.bias", one), "'bn1.bias' has shape [1], not [64]");
        assertRefused(arrays -> arrays.get("conv1.weight").values()[5] = Float.NaN, "'conv1.weight' holds NaN");
    }

    @Test
    void refusesAnArchitectureThatOnlySharesTheWeightsNames() throws IOException {
        Files.copy(BASIC.resolve("model.safetensors"), folder.resolve("model.safetensors"));
        String config = Files.readString(BASIC.resolve("config.json"));
        Files.writeString(folder.resolve("config.json"), config.replace("resnet18", "resnetblur18"));
        assertThatThrownBy(() -> VisionModel.read(folder))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("config.json", "'resnetblur18'");
    }

    private void assertRefused(Consumer<Map<String, FloatArray>> edit, String words) {
        assertThatThrownBy(() -> edited(edit))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("edited.safetensors", words);
    }

    private VisionModel edited(Consumer<Map<String, FloatArray>> edit) {
        Map<String, FloatArray> arrays = new LinkedHashMap<>(
                Safetensors.read(BASIC.resolve("model.safetensors")).arrays());
        edit.accept(arrays);
        new Safetensors(arrays, Map.of()).write(folder.resolve("edited.safetensors"));
        return VisionModel.read(folder.resolve("edited.safetensors"));
    }

    private static Map<String, FloatArray> arrays(Path file) {
        return Safetensors.read(file).arrays();
    }

    private static VisionModel cachedResNet18() {
        Map<String, String> offline = new HashMap<>(System.getenv());
        offline.put("HF_HUB_OFFLINE", "1");
        Path weights;
        try {
            weights = Hub.fromEnvironment(offline).file("timm/resnet18.a1_in1k", "model.safetensors", Progress.NONE);
        } catch (InvalidInputException e) {
            return abort("timm/resnet18.a1_in1k is not in the hub's cache; any command that uses it downloads it");
        }
        try (Scope scope = Scope.on(Backends.cpu())) {
            return VisionModel.read(weights);
        }
    }
}
