package org.cog4j.core.tensor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Works on the parts of a batch side by side, each from its input to its gradients on one core. That suits a small network,
 * whose single operations are too short to share out. The result does not depend on the number of threads.
 */
public final class Shards {
    private record Result(Tensor value, Map<Origin, Tensor> gradients) {}

    private Shards() {}

    /**
     * Returns the sum of some single values, with its gradients for the parameters behind them. Several threads call {@code
     * shard}, which must therefore change nothing: no batch norm in training, and no {@code Pass.nextSeed()}.
     *
     * @throws IllegalStateException outside a {@link Scope}
     */
    public static Tensor sum(int count, IntFunction<Tensor> shard) {
        if (count < 1) {
            throw new IllegalArgumentException("there must be at least one shard, not " + count);
        }
        Result[] results = new Result[count];
        Scope.branch(count, i -> {
            Tensor value = shard.apply(i);
            results[i] = new Result(value.detached(), value.gradients().ofSources());
        });
        Tensor sum = results[0].value;
        Map<Origin, Tensor> gradients = new LinkedHashMap<>(results[0].gradients);
        for (int i = 1; i < count; i++) {
            sum = sum.plus(results[i].value);
            results[i].gradients.forEach((source, gradient) -> gradients.merge(source, gradient, Tensor::plus));
        }
        List<@Nullable Origin> sources = new ArrayList<>(gradients.keySet());
        Origin origin = new Origin(
                sources,
                g -> gradients.values().stream()
                        .map(each -> each.times(g.reshape()))
                        .toArray(Tensor[]::new),
                false);
        return new Tensor(sum.storage(), sum.shape(), origin);
    }
}
