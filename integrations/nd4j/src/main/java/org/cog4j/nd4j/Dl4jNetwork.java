package org.cog4j.nd4j;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.models.vision.ForeignNetwork;
import org.deeplearning4j.nn.conf.ComputationGraphConfiguration;
import org.deeplearning4j.nn.conf.MultiLayerConfiguration;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.api.preprocessor.DataNormalization;

/**
 * A Deeplearning4j network as a source of features. It holds a copy, so the original may be trained further.
 *
 * <pre>{@code
 * VisionModel model = VisionModel.of(Dl4jNetwork.of(network), Preprocessing.UNIT.withSize(64, 64));
 * }</pre>
 */
public final class Dl4jNetwork implements ForeignNetwork {
    private static final String UNNAMED = "Deeplearning4j network";

    private final String name;
    private final ComputationGraph graph;
    private final @Nullable DataNormalization normalizer;
    private final Dl4jLayers layers;

    Dl4jNetwork(String name, ComputationGraph graph, @Nullable DataNormalization normalizer) {
        this.name = name;
        this.graph = graph;
        this.normalizer = normalizer;
        layers = new Dl4jLayers(graph.getConfiguration());
        if (graph.getNumInputArrays() != 1) {
            throw new InvalidInputException(name + ": takes the inputs "
                    + graph.getConfiguration().getNetworkInputs() + ", but cog4j gives it images alone");
        }
    }

    public static Dl4jNetwork of(MultiLayerNetwork network) {
        return new Dl4jNetwork(UNNAMED, asGraph(network), null);
    }

    public static Dl4jNetwork of(ComputationGraph graph) {
        return new Dl4jNetwork(UNNAMED, graph.clone(), null);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Input input() {
        return layers.input(normalizer != null);
    }

    @Override
    public List<String> layers() {
        return layers.all();
    }

    @Override
    public List<String> mainLayers() {
        return layers.main();
    }

    @Override
    public String pooledLayer() {
        return layers.pooled();
    }

    @Override
    public synchronized List<FloatArray> run(FloatArray images, List<String> wanted) {
        Tensor pixels = Tensor.of(images.values(), images.shape());
        INDArray x = Nd4jArrays.of(layers.channelsLast() ? pixels.permute(0, 2, 3, 1) : pixels);
        Map<String, INDArray> values;
        try {
            x = layers.takesRows() ? x.reshape(x.size(0), -1) : x;
            if (normalizer != null) {
                normalizer.transform(x);
            }
            values = graph.feedForward(x.castTo(graph.getConfiguration().getDataType()), false);
        } catch (RuntimeException e) {
            throw failure(name, "run it on " + pixels.length(3) + " × " + pixels.length(2) + " pixels", e);
        }
        return wanted.stream()
                .map(layer -> byImage(Objects.requireNonNull(values.get(layer)), pixels.length(0), layer))
                .toList();
    }

    /** Unlike {@link MultiLayerNetwork#toComputationGraph()}, this keeps the layers' names. */
    static ComputationGraph asGraph(MultiLayerNetwork network) {
        MultiLayerConfiguration chain = network.getLayerWiseConfigurations().clone();
        ComputationGraphConfiguration.GraphBuilder builder = new NeuralNetConfiguration.Builder()
                .dataType(chain.getDataType())
                .graphBuilder()
                .validateOutputLayerConfig(false);
        String last = "cog4j's input";
        builder.addInputs(last);
        for (int i = 0; i < chain.getConfs().size(); i++) {
            Layer layer = chain.getConf(i).getLayer();
            String layerName = Objects.requireNonNullElse(layer.getLayerName(), "layer" + i);
            builder.addLayer(layerName, layer, chain.getInputPreProcess(i), last);
            last = layerName;
        }
        ComputationGraph graph = new ComputationGraph(builder.setOutputs(last).build());
        graph.init(network.params(), true);
        return graph;
    }

    static InvalidInputException failure(String name, String task, Exception cause) {
        String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        return new InvalidInputException(name + ": Deeplearning4j cannot " + task + ": " + reason);
    }

    private FloatArray byImage(INDArray array, int images, String layer) {
        if (array.size(0) != images) {
            throw new InvalidInputException(name + ": '" + layer + "' has shape " + Arrays.toString(array.shape())
                    + ", which does not start with the " + images + " images of the batch");
        }
        Tensor values = Nd4jArrays.toTensor(array);
        values = values.rank() == 4 && layers.channelsLast() ? values.permute(0, 3, 1, 2) : values;
        return new FloatArray(values.shape(), values.toArray());
    }
}
