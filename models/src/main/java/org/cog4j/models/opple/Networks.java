package org.cog4j.models.opple;

import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.layer.Network;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.jspecify.annotations.Nullable;

/** The three networks. The scaffold alone lacks the third. */
record Networks(
        OppleDesign design,
        DepthNetwork depth,
        ObjectNetwork objects,
        @Nullable Imagination imagination) implements Network {
    static Networks of(OppleDesign design, Seed seed) {
        return new Networks(
                design,
                new DepthNetwork(design, seed.derive("depth")),
                new ObjectNetwork(design, seed.derive("objects")),
                design.isWhole() ? new Imagination(design, seed.derive("imagination")) : null);
    }

    @Override
    public Map<String, Parameter> parameters() {
        Map<String, Network> parts = new TreeMap<>(Map.of("depth", depth, "objects", objects));
        if (imagination != null) {
            parts.put("imagination", imagination);
        }
        return Network.parametersOf(parts);
    }
}
