package org.cog4j.models.vision;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.BatchLoop;
import org.cog4j.core.train.ImageLoader;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.models.hub.Hub;
import org.jspecify.annotations.Nullable;

/**
 * A pretrained network that turns images into features. Immutable, and safe to share between threads.
 *
 * <p>Each image is resized whole to the network's input size, without cropping, and normalised as in training. A
 * layer's values are flattened in PyTorch's order: by channel, row and column. On the {@code cpu} backend an image's
 * features are the same to the last bit in any batch and on any number of threads.
 *
 * <p>A model runs on the backend of the {@link Scope} in which it was loaded, by default the preferred one.
 */
public final class VisionModel {
    private static final int BATCH_SIZE = 16;

    /** About what a network and one batch take. */
    private static final long WORKING_BYTES = 400L << 20;

    private final String name;
    private final Architecture network;
    private final Preprocessing preprocessing;
    private final Backend backend;
    private final int batchSize;
    private final Grid grid;
    private final Progress progress;

    private VisionModel(
            String name,
            Architecture network,
            Preprocessing preprocessing,
            Backend backend,
            int batchSize,
            Grid grid,
            Progress progress) {
        this.name = name;
        this.network = network;
        this.preprocessing = preprocessing;
        this.backend = backend;
        this.batchSize = batchSize;
        this.grid = grid;
        this.progress = progress;
    }

    /**
     * Loads a ResNet, VGG, ViT or DINOv2 by its Hugging Face name, such as {@code timm/resnet18.a1_in1k} or {@code
     * facebook/dinov2-small}. It is downloaded once, into the hub's usual cache.
     *
     * @throws InvalidInputException if the model is unknown, cannot be downloaded or is of another kind
     */
    public static VisionModel pretrained(String name) {
        return pretrained(name, Progress.NONE);
    }

    /** As {@link #pretrained(String)}, reporting the download and all later work. */
    public static VisionModel pretrained(String name, Progress progress) {
        ModelFiles files = ModelFiles.fromHub(Hub.fromEnvironment(), name, progress);
        return load(name, () -> files.load(null)).withProgress(progress);
    }

    /**
     * Loads a safetensors file with the names of timm, torchvision or the transformers library, or a folder with {@code
     * model.safetensors}. The JSON files beside a file of that name give the input size and normalisation; otherwise
     * they are those that cog4j saved in the file, or else ImageNet's, at 224 × 224. A transformer needs its JSON files.
     *
     * @throws InvalidInputException if the file is damaged, holds another network, or needs its preprocessing stated
     */
    public static VisionModel read(Path path) {
        return open(path, null);
    }

    /**
     * As {@link #read(Path)}, with the preprocessing stated. With cog4j-onnx on the class path it also opens {@code .onnx}
     * files, and with cog4j-nd4j the {@code .zip} files of Deeplearning4j.
     */
    public static VisionModel read(Path path, Preprocessing preprocessing) {
        return open(path, preprocessing);
    }

    /** Takes the features of a network that another library runs. */
    public static VisionModel of(ForeignNetwork network, Preprocessing preprocessing) {
        return load(network.name(), () -> Foreign.load(network, preprocessing));
    }

    /**
     * Loads what a user names, as {@code --model} does: a hub name, a path, or a path with its preprocessing, such as
     * {@code densenet.onnx:imagenet} or {@code digits.zip:unit-bgr:28}.
     */
    public static VisionModel named(String name, Progress progress) {
        return ModelName.parse(name)
                .map(local -> open(local.path(), local.preprocessing()).withProgress(progress))
                .orElseGet(() -> pretrained(name, progress));
    }

    private static VisionModel open(Path path, @Nullable Preprocessing stated) {
        return load(
                path.toString(),
                () -> Foreign.read(path, stated)
                        .orElseGet(() -> ModelFiles.at(path).load(stated)));
    }

    static VisionModel load(String name, Supplier<Loaded> loading) {
        try (Scope scope = Scope.open()) {
            Loaded loaded = loading.get();
            return new VisionModel(
                    name,
                    loaded.network(),
                    loaded.preprocessing(),
                    scope.backend(),
                    BATCH_SIZE,
                    Grid.FULL,
                    Progress.NONE);
        }
    }

    /**
     * Saves a ResNet's {@code model.safetensors} and {@code config.json} in a folder, which {@link #read} opens again, as does timm's
     * {@code create_model("local-dir:folder", pretrained=True)} unless the network was cut.
     */
    public void write(Path folder) {
        ModelFiles.write(folder, resNet(), preprocessing);
    }

    /** Resizes images to {@code side × side} pixels. The cost is proportional to their number. */
    public VisionModel withImageSize(int side) {
        return withImageSize(side, side);
    }

    public VisionModel withImageSize(int width, int height) {
        Preprocessing resized = preprocessing.withImageSize(width, height);
        network.requireSize(width, height);
        return new VisionModel(name, network, resized, backend, batchSize, grid, progress);
    }

