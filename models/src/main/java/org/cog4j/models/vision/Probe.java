package org.cog4j.models.vision;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** Listens to some layers during one run through a network. */
final class Probe {
    private final Set<String> awaited;
    private final BiFunction<String, Tensor, Tensor> tap;

    private Probe(Collection<String> layers, BiFunction<String, Tensor, Tensor> tap) {
        awaited = new TreeSet<>(layers);
        this.tap = tap;
    }

    static Probe none() {
        return listening(List.of(), (layer, activations) -> {});
    }

    /** Lends each layer to a listener, whose own tensors are released as soon as it returns. */
    static Probe listening(Collection<String> layers, BiConsumer<String, Tensor> listener) {
        return new Probe(layers, (layer, activations) -> {
            try (Scope scope = Scope.open()) {
                listener.accept(layer, activations);
            }
            return activations;
        });
    }

    /** Collects each layer as a tracked tensor, from which the rest of the network is then computed. */
    static Probe tracking(Collection<String> layers, Map<String, Tensor> seen) {
        return new Probe(layers, (layer, activations) -> seen.computeIfAbsent(layer, key -> activations.tracked()));
    }

    /** Offers a layer's activations, and returns those with which the network must go on. */
    Tensor see(String layer, Tensor activations) {
        return awaited.remove(layer) ? tap.apply(layer, activations) : activations;
    }

    /** Says whether a layer must be computed on its own, and not within a fused operation. */
    boolean awaits(String layer) {
        return awaited.contains(layer);
    }

    boolean awaitsOnly(Set<String> layers) {
        return layers.containsAll(awaited);
    }

    List<String> awaited() {
        return List.copyOf(awaited);
    }

    /** Passes images through the steps of a network, until no layer is awaited. */
    void follow(Tensor images, List<UnaryOperator<Tensor>> steps) {
        Scope.chain(
                () -> images,
                steps.stream()
                        .<UnaryOperator<Tensor>>map(step -> x -> awaited.isEmpty() ? x : step.apply(x))
                        .toList());
    }
}
