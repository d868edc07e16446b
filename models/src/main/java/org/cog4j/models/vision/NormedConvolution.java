package org.cog4j.models.vision;

import java.util.stream.Collectors;
import org.cog4j.core.layer.BatchNorm;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** A convolution and the batch norm after it, folded into one filter. */
final class NormedConvolution {
    /** Stands in for a scale of zero, which could not be divided out again. Its effect on the sum is below rounding. */
    private static final float LEAST_SCALE = 0x1p-60f;

    final String convolutionName;
    final String normName;

    private final int stride;
    private final Tensor scale;
    private final Tensor scaledWeights;
    private final Filter folded;

    NormedConvolution(SavedWeights weights, String convolutionName, String normName, int inputs, int size, int stride) {
        this.convolutionName = convolutionName;
        this.normName = normName;
        this.stride = stride;
        FloatArray saved = weights.take(convolutionName + ".weight", SavedWeights.ANY, inputs, size, size);
        int outputs = saved.shape()[0];
        try (Scope scope = Scope.open()) {
            BatchNorm norm = BatchNorm.of(outputs);
            norm.restore(norm.parameters().keySet().stream()
                    .collect(Collectors.toMap(name -> name, name -> weights.take(normName + "." + name, outputs))));
            Tensor exact = norm.scale();
            scale = exact.plus(Tensor.full(LEAST_SCALE).greaterThan(exact.abs()).times(2 * LEAST_SCALE))
                    .keep();
            scaledWeights = Tensor.of(saved.values(), saved.shape())
                    .permute(2, 3, 1, 0)
                    .times(scale)
                    .keep();
            folded = Filter.of(scaledWeights, stride, size / 2)
                    .withBias(norm.shift().keep());
        }
    }

    int outputs() {
        return scale.size();
    }

    /** Returns the folded filter for {@code x}, having offered the two layers within it. */
    Filter filterFor(Tensor x, Probe probe) {
        probe.seeIfWanted(
                convolutionName,
                () -> Filter.of(scaledWeights, stride, scaledWeights.length(0) / 2)
                        .apply(x)
                        .dividedBy(scale));
        probe.seeIfWanted(normName, () -> folded.apply(x));
        return folded;
    }
}
