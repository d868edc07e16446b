package org.cog4j.models.readout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.regression.LinearModel;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Parameter;

/** Builds the network that is trained, and turns it into a readout's layers. */
final class Perceptron {
    /** Of He's initialisation. What is left of large random weights is noise for any item that training did not see. */
    private static final float INITIAL_SCALE = 0.1f;

    private Perceptron() {}

    static Layer create(Lesson lesson, List<Integer> hidden, Seed seed) {
        List<Layer> layers = new ArrayList<>();
        int inputs = lesson.channels();
        for (int width : hidden) {
            layers.add(Dense.of(inputs, width, seed.derive(layers.size())));
            layers.add(Layer.relu());
            inputs = width;
        }
        layers.add(Dense.of(inputs, lesson.outputs(), seed.derive(layers.size())));
        for (Parameter first : layers.get(0).parameters().values()) {
            first.assign(first.value().times(INITIAL_SCALE));
        }
        return Sequential.of(layers.toArray(Layer[]::new));
    }

    static List<LinearModel> layers(Map<String, FloatArray> state, Lesson lesson) {
        List<LinearModel> layers = new ArrayList<>();
        int count = state.size() / 2;
        for (int i = 0; i < count; i++) {
            float[] weight =
                    Objects.requireNonNull(state.get(2 * i + ".weight")).values();
            float[] bias = Objects.requireNonNull(state.get(2 * i + ".bias")).values();
            double[][] weights = new double[bias.length][weight.length / bias.length];
            double[] intercepts = new double[bias.length];
            for (int k = 0; k < bias.length; k++) {
                intercepts[k] = bias[k];
                for (int j = 0; j < weights[k].length; j++) {
                    weights[k][j] = weight[j * bias.length + k];
                }
            }
            layers.add(lesson.inOriginalUnits(weights, intercepts, i == 0, i == count - 1));
        }
        return layers;
    }
}