    /**
     * Re-estimates every batch norm's mean and variance on some images, at the present input size. Weights, scales and
     * shifts stay as they are.
     *
     * <p>This is PyTorch's pass in training mode with {@code momentum=None}: each batch is normalised by its own statistics,
     * and the result is the average of the batches' means and unbiased variances. The images are shuffled, always in the
     * same way, into batches of up to 32. A few hundred are enough.
     *
     * @throws InvalidInputException if there are fewer than two images
     */
    public VisionModel withStatisticsOf(Images images) {
        return withStatisticsOf(images, images.size());
    }

    /** As {@link #withStatisticsOf(Images)}, on a random sample of at most so many of the images. */
    public VisionModel withStatisticsOf(Images images, int most) {
        try (Scope scope = Scope.on(backend)) {
            return withArrays(survey(images, most).reestimatedNorms());
        }
    }

    /**
     * Averages each channel of a convolutional layer's features over {@code cells × cells} regions, as PyTorch's {@code
     * adaptive_avg_pool2d} does. This keeps roughly where things are in far fewer features. A smaller map stays as it is.
     */
    public VisionModel withGrid(int cells) {
        return new VisionModel(name, network, preprocessing, backend, batchSize, new Grid(cells), progress);
    }

    /** Reports the images done. */
    public VisionModel withProgress(Progress progress) {
        return new VisionModel(name, network, preprocessing, backend, batchSize, grid, progress);
    }

    /** Sets how many images are run at once, which trades memory for speed. */
    public VisionModel withBatchSize(int batchSize) {
        Require.atLeast("the batch size", batchSize, 1);
        return new VisionModel(name, network, preprocessing, backend, batchSize, grid, progress);
    }

    /** Returns the hub name or the path that the model came from. */
    public String name() {
        return name;
    }

    /** Lists every layer in order, by timm's names if cog4j runs the network: {@code conv1}, {@code bn1}, … */
    public List<String> layers() {
        return network.layers();
    }

    /** Lists the layers that are usually compared: the stem's end, each stage's end, the pooled features, the logits. */
    public List<String> mainLayers() {
        return network.mainLayers();
    }

    /** Names the pooled input of the classifier. */
    public String pooledLayer() {
        return network.pooledLayer();
    }

    /** Names the last map on which the pooled features depend: the layer for Grad-CAM. */
    public String lastSpatialLayer() {
        return network.lastSpatialLayer();
    }

    /** Says whether {@link #trace} works, as it does unless another library runs the network. */
    public boolean hasGradients() {
        return !(network instanceof Foreign);
    }

    /** Returns the backend that holds the weights. Open the scope for {@link #trace} on it. */
    public Backend backend() {
        return backend;
    }

    /** Returns the pooled input of the classifier for each image. */
    public Patterns features(Images images) {
        return features(images, pooledLayer());
    }

    /** Returns one layer's features for each image. */
    public Patterns features(Images images, String layer) {
        return features(images, List.of(layer)).get(0);
    }

    /** Returns each of several layers' features, from one pass over the images. */
    public List<Patterns> features(Images images, List<String> layers) {
        List<Patterns.Builder> builders =
                layers.stream().map(layer -> Patterns.builder(images.labels())).toList();
        stream(images, layers, batch -> {
            for (int i = 0; i < batch.size(); i++) {
                builders.get(i).addAll(batch.get(i));
            }
        });
        return builders.stream().map(Patterns.Builder::build).toList();
    }

    /**
     * Hands over one layer's features a batch at a time, in order, so that any number of images fit in memory.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public void streamFeatures(Images images, String layer, Consumer<Patterns> batches) {
        stream(images, List.of(layer), batch -> batches.accept(batch.get(0)));
    }

    /** Returns the RDM of each of the {@link #mainLayers()}, with correlation distance. */
    public List<Rdm> rdms(Images images) {
        return rdms(images, mainLayers(), RdmEstimator.correlation());
    }

    /**
     * Returns each layer's RDM, named {@code model:layer}. The features of as many layers as fit in the heap are held at
     * once, so a small heap costs further passes over the images. One layer's must fit.
     */
    public List<Rdm> rdms(Images images, List<String> layers, RdmEstimator estimator) {
        List<Rdm> rdms = new ArrayList<>();
        for (List<String> group : groupsThatFit(images, layers)) {
            List<Patterns> features = features(images, group);
            for (int i = 0; i < group.size(); i++) {
                rdms.add(estimator.estimate(features.get(i)).withName(name() + ":" + group.get(i)));
            }
        }
        return rdms;
    }

    /**
     * Runs a batch that is already resized and normalised, of shape [batch, height, width, 3], and returns a layer's
     * activations with channels last. They outlive every scope, and no gradient flows through them.
     */
    public Tensor activations(Tensor batch, String layer) {
        List<Tensor> seen = new ArrayList<>();
        try (Scope scope = Scope.on(backend)) {
            network.run(batch.detached().on(backend), Probe.listening(ownNames(List.of(layer)), (wanted, values) -> {
                // The copy goes to new memory each time, so it must not be part of a step that a GPU replays.
                backend.endStep();
                seen.add(values.keep());
            }));
        }
        return seen.get(0);
    }

