package org.cog4j.nd4j;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.cog4j.models.vision.ForeignNetwork.Input;
import org.deeplearning4j.nn.conf.CNN2DFormat;
import org.deeplearning4j.nn.conf.ComputationGraphConfiguration;
import org.deeplearning4j.nn.conf.InputPreProcessor;
import org.deeplearning4j.nn.conf.graph.LayerVertex;
import org.deeplearning4j.nn.conf.layers.BaseOutputLayer;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.deeplearning4j.nn.conf.layers.SubsamplingLayer;
import org.deeplearning4j.nn.conf.layers.misc.FrozenLayer;
import org.deeplearning4j.nn.conf.layers.wrapper.BaseWrapperLayer;
import org.deeplearning4j.nn.conf.preprocessor.CnnToFeedForwardPreProcessor;
import org.deeplearning4j.nn.conf.preprocessor.FeedForwardToCnnPreProcessor;
import org.jspecify.annotations.Nullable;

/** What the configuration of an initialised graph says of its layers and its input. */
record Dl4jLayers(ComputationGraphConfiguration graph) {
    List<String> all() {
        return graph.getTopologicalOrderStr().stream()
                .filter(graph.getVertices()::containsKey)
                .toList();
    }

    /** Takes the poolings and dense layers, the pooled layer and the outputs. */
    List<String> main() {
        Set<String> ends = new HashSet<>(graph.getNetworkOutputs());
        ends.add(pooled());
        return all().stream()
                .filter(name -> ends.contains(name)
                        || layer(name) instanceof SubsamplingLayer
                        || layer(name) instanceof DenseLayer)
                .toList();
    }

    /** Takes the input of the first output layer if that has weights, and otherwise that output. */
    String pooled() {
        String output = graph.getNetworkOutputs().get(0);
        String before =
                Objects.requireNonNull(graph.getVertexInputs().get(output)).get(0);
        return layer(output) instanceof BaseOutputLayer && all().contains(before) ? before : output;
    }

    /** Only a reshaping before the first layer records the size of the images. */
    Input input(boolean takesBytes) {
        if (firstPreProcessor() instanceof FeedForwardToCnnPreProcessor p) {
            return new Input((int) p.getNumChannels(), (int) p.getInputHeight(), (int) p.getInputWidth(), takesBytes);
        }
        if (firstPreProcessor() instanceof CnnToFeedForwardPreProcessor p) {
            return new Input((int) p.getNumChannels(), (int) p.getInputHeight(), (int) p.getInputWidth(), takesBytes);
        }
        int channels = firstConvolution().map(first -> (int) first.getNIn()).orElse(takesRows() ? rowChannels() : 3);
        return new Input(channels, 0, 0, takesBytes);
    }

    boolean channelsLast() {
        return firstPreProcessor() instanceof CnnToFeedForwardPreProcessor flattening
                ? flattening.getFormat() == CNN2DFormat.NHWC
                : firstConvolution()
                        .filter(first -> first.getCnn2dDataFormat() == CNN2DFormat.NHWC)
                        .isPresent();
    }

    /** Says whether each image comes flattened. */
    boolean takesRows() {
        return firstPreProcessor() instanceof FeedForwardToCnnPreProcessor
                || (firstPreProcessor() == null && layer(all().get(0)) instanceof DenseLayer);
    }

    /** A square number of inputs cannot be three squares, and is taken as grey. */
    private int rowChannels() {
        return layer(all().get(0)) instanceof DenseLayer dense
                        && Math.sqrt((double) dense.getNIn()) % 1 != 0
                        && dense.getNIn() % 3 == 0
                ? 3
                : 1;
    }

    private Optional<ConvolutionLayer> firstConvolution() {
        return all().stream()
                .map(this::layer)
                .filter(ConvolutionLayer.class::isInstance)
                .map(ConvolutionLayer.class::cast)
                .findFirst();
    }

    private @Nullable InputPreProcessor firstPreProcessor() {
        return graph.getVertices().get(all().get(0)) instanceof LayerVertex first ? first.getPreProcessor() : null;
    }

    /** Looks through the wrappers of transfer learning. */
    private @Nullable Layer layer(String name) {
        Layer layer = graph.getVertices().get(name) instanceof LayerVertex vertex
                ? vertex.getLayerConf().getLayer()
                : null;
        return layer instanceof FrozenLayer frozen
                ? frozen.getLayer()
                : layer instanceof BaseWrapperLayer wrapper ? wrapper.getUnderlying() : layer;
    }
}
