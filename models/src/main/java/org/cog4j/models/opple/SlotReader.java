package org.cog4j.models.opple;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** The recurrent middle of the object network: from the encoder's coarsest maps to slots, and from codes back to maps. */
final class SlotReader implements Network {
    private static final float WIDEST_BEARING = (float) Math.toRadians(54);
    private static final float HIGHEST = 5;

    private final Layer recurrence;
    private final Layer code;
    private final Layer location;
    private final Layer pose;
    private final Layer toMaps;

    SlotReader(OppleDesign design, Seed seed) {
        List<Integer> widths = design.objectWidths();
        int width = widths.get(widths.size() - 1);
        int side = design.mapSide() >> (widths.size() - 1);
        int memory = design.memory();
        recurrence = Sequential.of(
                Convolution.of(width, memory, side, side, seed.derive("bottleneck"))
                        .withRelu(),
                Layer.flatten(),
                new Lstm(memory, memory, design.slots(), seed.derive("memory")));
        code = Dense.of(memory, Slots.CODE, seed.derive("code"));
        location = Layer.quiet(Dense.of(memory, 3, seed.derive("location")));
        pose = Layer.quiet(Dense.of(memory, design.poseBins(), seed.derive("pose")));
        toMaps = Dense.of(Slots.CODE, side * side * width, seed.derive("maps"));
    }

    Slots read(Tensor coarsest, Pass pass) {
        Tensor states = recurrence.forward(coarsest, pass);
        Tensor place = location.forward(states, pass);
        Tensor bearing = place.slice(2, 0, 1).tanh().times(WIDEST_BEARING);
        Tensor distance = place.slice(2, 1, 2).plus(-1).sigmoid().times(DepthNetwork.FARTHEST);
        Tensor up = place.slice(2, 2, 3).times(1 / HIGHEST).tanh().times(HIGHEST);
        return new Slots(
                code.forward(states, pass),
                Tensor.concatenate(List.of(distance.times(bearing.sin()), distance.times(bearing.cos()), up), 2),
                pose.forward(states, pass).logSoftmax(2));
    }

    /** Returns what each slot adds to the coarsest maps, as [batch, slots, values]. */
    Tensor maps(Slots slots, Pass pass) {
        return toMaps.forward(slots.codes(), pass);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(new TreeMap<>(
                Map.of("recurrence", recurrence, "code", code, "location", location, "pose", pose, "maps", toMaps)));
    }
}
