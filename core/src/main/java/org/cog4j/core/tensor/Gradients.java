package org.cog4j.core.tensor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The gradients of one number with respect to the parameters and {@linkplain Tensor#tracked tracked} tensors behind it. */
public final class Gradients {
    private final Map<Origin, Tensor> byOrigin = new HashMap<>();

    /** How many entries of {@link #byOrigin} share each storage. */
    private final Map<Storage, Integer> holders = new HashMap<>();

    Gradients(Tensor result, Origin root) {
        Scope scope = Scope.on(result.backend());
        try {
            add(root, Tensor.full(1, result.shape()));
            propagate(root, scope);
            scope.handOver();
        } finally {
            scope.leave();
        }
    }

    /**
     * Returns the gradient for a tensor that {@link Tensor#tracked()} returned.
     *
     * @throws IllegalArgumentException if the result was not computed from such a tensor
     */
    public Tensor of(Tensor tracked) {
        return find(tracked)
                .orElseThrow(() -> new IllegalArgumentException(
                        "no gradient reaches this tensor; compute the result from what tracked() returned"));
    }

    /** Returns the gradient for a parameter, or nothing if the result does not depend on it. */
    public Optional<Tensor> of(Parameter parameter) {
        return find(parameter.tracked());
    }

    /** Returns the gradients for the parameters, and for the tracked tensors that come from nothing tracked. */
    Map<Origin, Tensor> ofSources() {
        Map<Origin, Tensor> found = new HashMap<>(byOrigin);
        found.keySet().removeIf(origin -> origin.inputs.stream().anyMatch(Objects::nonNull));
        return found;
    }

    private Optional<Tensor> find(Tensor tensor) {
        return Optional.ofNullable(byOrigin.get(tensor.origin()));
    }

    private void propagate(Origin root, Scope scope) {
        Map<Origin, Integer> awaitedUses = countUses(root);
        Deque<Origin> ready = new ArrayDeque<>();
        ready.push(root);
        while (!ready.isEmpty()) {
            Origin origin = ready.pop();
            @Nullable Tensor[] gradients = origin.backward.apply(Objects.requireNonNull(byOrigin.get(origin)));
            for (int i = 0; i < origin.inputs.size(); i++) {
                Origin input = origin.inputs.get(i);
                if (input != null) {
                    add(input, Objects.requireNonNull(gradients[i]));
                    if (awaitedUses.merge(input, -1, Integer::sum) == 0) {
                        ready.push(input);
                    }
                }
            }
            if (!origin.wanted) {
                remove(origin);
            }
            // Reusing spent gradients at once halves a step's memory and keeps it in cache.
            scope.releaseUnless(holders::containsKey);
        }
    }

    private static Map<Origin, Integer> countUses(Origin root) {
        Map<Origin, Integer> uses = new HashMap<>();
        Deque<Origin> unvisited = new ArrayDeque<>();
        unvisited.push(root);
        while (!unvisited.isEmpty()) {
            for (Origin input : unvisited.pop().inputs) {
                if (input != null && uses.merge(input, 1, Integer::sum) == 1) {
                    unvisited.push(input);
                }
            }
        }
        return uses;
    }

    private void add(Origin origin, Tensor gradient) {
        Tensor earlier = remove(origin);
        Tensor total = earlier == null ? gradient : earlier.plus(gradient);
        byOrigin.put(origin, total);
        holders.merge(total.storage(), 1, Integer::sum);
    }

    private @Nullable Tensor remove(Origin origin) {
        Tensor gradient = byOrigin.remove(origin);
        if (gradient != null) {
            holders.computeIfPresent(gradient.storage(), (storage, count) -> count == 1 ? null : count - 1);
        }
        return gradient;
    }
}
