package org.cog4j.core.layer;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** Anything with parameters that can be trained and saved. */
public interface Network {
    /** Returns the weights and running statistics by name, always in the same order. */
    Map<String, Parameter> parameters();

    /** Collects the parameters of named parts, as {@code part.parameter}. */
    static Map<String, Parameter> parametersOf(Map<String, ? extends Network> parts) {
        Map<String, Parameter> all = new LinkedHashMap<>();
        parts.forEach((part, network) -> network.parameters().forEach((name, p) -> all.put(part + "." + name, p)));
        return all;
    }

    /**
     * Returns the backend that holds the parameters.
     *
     * @throws InvalidInputException if there are none
     */
    default Backend backend() {
        return parameters().values().stream()
                .map(parameter -> parameter.value().backend())
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("the network has no parameters to train"));
    }

    default void moveTo(Backend backend) {
        parameters().values().forEach(parameter -> parameter.moveTo(backend));
    }

    /** Copies the parameters out, ready for a safetensors file. */
    default Map<String, FloatArray> state() {
        Map<String, FloatArray> state = new LinkedHashMap<>();
        parameters()
                .forEach((name, p) -> state.put(
                        name, new FloatArray(p.value().shape(), p.value().toArray())));
        return state;
    }

    /**
     * Sets every parameter from a saved {@link #state()}.
     *
     * @throws InvalidInputException before changing anything, if the names or shapes are not this network's
     */
    default void restore(Map<String, FloatArray> state) {
        Map<String, Parameter> parameters = parameters();
        Set<String> names = new TreeSet<>(state.keySet());
        names.addAll(parameters.keySet());
        for (String name : names) {
            FloatArray saved = state.get(name);
            Parameter own = parameters.get(name);
            String savedShape = saved == null ? "absent" : Arrays.toString(saved.shape());
            String ownShape =
                    own == null ? "absent" : Arrays.toString(own.value().shape());
            if (!savedShape.equals(ownShape)) {
                throw new InvalidInputException("parameter '" + name + "' is " + savedShape + " in the saved state but "
                        + ownShape + " in this network");
            }
        }
        state.forEach((name, saved) -> {
            Parameter own = Objects.requireNonNull(parameters.get(name));
            try (Scope scope = Scope.on(own.value().backend())) {
                own.assign(Tensor.of(saved.values(), saved.shape()));
            }
        });
    }
}
