package org.cog4j.core.layer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** Layers applied in turn. Their parameters are named by position: {@code 0.weight}, {@code 0.bias}, … */
public final class Sequential implements Layer {
    private final List<Layer> layers;

    private Sequential(List<Layer> layers) {
        this.layers = layers;
    }

    public static Sequential of(Layer... layers) {
        return new Sequential(List.of(layers));
    }

    @Override
    public Tensor forward(Tensor x, Pass pass) {
        Tensor y = x;
        for (Layer layer : layers) {
            y = layer.forward(y, pass);
        }
        return y;
    }

    @Override
    public Map<String, Parameter> parameters() {
        Map<String, Layer> parts = new LinkedHashMap<>();
        layers.forEach(layer -> parts.put(String.valueOf(parts.size()), layer));
        return Network.parametersOf(parts);
    }
}
