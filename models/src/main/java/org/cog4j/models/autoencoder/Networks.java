package org.cog4j.models.autoencoder;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** The encoder and its mirror image, the decoder. Both work on {@link Patches}. */
final class Networks implements Network {
    private static final int CHANNELS = 64;
    private static final int HIDDEN = 256;
    private static final int SMALLEST_GRID = 4;

    /** Little noise at first, so that the decoder finds the latents worth reading. */
    private static final float FIRST_LOG_DEVIATION = -2;

    final Dimensions dimensions;
    final Backend backend;
    private final Layer encoder;
    private final Layer decoder;

    Networks(Dimensions dimensions, Seed seed) {
        this.dimensions = dimensions;
        int grid = dimensions.side() / Patches.SIDE;
        int halvings = 0;
        for (; halvings < 2 || (grid % 2 == 0 && grid / 2 >= SMALLEST_GRID); halvings++) {
            grid /= 2;
        }
        try (Scope scope = Scope.open()) {
            backend = scope.backend();
            encoder = encoder(halvings, grid, dimensions.latents(), seed.derive("encoder"));
            decoder = decoder(halvings, grid, dimensions.latents(), seed.derive("decoder"));
        }
    }

    Posterior encode(Tensor patches, Pass pass) {
        int latents = dimensions.latents();
        Tensor both = encoder.forward(patches, pass);
        return new Posterior(
                both.slice(1, 0, latents), both.slice(1, latents, 2 * latents).plus(FIRST_LOG_DEVIATION));
    }

    Tensor decode(Tensor z, Pass pass) {
        return decoder.forward(z, pass);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(new TreeMap<>(Map.of("encoder", encoder, "decoder", decoder)));
    }

    private static Layer encoder(int halvings, int grid, int latents, Seed seed) {
        List<Layer> layers = new ArrayList<>();
        layers.add(Convolution.of(Patches.CHANNELS, CHANNELS, 3, 1, seed.derive("patches"))
                .withRelu());
        for (int level = 0; level < halvings; level++) {
            layers.add(residual(seed.derive("residual").derive(level)));
            layers.add(Convolution.of(
                            CHANNELS, CHANNELS, 2, 2, seed.derive("halve").derive(level))
                    .withRelu());
        }
        layers.add(Layer.flatten());
        layers.add(Dense.of(grid * grid * CHANNELS, HIDDEN, seed.derive("hidden")));
        layers.add(Layer.relu());
        layers.add(quiet(Dense.of(HIDDEN, 2 * latents, seed.derive("posterior"))));
        return Sequential.of(layers.toArray(Layer[]::new));
    }

    private static Layer decoder(int halvings, int grid, int latents, Seed seed) {
        List<Layer> layers = new ArrayList<>();
        layers.add(Dense.of(latents, HIDDEN, seed.derive("hidden")));
        layers.add(Layer.relu());
        layers.add(Dense.of(HIDDEN, grid * grid * CHANNELS, seed.derive("grid")));
        layers.add((x, pass) -> x.relu().reshape(-1, grid, grid, CHANNELS));
        for (int level = 0; level < halvings; level++) {
            layers.add(Convolution.of(
                            CHANNELS, 4 * CHANNELS, 1, 1, seed.derive("double").derive(level))
                    .withRelu());
            layers.add((x, pass) -> Patches.spread(x, 2));
            layers.add(residual(seed.derive("residual").derive(level)));
        }
        layers.add(quiet(Convolution.of(CHANNELS, Patches.CHANNELS, 3, 1, seed.derive("patches"))));
        return Sequential.of(layers.toArray(Layer[]::new));
    }

    private static Layer residual(Seed seed) {
        return quiet(
                Convolution.of(CHANNELS, CHANNELS, 3, 1, seed).withShortcut().withRelu());
    }

    /** Starts a layer with a tenth of the usual weights, which keeps training stable without batch norm. */
    private static Layer quiet(Layer layer) {
        Parameter weight = Objects.requireNonNull(layer.parameters().get("weight"));
        weight.assign(weight.value().times(0.1f));
        return layer;
    }
}
