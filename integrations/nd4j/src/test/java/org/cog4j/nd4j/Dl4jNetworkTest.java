package org.cog4j.nd4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.models.vision.Preprocessing;
import org.cog4j.models.vision.VisionModel;
import org.deeplearning4j.nn.conf.CNN2DFormat;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.graph.MergeVertex;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.BatchNormalization;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.GlobalPoolingLayer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.conf.layers.SubsamplingLayer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.deeplearning4j.nn.transferlearning.TransferLearning;
import org.deeplearning4j.util.ModelSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.api.preprocessor.ImagePreProcessingScaler;
import org.nd4j.linalg.factory.Nd4j;

/** Features against Deeplearning4j's own forward pass. */
class Dl4jNetworkTest {
    private static final Images IMAGES = Images.of(Labels.positional(3), i -> {
        byte[] rgb = new byte[3 * 10 * 8];
        Seed.of(i).generator().nextBytes(rgb);
        return Image.of(10, 8, rgb);
    });
    private static final Preprocessing UNIT = Preprocessing.UNIT.withImageSize(10, 8);

    private final INDArray pixels = Nd4jArrays.of(IMAGES);

    @TempDir
    Path folder;

    @Test
    void aChainKeepsItsNamesAndIsCopied() {
        MultiLayerNetwork network = chain(InputType.convolutional(8, 10, 3));
        var expected = network.feedForward(pixels, false);
        VisionModel model = VisionModel.of(Dl4jNetwork.of(network), UNIT);
        network.params().assign(0);
        assertThat(model.layers()).containsExactly("edges", "layer1", "layer2", "layer3", "layer4");
        assertThat(model.mainLayers()).containsExactly("layer2", "layer3", "layer4");
        assertAgrees(model.features(IMAGES, "edges"), expected.get(1));
        assertAgrees(model.features(IMAGES), expected.get(4));
        assertRefused(() -> model.withImageSize(20).features(IMAGES), "20 × 20");
    }

    @Test
    void takesChannelsLastGreyAndFlatInputs() {
        MultiLayerNetwork last = chain(InputType.convolutional(8, 10, 3, CNN2DFormat.NHWC));
        assertAgrees(
                VisionModel.of(Dl4jNetwork.of(last), UNIT).features(IMAGES, "edges"),
                last.feedForward(pixels.permute(0, 2, 3, 1).dup(), false).get(1).permute(0, 3, 1, 2));
        MultiLayerNetwork flat = new TransferLearning.Builder(chain(InputType.convolutionalFlat(8, 10, 1)))
                .setFeatureExtractor(2)
                .build();
        INDArray grey = pixels.mul(Nd4j.createFromArray(0.299f, 0.587f, 0.114f).reshape(1, 3, 1, 1))
                .sum(1);
        assertAgrees(
                VisionModel.of(Dl4jNetwork.of(flat), Preprocessing.UNIT).features(IMAGES, "layer4"),
                flat.output(grey.reshape(3, -1)));
        assertRefused(() -> VisionModel.of(Dl4jNetwork.of(flat), Preprocessing.IMAGENET), "grey");
    }

    @Test
    void aGraphIsTheSameFromItsFile() throws IOException {
        ComputationGraph graph = new ComputationGraph(new NeuralNetConfiguration.Builder()
                .seed(1)
                .graphBuilder()
                .addInputs("image")
                .addLayer("a", new ConvolutionLayer.Builder(3, 3).nOut(2).build(), "image")
                .addLayer("b", new ConvolutionLayer.Builder(3, 3).nOut(3).build(), "image")
                .addVertex("both", new MergeVertex(), "a", "b")
                .addLayer("pool", new GlobalPoolingLayer(), "both")
                .addLayer("out", new OutputLayer.Builder().nOut(2).build(), "pool")
                .setOutputs("out")
                .setInputTypes(InputType.convolutional(8, 10, 3))
                .build());
        graph.init();
        graph.save(folder.resolve("net.zip").toFile());
        var expected = graph.feedForward(pixels, false);
        assertAgrees(VisionModel.of(Dl4jNetwork.of(graph), UNIT).features(IMAGES, "both"), expected.get("both"));
        assertAgrees(saved(":unit:10x8").features(IMAGES), expected.get("pool"));
        assertRefused(() -> saved(""), "state its preprocessing");
        assertRefused(() -> saved(":unit"), "input size");
    }

    @Test
    void aSavedNormaliserIsAppliedExactlyOnce() throws IOException {
        MultiLayerNetwork network = chain(InputType.convolutional(8, 10, 3));
        network.save(folder.resolve("net.zip").toFile());
        ModelSerializer.addNormalizerToModel(folder.resolve("net.zip").toFile(), new ImagePreProcessingScaler());
        assertAgrees(saved(":bytes:10x8").features(IMAGES, "layer4"), network.output(pixels));
        assertRefused(() -> saved(":unit:10x8"), "scales its pixels itself");
    }

    @Test
    void refusesOtherFiles() throws IOException {
        assertRefused(() -> saved(":unit:8"), "no such file");
        Files.writeString(folder.resolve("net.zip"), "text");
        assertRefused(() -> saved(":unit:8"), "no zip file");
        zipOf("photo.jpg");
        assertRefused(() -> saved(":unit:8"), "no configuration.json");
        zipOf("configuration.json", "coefficients.bin");
        assertRefused(() -> saved(":unit:8"), "net.zip");
        zipOf("preprocessor.bin");
        assertRefused(() -> saved(":unit:8"), "serialised Java object");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("net.zip")))) {
            zip.putNextEntry(new ZipEntry("configuration.json"));
            zip.write(new byte[17 << 20]);
        }
        assertRefused(() -> saved(":unit:8"), "limit of 16 MB");
    }

    private void zipOf(String... emptyEntries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("net.zip")))) {
            for (String name : emptyEntries) {
                zip.putNextEntry(new ZipEntry(name));
            }
        }
    }

    private VisionModel saved(String preprocessing) {
        return VisionModel.named(folder.resolve("net.zip") + preprocessing, Progress.NONE);
    }

    private static MultiLayerNetwork chain(InputType input) {
        MultiLayerNetwork network = new MultiLayerNetwork(new NeuralNetConfiguration.Builder()
                .seed(1)
                .list()
                .layer(new ConvolutionLayer.Builder(3, 3).name("edges").nOut(4).build())
                .layer(new BatchNormalization())
                .layer(new SubsamplingLayer.Builder().kernelSize(2, 2).build())
                .layer(new DenseLayer.Builder().nOut(6).dropOut(0.5).build())
                .layer(new OutputLayer.Builder().nOut(2).build())
                .setInputType(input)
                .build());
        network.init();
        return network;
    }

    private static void assertRefused(ThrowingCallable call, String words) {
        assertThatThrownBy(call).isInstanceOf(InvalidInputException.class).hasMessageContaining(words);
    }

    private static void assertAgrees(Patterns actual, INDArray expected) {
        Patterns rows = Nd4jArrays.toPatterns(expected, IMAGES.labels());
        for (int i = 0; i < rows.rows(); i++) {
            assertThat(actual.row(i)).containsExactly(rows.row(i), within(1e-5));
        }
    }
}
