package org.cog4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.models.vision.VisionModel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands {@code info}, {@code features} and {@code compare}, on a tiny random ResNet. */
class NetworkCommandsTest {
    private static final Path MODEL = Path.of("../models/src/test/resources/resnets/basic");

    @TempDir
    Path folder;

    private Path images;
    private Path out;

    @BeforeEach
    void writeImagesOfMixedSizes() throws IOException {
        images = folder.resolve("images");
        out = Files.createDirectory(folder.resolve("out"));
        for (int i = 8; i <= 12; i++) {
            byte[] rgb = new byte[3 * i * 20];
            Seed.of(i).generator().nextBytes(rgb);
            Image.of(i, 20, rgb).write(images.resolve(i + ".png"));
        }
    }

    @Test
    void infoNamesTheBackends() {
        JsonNode info = Run.cog4j("info", "--backend", "cpu", "--json").json();
        assertThat(info.get("backend").asText()).isEqualTo("cpu");
        assertThat(info.get("backends").toString()).contains("\"cpu\"", "\"nd4j\"");
        assertThat(info.get("version").asText()).matches("\\d+\\.\\d+.*");
        assertThat(info.get("vectorized").isBoolean()).isTrue();
        Run.cog4j("info", "--backend", "tpu").assertRefused("'tpu'", "cpu");
    }

    @Test
    void featuresAreThoseOfTheLibraryOnEitherBackend() {
        Patterns expected = VisionModel.read(MODEL).features(Images.read(images));
        for (String backend : new String[] {"cpu", "nd4j"}) {
            JsonNode result = features(MODEL, "--backend", backend, "--json").json();
            assertThat(result.get("labels").toString()).isEqualTo("[\"8\",\"9\",\"10\",\"11\",\"12\"]");
            assertThat(result.get("shape").toString()).isEqualTo("[5,8]");
            Patterns saved = Patterns.read(out.resolve("features.csv"));
            assertThat(saved.labels()).isEqualTo(expected.labels());
            assertThat(saved.row(3)).containsExactly(expected.row(3), within(1e-4));
        }
    }

    @Test
    void compareFindsTheLayerThatMadeTheDataWhateverTheirOrder() {
        Rdm shuffled = layer2().alignTo(Labels.of("12", "8", "10", "9", "11"));
        JsonNode result = compare(Rdms.of(shuffled, shuffled), "--json").json();
        assertThat(result.get("models")).hasSize(7);
        assertThat(result.at("/models/2/name").asText()).endsWith(":layer2");
        assertThat(result.at("/models/2/score").asDouble()).isCloseTo(1, within(1e-9));
        assertThat(result.at("/models/6/score").asDouble()).isLessThan(0.99);
        assertThat(result.at("/bestLayers/models/0/selected").asText()).endsWith(":layer2");
        assertThat(Path.of(result.get("report").asText()))
                .content(UTF_8)
                .contains("the network scores 1.000", "Picked on all the data");
        assertThat(result.at("/bestLayers/models/0/score").asDouble()).isCloseTo(1, within(1e-9));
        assertThat(compare(Rdms.of(shuffled), "--json")
                        .json()
                        .get("bestLayersOmitted")
                        .asText())
                .contains("2 subjects");
        assertThat(result.get("matchedBy").asText()).isEqualTo("label");
        assertThat(Path.of(result.get("report").asText())).content().contains("layer2");
        assertThat(out.resolve("scores.csv")).isNotEmptyFile();
        assertThat(out.resolve("figures/mds.svg")).content().contains("data:image/jpeg");
        assertThat(out.resolve("figures/rdms.png")).isNotEmptyFile();
    }

    @Test
    void dataThatDoNotMatchTheImagesAreRefused() throws IOException {
        Rdms data = Rdms.of(layer2());
        Files.move(images.resolve("9.png"), images.resolve("cat.png"));
        compare(data).assertRefused("people.npz", "'9'", "'cat'");
        Files.delete(images.resolve("cat.png"));
        Path unlabelled = folder.resolve("people.npy");
        data.write(unlabelled);
        Run.cog4j("compare", "--images", images, "--model", MODEL, "--data", unlabelled, "--out", out)
                .assertRefused("5 items in " + unlabelled, "4 in " + images);
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void aCorruptImageLeavesNoOutput() throws IOException {
        Rdms data = Rdms.of(layer2());
        truncate(images.resolve("12.png"), images.resolve("12.png"));
        features(MODEL).assertRefused("12.png");
        compare(data).assertRefused("12.png");
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void aBadModelOrLayerLeavesNoOutput() throws IOException {
        Path cut = folder.resolve("cut.safetensors");
        truncate(MODEL.resolve("model.safetensors"), cut);
        features(cut).assertRefused("cut.safetensors", "truncated");
        features("absent.safetensors").assertRefused("absent.safetensors", "no such file");
        features("resnet18").assertRefused("'resnet18'", "timm/resnet18.a1_in1k");
        features(MODEL, "--layer", "layer9").assertRefused("'layer9'", "layer4");
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void transformersAgreeOnEitherBackend() {
        Path model = Path.of("../models/src/test/resources/networks/transformers-dinov2");
        features(model, "--backend", "nd4j", "--json").json();
        assertThat(Patterns.read(out.resolve("features.csv")).row(4))
                .containsExactly(
                        VisionModel.read(model).features(Images.read(images)).row(4), within(1e-4));
    }

    @Test
    void anOnnxFileNeedsItsPreprocessing() {
        String file = "../integrations/onnx/src/test/resources/batch-of-3.onnx";
        features(file).assertRefused(file + ":imagenet");
        JsonNode layers =
                Run.cog4j("layers", "--model", file + ":imagenet", "--json").json();
        JsonNode result = features(file + ":imagenet", "--json").json();
        assertThat(result.get("layer")).isEqualTo(layers.get("pooledLayer"));
        assertThat(result.get("shape").toString()).isEqualTo("[5,20]");
    }

    private Rdm layer2() {
        return RdmEstimator.correlation().estimate(VisionModel.read(MODEL).features(Images.read(images), "layer2"));
    }

    private Run features(Object model, Object... more) {
        return run(more, "features", "--images", images, "--model", model, "--out", out.resolve("features.csv"));
    }

    private Run compare(Rdms data, Object... more) {
        Path file = folder.resolve("people.npz");
        data.write(file);
        return run(more, "compare", "--images", images, "--model", MODEL, "--data", file, "--out", out);
    }

    private static Run run(Object[] last, Object... first) {
        return Run.cog4j(Stream.concat(Stream.of(first), Stream.of(last)).toArray());
    }

    private static void truncate(Path source, Path target) throws IOException {
        byte[] bytes = Files.readAllBytes(source);
        Files.write(target, Arrays.copyOf(bytes, bytes.length / 2));
    }
}
