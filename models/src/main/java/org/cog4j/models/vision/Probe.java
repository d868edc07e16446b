package org.cog4j.models.vision;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** Listens to some layers during one run through a network. */
final class Probe {
    private final Set<String> awaited;
    private final BiConsumer<String, Tensor> listener;

    Probe(Collection<String> layers, BiConsumer<String, Tensor> listener) {
        awaited = new HashSet<>(layers);
        this.listener = listener;
    }

    /** Offers a layer's activations, and returns them. */
    Tensor see(String layer, Tensor activations) {
        seeIfWanted(layer, () -> activations);
        return activations;
    }

    /** Offers a layer that a fused operation skips, and that is therefore computed only on request. */
    void seeIfWanted(String layer, Supplier<Tensor> activations) {
        if (awaited.remove(layer)) {
            try (Scope scope = Scope.open()) {
                listener.accept(layer, activations.get());
            }
        }
    }

    /** Says whether the rest of the network can be skipped. */
    boolean isSatisfied() {
        return awaited.isEmpty();
    }
}
