package org.cog4j.core.layer;

import java.util.LinkedHashMap;
import java.util.Map;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** The pair of parameters that most layers have. */
record Weights(Parameter weight, Parameter bias) {
    /** Draws weights uniformly with variance 2 / fanIn, which keeps the scale through ReLUs (He et al. 2015). */
    static Weights random(Seed seed, double fanIn, int outputs, int... shape) {
        float bound = (float) Math.sqrt(6 / fanIn);
        Tensor weight = Tensor.uniform(seed, shape).times(2 * bound).plus(-bound);
        return new Weights(new Parameter(weight), new Parameter(Tensor.zeros(outputs)));
    }

    /** A scale of 1 and a shift of 0 for each channel. */
    static Weights identity(int channels) {
        return new Weights(new Parameter(Tensor.full(1, channels)), new Parameter(Tensor.zeros(channels)));
    }

    Map<String, Parameter> byName() {
        Map<String, Parameter> parameters = new LinkedHashMap<>();
        parameters.put("weight", weight);
        parameters.put("bias", bias);
        return parameters;
    }
}
