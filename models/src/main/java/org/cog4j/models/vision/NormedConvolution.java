package org.cog4j.models.vision;

import java.util.HashMap;
import java.util.Map;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/** A convolution and the batch norm after it, folded into one filter. */
final class NormedConvolution {
    /** Stands in for a scale of zero, which could not be divided out again. Its effect on the sum is below rounding. */
    private static final float LEAST_SCALE = 0x1p-60f;

    final String convolutionName;
    final String normName;
    final Norm norm;
    final Filter folded;

    private final int stride;
    private final FloatArray saved;
    private final Tensor scale;
    private final Tensor scaledWeights;

    NormedConvolution(SavedWeights weights, String convolutionName, String normName, int inputs, int size, int stride) {
        this.convolutionName = convolutionName;
        this.normName = normName;
        this.stride = stride;
        saved = weights.take(convolutionName + ".weight", SavedWeights.ANY, inputs, size, size);
        norm = Norm.take(weights, normName, outputs());
        try (Scope scope = Scope.open()) {
            Tensor exact = norm.scale();
            scale = exact.plus(Tensor.full(LEAST_SCALE).greaterThan(exact.abs()).times(2 * LEAST_SCALE))
                    .keep();
            scaledWeights = weights().times(scale).keep();
            folded = filter(scaledWeights).withBias(norm.shift().keep());
        }
    }

    int outputs() {
        return saved.shape()[0];
    }

    /** Returns the convolution's own weights, of shape [size, size, inputs, outputs]. */
    Tensor weights() {
        return SavedWeights.tensor(saved).permute(2, 3, 1, 0);
    }

    /** Names other weights and another norm as they would be saved in this one's place. */
    Map<String, FloatArray> saved(Tensor otherWeights, Norm otherNorm) {
        Map<String, FloatArray> arrays = new HashMap<>(otherNorm.saved(normName));
        arrays.put(convolutionName + ".weight", SavedWeights.array(otherWeights.permute(3, 2, 0, 1)));
        return arrays;
    }

    /** Returns a convolution of this one's stride and padding. */
    Filter filter(Tensor weights) {
        return Filter.of(weights, stride, weights.length(0) / 2);
    }

    /** Applies the convolution and its norm, adds any residual, and rectifies if asked. */
    Tensor apply(Tensor x, @Nullable Tensor residual, boolean relu, Filters filters, Probe probe) {
        if (probe.awaits(convolutionName) || probe.awaits(normName)) {
            Tensor raw =
                    probe.see(convolutionName, filter(scaledWeights).apply(x).dividedBy(scale));
            Tensor normed = probe.see(normName, raw.times(scale).plus(norm.shift()));
            Tensor sum = residual == null ? normed : normed.plus(residual);
            return relu ? sum.relu() : sum;
        }
        Filter filter = filters.of(this, x);
        filter = residual == null ? filter : filter.withResidual(residual);
        return (relu ? filter.withRelu() : filter).apply(x);
    }
}
