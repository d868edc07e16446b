package org.cog4j.models.vision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/** The residual network of He et al. (2016) at inference, with timm's layer names. Its depth is read off its weights. */
final class ResNet {
    static final String POOLED = "global_pool";
    private static final String LOGITS = "fc";
    private static final int STAGES = 4;

    private record Stage(String name, List<ResidualBlock> blocks) {}

    private record Classifier(Tensor weight, Tensor bias) {}

    private final NormedConvolution stem;
    private final List<Stage> stages = new ArrayList<>();
    private final @Nullable Classifier classifier;

    /** Builds the network on the current scope's backend. */
    ResNet(SavedWeights weights) {
        stem = new NormedConvolution(weights, "conv1", "bn1", 3, 7, 2);
        int channels = stem.outputs();
        for (int number = 1; number <= STAGES; number++) {
            Stage stage = new Stage("layer" + number, new ArrayList<>());
            for (int i = 0; i == 0 || weights.has(stage.name + "." + i + ".conv1.weight"); i++) {
                stage.blocks.add(
                        new ResidualBlock(weights, stage.name + "." + i, channels, number > 1 && i == 0 ? 2 : 1));
                channels = stage.blocks.get(i).outputs();
            }
            stages.add(stage);
        }
        classifier = weights.has(LOGITS + ".weight") ? classifier(weights, channels) : null;
        weights.requireAllTaken();
    }

    /** Runs normalised images through the network, as far as the probe needs. */
    void run(Tensor images, Probe probe) {
        List<UnaryOperator<Tensor>> steps = new ArrayList<>();
        steps.add(x -> probe.see("act1", stem.filterFor(x, probe).withRelu().apply(x)));
        steps.add(x -> probe.see("maxpool", x.maxPool(3, 2, 1)));
        for (Stage stage : stages) {
            stage.blocks.forEach(block -> steps.add(x -> block.forward(x, probe)));
            steps.add(x -> probe.see(stage.name, x));
        }
        steps.add(x -> probe.see(POOLED, Layer.globalAveragePool().forward(x)));
        if (classifier != null) {
            steps.add(x -> probe.see(LOGITS, x.matmul(classifier.weight).plus(classifier.bias)));
        }
        steps.replaceAll(step -> x -> probe.isSatisfied() ? x : step.apply(x));
        Scope.chain(() -> images, steps);
    }

    List<String> layers() {
        List<String> layers = new ArrayList<>(List.of(stem.convolutionName, stem.normName, "act1", "maxpool"));
        for (Stage stage : stages) {
            stage.blocks.forEach(block -> layers.addAll(block.layers()));
            layers.add(stage.name);
        }
        layers.addAll(classifier == null ? List.of(POOLED) : List.of(POOLED, LOGITS));
        return List.copyOf(layers);
    }

    /** Lists the stem's end, each stage's end, and the head. */
    List<String> mainLayers() {
        List<String> layers = layers();
        return layers.subList(layers.indexOf("maxpool"), layers.size()).stream()
                .filter(name -> !name.contains("."))
                .toList();
    }

    private static Classifier classifier(SavedWeights weights, int inputs) {
        FloatArray weight = weights.take(LOGITS + ".weight", SavedWeights.ANY, inputs);
        FloatArray bias = weights.take(LOGITS + ".bias", weight.shape()[0]);
        return new Classifier(
                Tensor.of(weight.values(), weight.shape()).permute(1, 0).keep(),
                Tensor.of(bias.values(), bias.shape()).keep());
    }
}
