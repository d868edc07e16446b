package org.cog4j.core.tensor;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a tracked tensor was computed: a node of the graph that {@link Gradients} walks backwards. */
final class Origin {
    /** The origin of each input, or null for an input that is not tracked. */
    final List<@Nullable Origin> inputs;

    /** Maps the gradient of the result to that of each input; an untracked input's may be null. */
    final Function<Tensor, @Nullable Tensor[]> backward;

    /** Whether a user asked for this tensor's gradient. */
    final boolean wanted;

    Origin(List<@Nullable Origin> inputs, Function<Tensor, @Nullable Tensor[]> backward, boolean wanted) {
        this.inputs = inputs;
        this.backward = backward;
        this.wanted = wanted;
    }
}
