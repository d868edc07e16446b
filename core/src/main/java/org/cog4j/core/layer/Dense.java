package org.cog4j.core.layer;

import java.util.Map;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** {@code x · weight + bias} along the last axis. The weight has shape [inputs, outputs] and He's initialisation. */
public final class Dense implements Layer {
    private final Weights weights;

    private Dense(Weights weights) {
        this.weights = weights;
    }

    public static Dense of(int inputs, int outputs, Seed seed) {
        return new Dense(Weights.random(seed, inputs, outputs, inputs, outputs));
    }

    @Override
    public Tensor forward(Tensor x, Pass pass) {
        return x.matmul(pass.use(weights.weight())).plus(pass.use(weights.bias()));
    }

    @Override
    public Map<String, Parameter> parameters() {
        return weights.byName();
    }
}
