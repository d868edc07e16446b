package org.cog4j.models.slots;

import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** A gated recurrent unit, along the last axis. */
final class Gru implements Network {
    private final int units;
    private final Layer fromInput;
    private final Layer fromState;

    Gru(int units, Seed seed) {
        this.units = units;
        fromInput = Dense.of(units, 3 * units, seed.derive("input"));
        fromState = Layer.quiet(Dense.of(units, 3 * units, seed.derive("state")));
    }

    Tensor step(Tensor input, Tensor state, Pass pass) {
        Tensor driven = fromInput.forward(input, pass);
        Tensor recalled = fromState.forward(state, pass);
        Tensor reset = third(driven, 0).plus(third(recalled, 0)).sigmoid();
        Tensor kept = third(driven, 1).plus(third(recalled, 1)).sigmoid();
        Tensor fresh = third(driven, 2).plus(reset.times(third(recalled, 2))).tanh();
        return fresh.plus(kept.times(state.minus(fresh)));
    }

    private Tensor third(Tensor all, int number) {
        return all.slice(-1, number * units, (number + 1) * units);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(new TreeMap<>(Map.of("input", fromInput, "state", fromState)));
    }
}
