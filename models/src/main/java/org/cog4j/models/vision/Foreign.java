package org.cog4j.models.vision;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/** Lets a {@link VisionModel} run another library's network. */
record Foreign(ForeignNetwork network, boolean blueFirst) implements Architecture {
    /** The artifact that reads each kind of file. */
    private static final Map<String, String> READERS = Map.of(".onnx", "cog4j-onnx", ".zip", "cog4j-nd4j");

    /** ITU-R 601, as in Pillow and OpenCV. */
    private static final float[] GREY = {0.299f, 0.587f, 0.114f};

    /** Opens a file, if it is of another library's kind. */
    static Optional<Loaded> read(Path file, @Nullable Preprocessing stated) {
        return READERS.entrySet().stream()
                .filter(reader -> file.toString().toLowerCase(Locale.ROOT).endsWith(reader.getKey()))
                .findFirst()
                .map(reader -> {
                    ForeignNetwork.Format format = ServiceLoader.load(ForeignNetwork.Format.class).stream()
                            .map(ServiceLoader.Provider::get)
                            .filter(each -> each.extension().equals(reader.getKey()))
                            .findFirst()
                            .orElseThrow(() -> InvalidInputException.in(
                                    file, "needs org.cog4j:" + reader.getValue() + " on the class path"));
                    ForeignNetwork network = format.read(file);
                    return load(network, stated != null ? stated : beside(file, network.input()));
                });
    }

    static Loaded load(ForeignNetwork network, Preprocessing stated) {
        ForeignNetwork.Input input = network.input();
        if (input.channels() != 1 && input.channels() != 3) {
            throw refusal(network, "takes " + input.channels() + " channels, but images have 3, or 1 if grey");
        }
        if (input.channels() == 1 && !stated.treatsColoursAlike()) {
            throw refusal(network, "takes grey images, so its means and deviations cannot differ by colour");
        }
        if (input.takesBytes() && !stated.scalesLike(Preprocessing.BYTES)) {
            throw refusal(
                    network,
                    "scales its pixels itself, so its preprocessing is bytes, or bytes-bgr if it takes blue first");
        }
        if (!stated.hasSize() && !isFixed(input)) {
            throw refusal(
                    network, "does not fix its input size; state that after the preprocessing, as in :imagenet:224");
        }
        return new Loaded(
                new Foreign(network, stated.blueFirst),
                stated.hasSize() ? stated : stated.withImageSize(input.width(), input.height()));
    }

    @Override
    public List<String> layers() {
        return network.layers();
    }

    @Override
    public List<String> mainLayers() {
        return network.mainLayers();
    }

    @Override
    public String pooledLayer() {
        return network.pooledLayer();
    }

    @Override
    public String lastSpatialLayer() {
        throw noGradients();
    }

    @Override
    public void requireSize(int width, int height) {
        ForeignNetwork.Input input = network.input();
        if (isFixed(input) && (input.width() != width || input.height() != height)) {
            throw refusal(
                    network,
                    "takes only " + input.width() + " × " + input.height() + " pixels, not " + width + " × " + height);
        }
    }

    @Override
    public void run(Tensor images, Probe probe) {
        List<String> layers = probe.awaited();
        List<FloatArray> results =
                network.run(SavedWeights.array(colours(images).permute(0, 3, 1, 2)), layers);
        for (int i = 0; i < layers.size(); i++) {
            Tensor values = SavedWeights.tensor(results.get(i));
            probe.see(layers.get(i), values.rank() == 4 ? values.permute(0, 2, 3, 1) : values);
        }
    }

    private Tensor colours(Tensor images) {
        if (network.input().channels() == 1) {
            return images.matmul(Tensor.of(GREY, 3, 1));
        }
        return blueFirst ? images.matmul(Tensor.of(new float[] {0, 0, 1, 0, 1, 0, 1, 0, 0}, 3, 3)) : images;
    }

    /** Follows an image processor only in the layout of the hub's exports, where it cannot be another network's. */
    private static Preprocessing beside(Path file, ForeignNetwork.Input input) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        Path processor = (folder.endsWith("onnx") ? folder.resolveSibling("") : folder).resolve(ModelFiles.PROCESSOR);
        if (!String.valueOf(file.getFileName()).matches("(vision_)?model(_\\w+)?\\.onnx") || !Files.exists(processor)) {
            throw InvalidInputException.in(file, "does not say how it wants its pixels; " + Loaded.howToState(file));
        }
        Preprocessing found = Settings.read(processor).asProcessor();
        return isFixed(input) ? found.withImageSize(input.width(), input.height()) : found;
    }

    private static boolean isFixed(ForeignNetwork.Input input) {
        return input.width() > 0 && input.height() > 0;
    }

    InvalidInputException noGradients() {
        return refusal(
                network,
                "is run by another library, which gives cog4j no gradients; heatmaps and activation maximisation"
                        + " need a ResNet, VGG, ViT or DINOv2 from the hub or a safetensors file");
    }

    private static InvalidInputException refusal(ForeignNetwork network, String reason) {
        return new InvalidInputException(network.name() + ": " + reason);
    }
}
