package org.cog4j.models.vision;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/** The residual network of He et al. (2016), with timm's layer names. Its depth is read off its weights. */
final class ResNet implements Architecture {
    static final String POOLED = "global_pool";
    static final String LOGITS = "fc";
    static final String STEM = "conv1";
    static final int STAGES = 4;

    private record Stage(String name, List<ResidualBlock> blocks) {}

    final SavedWeights weights;

    private final NormedConvolution stem;
    private final List<Stage> stages = new ArrayList<>();
    private final @Nullable Dense classifier;

    /** Builds the network on the current scope's backend. */
    ResNet(SavedWeights weights) {
        this.weights = weights;
        stem = new NormedConvolution(weights, STEM, "bn1", 3, 7, 2);
        int channels = stem.outputs();
        for (int number = 1; number <= weights.stages; number++) {
            Stage stage = new Stage("layer" + number, new ArrayList<>());
            for (int i = 0; i == 0 || weights.has(stage.name + "." + i + ".conv1.weight"); i++) {
                stage.blocks.add(
                        new ResidualBlock(weights, stage.name + "." + i, channels, number > 1 && i == 0 ? 2 : 1));
                channels = stage.blocks.get(i).outputs();
            }
            stages.add(stage);
        }
        classifier = weights.has(LOGITS + ".weight") ? Dense.take(weights, LOGITS, channels) : null;
        weights.requireAllTaken();
    }

    @Override
    public void run(Tensor images, Probe probe) {
        List<UnaryOperator<Tensor>> steps = stepsToPooling((convolution, x) -> convolution.folded, probe);
        if (classifier != null) {
            steps.add(x -> probe.see(LOGITS, classifier.apply(x)));
        }
        probe.follow(images, steps);
    }

    /** Returns the pooled features of normalised images, with other filters in the place of the network's own. */
    Tensor pooled(Tensor images, Filters filters) {
        return Scope.chain(() -> images, stepsToPooling(filters, Probe.none()));
    }

    /** Lists the convolutions from the {@link #STEM}, or from a stage, to the end. */
    List<NormedConvolution> convolutionsFrom(String first) {
        boolean all = first.equals(STEM);
        List<NormedConvolution> convolutions = new ArrayList<>(all ? List.of(stem) : List.of());
        stages.stream()
                .skip(all ? 0 : stageNumber(first) - 1)
                .flatMap(stage -> stage.blocks.stream())
                .forEach(block -> convolutions.addAll(block.convolutions()));
        return convolutions;
    }

    /** Returns the 18 of ResNet-18: the layers with weights on the longest path, with the classifier. */
    int depth() {
        return 2
                + stages.stream()
                        .flatMap(stage -> stage.blocks.stream())
                        .mapToInt(ResidualBlock::depth)
                        .sum();
    }

    int classes() {
        return classifier == null ? 0 : classifier.bias().size();
    }

    @Override
    public String pooledLayer() {
        return POOLED;
    }

    @Override
    public String ownName(String layer) {
        return Family.RESNET.timmName(layer);
    }

    @Override
    public String lastSpatialLayer() {
        return stages.get(stages.size() - 1).name;
    }

    @Override
    public List<String> layers() {
        List<String> layers = new ArrayList<>(List.of(stem.convolutionName, stem.normName, "act1", "maxpool"));
        for (Stage stage : stages) {
            stage.blocks.forEach(block -> layers.addAll(block.layers()));
            layers.add(stage.name);
        }
        layers.addAll(classifier == null ? List.of(POOLED) : List.of(POOLED, LOGITS));
        return List.copyOf(layers);
    }

    /** Lists the stem's end, each stage's end, and the head. */
    @Override
    public List<String> mainLayers() {
        List<String> layers = layers();
        return layers.subList(layers.indexOf("maxpool"), layers.size()).stream()
                .filter(name -> !name.contains("."))
                .toList();
    }

    /** Returns 1 for {@code layer1}, and so on. */
    static int stageNumber(String stage) {
        if (!stage.matches("layer[1-4]")) {
            throw new InvalidInputException("'" + stage + "' is not a stage; those are layer1 to layer4");
        }
        return stage.charAt(stage.length() - 1) - '0';
    }

    /** Names a classifier's weight, of shape [inputs, classes], and its bias as they are saved. */
    static Map<String, FloatArray> savedClassifier(Tensor weight, Tensor bias) {
        return Map.of(
                LOGITS + ".weight",
                SavedWeights.array(weight.permute(1, 0)),
                LOGITS + ".bias",
                SavedWeights.array(bias));
    }

    private List<UnaryOperator<Tensor>> stepsToPooling(Filters filters, Probe probe) {
        List<UnaryOperator<Tensor>> steps = new ArrayList<>();
        steps.add(x -> probe.see("act1", stem.apply(x, null, true, filters, probe)));
        steps.add(x -> probe.see("maxpool", x.maxPool(3, 2, 1)));
        for (Stage stage : stages) {
            stage.blocks.forEach(block -> steps.add(x -> block.forward(x, filters, probe)));
            steps.add(x -> probe.see(stage.name, x));
        }
        steps.add(x -> probe.see(POOLED, Layer.globalAveragePool().forward(x)));
        return steps;
    }
}
