package org.cog4j.models.slots;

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
import org.cog4j.models.internal.unet.Maps;

/** Draws each slot alone: its vector is tiled over a coarse grid, told where each cell is, and enlarged fourfold. */
final class BroadcastDecoder implements Network {
    private static final int WIDTH = 32;

    private final int grid;
    private final Layer fromSlot;
    private final Layer fromPlace;
    private final Layer drawing;

    BroadcastDecoder(int inputs, int side, Seed seed) {
        grid = side / 4;
        fromSlot = Dense.of(inputs, WIDTH, seed.derive("slot"));
        fromPlace = Dense.of(Maps.COORDINATES, WIDTH, seed.derive("place"));
        drawing = Sequential.of(
                Layer.relu(),
                Convolution.of(WIDTH, WIDTH, 3, 1, seed.derive(0)).withRelu(),
                Convolution.transposed(WIDTH, WIDTH, 2, 2, seed.derive(1))
                        .withoutBias()
                        .withRelu(),
                Convolution.of(WIDTH, WIDTH, 3, 1, seed.derive(2)).withRelu(),
                Layer.quiet(Convolution.of(WIDTH, 16, 3, 1, seed.derive(3))));
    }

    /** Turns [batch, slots, inputs] into red, green, blue and a mask's logit, as [batch, slots, 4, pixels]. */
    Tensor draw(Tensor slots, Pass pass) {
        Tensor tiles = fromSlot.forward(slots, pass)
                .reshape(-1, 1, 1, WIDTH)
                .plus(fromPlace.forward(Maps.coordinates(grid), pass));
        // Each cell of the last maps holds 2 × 2 pixels.
        return drawing.forward(tiles, pass)
                .reshape(-1, 2 * grid, 2 * grid, 4, 2, 2)
                .permute(0, 3, 1, 4, 2, 5)
                .reshape(slots.length(0), slots.length(1), 4, -1);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(new TreeMap<>(Map.of("slot", fromSlot, "place", fromPlace, "drawing", drawing)));
    }
}
