package org.cog4j.core.layer;

import java.util.Map;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** Normalises along the last axis: {@code (x − mean) / √(biased variance + 1e-5) · weight + bias}. */
public final class LayerNorm implements Layer {
    private static final float EPSILON = 1e-5f;

    private final Weights weights;

    private LayerNorm(Weights weights) {
        this.weights = weights;
    }

    public static LayerNorm of(int channels) {
        return new LayerNorm(Weights.identity(channels));
    }

    @Override
    public Tensor forward(Tensor x, Pass pass) {
        if (x.length(-1) != weights.bias().value().size()) {
            throw new IllegalArgumentException(
                    "layer norm of " + weights.bias().value().size() + " channels cannot take " + x);
        }
        Tensor centred = x.minus(x.mean(-1));
        Tensor deviation = centred.square().mean(-1).plus(EPSILON).sqrt();
        return centred.dividedBy(deviation).times(pass.use(weights.weight())).plus(pass.use(weights.bias()));
    }

    @Override
    public Map<String, Parameter> parameters() {
        return weights.byName();
    }
}