    /** Returns all the images as one batch for {@link #trace}, at the input size and in the current scope. */
    public Tensor pixels(Images images) {
        return ImageLoader.of(preprocessing.width, preprocessing.height, 0, 1)
                .load(images::get, IntStream.range(0, images.size()).toArray())
                .on(backend);
    }

    /**
     * Runs pixels through the network so that gradients can be taken, and returns some layers by name. Resizing and
     * normalising are part of what is differentiated. Everything computed on the way stays in the caller's scope.
     *
     * <pre>{@code
     * try (Scope scope = Scope.on(model.backend())) {
     *     Tensor pixels = model.pixels(images).tracked();
     *     Map<String, Tensor> layers = model.trace(pixels, List.of("layer4", "fc"));
     *     Gradients gradients = layers.get("fc").slice(1, 7, 8).sum().gradients();
     *     Tensor toMap = gradients.of(layers.get("layer4"));
     *     Tensor toPixels = gradients.of(pixels);
     * }
     * }</pre>
     *
     * @param pixels red, green and blue from 0 to 1, of shape [batch, height, width, 3] at any size. Unless they are
     *     tracked, the backward pass ends at the earliest of the layers.
     * @return tracked tensors; maps have shape [batch, height, width, channels]
     * @throws InvalidInputException if a layer is unknown, or another library runs the network
     */
    public Map<String, Tensor> trace(Tensor pixels, List<String> layers) {
        if (network instanceof Foreign foreign) {
            throw foreign.noGradients();
        }
        Map<String, Tensor> seen = new HashMap<>();
        network.run(preprocessing.apply(pixels), Probe.tracking(ownNames(layers), seen));
        Map<String, Tensor> asked = new LinkedHashMap<>();
        layers.forEach(layer -> asked.put(layer, seen.get(network.ownName(layer))));
        return Collections.unmodifiableMap(asked);
    }

    /** Turns a layer from {@link #trace} into the rows that {@link #features} gives, over the same grid. */
    public Tensor flatten(Tensor activations) {
        return grid.flatten(activations);
    }

    ResNet resNet() {
        if (network instanceof ResNet resNet) {
            return resNet;
        }
        throw new InvalidInputException(
                name + " is no ResNet, and only those can be fine-tuned, given new statistics or saved");
    }

    Preprocessing preprocessing() {
        return preprocessing;
    }

    Survey survey(Images images, int most) {
        return new Survey(this, images, most, progress);
    }

    Safetensors saved(Map<String, String> header) {
        return ModelFiles.content(resNet(), preprocessing, header);
    }

    VisionModel withArrays(Map<String, FloatArray> changes) {
        return with(resNet().weights.with(changes));
    }

    VisionModel cutAfter(String stage) {
        // A saved network has no grid, so one that is cut for training has none either.
        return new VisionModel(name, network, preprocessing, backend, batchSize, Grid.FULL, progress)
                .with(resNet().weights.cutAfter(stage));
    }

    private VisionModel with(SavedWeights weights) {
        try (Scope scope = Scope.on(backend)) {
            return new VisionModel(name, new ResNet(weights), preprocessing, backend, batchSize, grid, progress);
        }
    }

    private List<List<String>> groupsThatFit(Images images, List<String> layers) {
        List<Patterns> sample = new ArrayList<>();
        withProgress(Progress.NONE).stream(Images.of(Labels.positional(1), images::get), layers, sample::addAll);
        long budget = (Runtime.getRuntime().maxMemory() - WORKING_BYTES) / 2;
        List<List<String>> groups = new ArrayList<>();
        long bytes = 0;
        for (int i = 0; i < layers.size(); i++) {
            long more = (long) Float.BYTES * sample.get(i).columns() * images.size();
            if (groups.isEmpty() || bytes + more > budget) {
                groups.add(new ArrayList<>());
                bytes = 0;
            }
            groups.get(groups.size() - 1).add(layers.get(i));
            bytes += more;
        }
        return groups;
    }

    private void stream(Images images, List<String> layers, Consumer<List<Patterns>> batches) {
        Extraction extraction = new Extraction(network, preprocessing, images, ownNames(layers), grid);
        BatchLoop.of(images.size(), batchSize)
                .withProgress("Running " + name(), progress)
                .run(backend, extraction::batch, batches);
    }

    private List<String> ownNames(List<String> layers) {
        List<String> known = layers();
        for (String layer : layers) {
            if (!known.contains(network.ownName(layer))) {
                throw new InvalidInputException(name + " has no layer '" + layer + "'; its main layers are "
                        + String.join(", ", mainLayers()) + ", of " + known.size() + " that 'cog4j layers' lists");
            }
        }
        return layers.stream().map(network::ownName).toList();
    }
}
