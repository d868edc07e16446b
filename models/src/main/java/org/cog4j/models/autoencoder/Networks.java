package org.cog4j.models.autoencoder;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.layer.BatchNorm;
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
    private static final int MOST_CHANNELS = 64;
    private static final int FEWEST_HALVINGS = 2;
    private static final int SMALLEST_GRID = 4;

    final Dimensions dimensions;
    final Backend backend;
    private final int channels;
    private final int hidden;
    private final int halvings;

    /** The side of the coarsest feature map. */
    private final int grid;

    private final Layer encoder;
    private final Layer decoder;

    Networks(Dimensions dimensions, Seed seed) {
        this.dimensions = dimensions;
        channels = Math.min(MOST_CHANNELS, dimensions.side());
        hidden = Math.max(4 * channels, dimensions.latents());
        int finest = dimensions.side() / Patches.SIDE;
        halvings = halvingsOf(finest);
        grid = finest >> halvings;
        try (Scope scope = Scope.open()) {
            backend = scope.backend();
            encoder = encoder(seed.derive("encoder"));
            decoder = decoder(seed.derive("decoder"));
        }
    }

    Posterior encode(Tensor patches, Pass pass) {
        int latents = dimensions.latents();
        Tensor both = encoder.forward(patches, pass);
        return new Posterior(both.slice(1, 0, latents), both.slice(1, latents, 2 * latents));
    }

    Tensor decode(Tensor z, Pass pass) {
        return decoder.forward(z, pass);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(new TreeMap<>(Map.of("encoder", encoder, "decoder", decoder)));
    }

    private Layer encoder(Seed seed) {
        List<Layer> layers = new ArrayList<>();
        for (int level = 0; level < halvings; level++) {
            int inputs = level == 0 ? Patches.CHANNELS : channels;
            layers.add(normed(Convolution.of(inputs, channels, 3, 1, seed.derive(layers.size()))));
            layers.add(normed(Convolution.of(channels, channels, 2, 2, seed.derive(layers.size()))));
        }
        layers.add(Layer.flatten());
        layers.add(Dense.of(grid * grid * channels, hidden, seed.derive(layers.size())));
        layers.add(BatchNorm.of(hidden).withRelu());
        layers.add(Layer.quiet(Dense.of(hidden, 2 * dimensions.latents(), seed.derive(layers.size()))));
        return Sequential.of(layers.toArray(Layer[]::new));
    }

    private Layer decoder(Seed seed) {
        List<Layer> layers = new ArrayList<>();
        layers.add(Layer.quiet(Dense.of(dimensions.latents(), hidden, seed.derive(layers.size()))));
        layers.add(BatchNorm.of(hidden).withRelu());
        layers.add(Dense.of(hidden, grid * grid * channels, seed.derive(layers.size())));
        layers.add((x, pass) -> x.reshape(-1, grid, grid, channels));
        layers.add(BatchNorm.of(channels).withRelu());
        for (int level = 0; level < halvings; level++) {
            layers.add(normed(Convolution.transposed(channels, channels, 2, 2, seed.derive(layers.size()))));
            layers.add(normed(Convolution.of(channels, channels, 3, 1, seed.derive(layers.size()))));
        }
        layers.add(Layer.quiet(Convolution.of(channels, Patches.CHANNELS, 3, 1, seed.derive(layers.size()))));
        return Sequential.of(layers.toArray(Layer[]::new));
    }

    private Layer normed(Convolution convolution) {
        return Sequential.of(convolution.withoutBias(), BatchNorm.of(channels).withRelu());
    }

    private static int halvingsOf(int side) {
        int halvings = FEWEST_HALVINGS;
        while ((side >> halvings) % 2 == 0 && (side >> halvings) > SMALLEST_GRID) {
            halvings++;
        }
        return halvings;
    }
}
