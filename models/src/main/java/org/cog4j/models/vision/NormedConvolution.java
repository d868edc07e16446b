package org.cog4j.models.vision;

import java.util.stream.Collectors;
import org.cog4j.core.layer.BatchNorm;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** A convolution and the batch norm after it, folded into one filter. */
final class NormedConvolution {
    final String convolutionName;
    final String normName;

    private final FloatArray saved;
    private final int stride;
    private final Filter folded;

    NormedConvolution(SavedWeights weights, String convolutionName, String normName, int inputs, int size, int stride) {
        this.convolutionName = convolutionName;
        this.normName = normName;
        this.stride = stride;
        saved = weights.take(convolutionName + ".weight", SavedWeights.ANY, inputs, size, size);
        try (Scope scope = Scope.open()) {
            BatchNorm norm = BatchNorm.of(outputs());
            norm.restore(norm.parameters().keySet().stream()
                    .collect(Collectors.toMap(name -> name, name -> weights.take(normName + "." + name, outputs()))));
            folded = filter(channelsLast().times(norm.scale()).keep())
                    .withBias(norm.shift().keep());
        }
    }

    int outputs() {
        return saved.shape()[0];
    }

    /** Returns the folded filter for {@code x}, having offered the two layers within it. */
    Filter filterFor(Tensor x, Probe probe) {
        probe.seeIfWanted(convolutionName, () -> filter(channelsLast()).apply(x));
        probe.seeIfWanted(normName, () -> folded.apply(x));
        return folded;
    }

    private Tensor channelsLast() {
        return Tensor.of(saved.values(), saved.shape()).permute(2, 3, 1, 0);
    }

    private Filter filter(Tensor weights) {
        return Filter.of(weights, stride, weights.length(0) / 2);
    }
}
