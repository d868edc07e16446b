package org.cog4j.models.opple;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** A long short-term memory that is shown the same input again and again, and gives out another slot each time. */
final class Lstm implements Layer {
    private final int units;
    private final int steps;
    private final Layer fromInput;
    private final Layer fromState;

    /** Not in the paper. Without a bias for each step, the slots start alike and are slow to take different objects. */
    private final Parameter stepBias;

    Lstm(int inputs, int units, int steps, Seed seed) {
        this.units = units;
        this.steps = steps;
        fromInput = Layer.quiet(Dense.of(inputs, 4 * units, seed.derive("input")));
        fromState = Dense.of(units, 4 * units, seed.derive("state"));
        stepBias = new Parameter(Tensor.normal(seed.derive("steps"), steps, 4 * units));
    }

    /** Turns [batch, inputs] into [batch, steps, units]. */
    @Override
    public Tensor forward(Tensor input, Pass pass) {
        Tensor drive = fromInput.forward(input, pass);
        Tensor state = Tensor.zeros(input.length(0), units);
        Tensor cell = state;
        List<Tensor> states = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            Tensor sums = drive.plus(fromState.forward(state, pass))
                    .plus(pass.use(stepBias).slice(0, step, step + 1));
            Tensor gates = sums.slice(1, 0, 3 * units).sigmoid();
            Tensor written = gate(gates, 0).times(gate(sums, 3).tanh());
            cell = gate(gates, 1).times(cell).plus(written);
            state = gate(gates, 2).times(cell.tanh());
            states.add(state.reshape(-1, 1, units));
        }
        return Tensor.concatenate(states, 1);
    }

    private Tensor gate(Tensor all, int number) {
        return all.slice(1, number * units, (number + 1) * units);
    }

    @Override
    public Map<String, Parameter> parameters() {
        Map<String, Parameter> all =
                Network.parametersOf(new TreeMap<>(Map.of("input", fromInput, "state", fromState)));
        all.put("stepBias", stepBias);
        return all;
    }
}
