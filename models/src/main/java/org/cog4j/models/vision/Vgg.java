package org.cog4j.models.vision;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** The network of Simonyan and Zisserman (2015), with timm's layer names. Its depth is read off its weights. */
final class Vgg implements Architecture {
    private static final String POOLED = "pre_logits";
    private static final String LOGITS = "head.fc";
    private static final int STAGES = 5;

    /** The side of the map that the first dense layer takes. */
    private static final int SIDE = 7;

    private interface Step {
        Tensor apply(Tensor x, Probe probe);
    }

    /** Each step is named after the layer in which it ends. */
    private final Map<String, Step> steps = new LinkedHashMap<>();

    private final List<String> layers = new ArrayList<>();
    private final List<String> mainLayers = new ArrayList<>();
    private final String lastMap;

    /** Builds the network on the current scope's backend. */
    Vgg(SavedWeights weights) {
        int channels = 3;
        for (int stage = 0; stage < STAGES; stage++) {
            // torchvision numbers every convolution, ReLU and pooling, so a gap in the weights' numbers ends a stage.
            do {
                channels = addConvolution(weights, channels);
            } while (weights.has(feature(0) + ".weight"));
            addMain(feature(0), (x, probe) -> x.maxPool(2, 2, 0));
        }
        lastMap = feature(-2);
        int units = addDense(weights, POOLED + ".fc1", POOLED + ".act1", channels * SIDE * SIDE);
        units = addDense(weights, POOLED + ".fc2", POOLED, units);
        if (weights.has(LOGITS + ".weight")) {
            Dense head = Dense.take(weights, LOGITS, units);
            addMain(LOGITS, (x, probe) -> head.apply(x));
        }
        weights.requireAllTaken();
    }

    @Override
    public List<String> layers() {
        return List.copyOf(layers);
    }

    @Override
    public List<String> mainLayers() {
        return List.copyOf(mainLayers);
    }

    @Override
    public String pooledLayer() {
        return POOLED;
    }

    @Override
    public String lastSpatialLayer() {
        return lastMap;
    }

    @Override
    public String ownName(String layer) {
        return Family.VGG.timmName(layer);
    }

    @Override
    public void requireSize(int width, int height) {
        if (Math.min(width, height) < 1 << STAGES) {
            throw new InvalidInputException("a VGG needs at least 32 pixels a side, not " + width + " × " + height);
        }
    }

    @Override
    public void run(Tensor images, Probe probe) {
        List<UnaryOperator<Tensor>> all = new ArrayList<>();
        steps.forEach((name, step) -> all.add(x -> probe.see(name, step.apply(x, probe))));
        probe.follow(images, all);
    }

    private String feature(int ahead) {
        return "features." + (layers.size() + ahead);
    }

    private int addConvolution(SavedWeights weights, int inputs) {
        String name = feature(0);
        FloatArray saved = weights.take(name + ".weight", SavedWeights.ANY, inputs, 3, 3);
        Filter filter;
        try (Scope scope = Scope.open()) {
            filter = Filter.of(SavedWeights.tensor(saved).permute(2, 3, 1, 0).keep(), 1, 1)
                    .withBias(weights.takeTensor(name + ".bias", saved.shape()[0]));
        }
        layers.add(name);
        add(
                feature(0),
                (x, probe) -> probe.awaits(name)
                        ? probe.see(name, filter.apply(x)).relu()
                        : filter.withRelu().apply(x));
        return saved.shape()[0];
    }

    private int addDense(SavedWeights weights, String name, String rectified, int inputs) {
        Dense dense = Dense.take(weights, name, inputs);
        layers.add(name);
        addMain(
                rectified,
                (x, probe) -> probe.see(name, dense.apply(x.rank() == 4 ? Grid.exactly(SIDE, x) : x))
                        .relu());
        return dense.bias().size();
    }

    private void addMain(String name, Step step) {
        mainLayers.add(name);
        add(name, step);
    }

    private void add(String name, Step step) {
        layers.add(name);
        steps.put(name, step);
    }
}
