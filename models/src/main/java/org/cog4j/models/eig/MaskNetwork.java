package org.cog4j.models.eig;

import java.util.Map;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** Stage 1's network: a small U-Net that gives each pixel's log odds of being part of a face. */
final class MaskNetwork implements Network {
    static final int SIDE = 64;

    final Backend backend;
    private final Layer layers;

    MaskNetwork(Seed seed) {
        try (Scope scope = Scope.open()) {
            backend = scope.backend();
            Layer coarse = level(48, 64, Blocks.convolution(64, 64, 3, 1, seed.derive("middle")), seed.derive(4));
            Layer medium = level(
                    32, 48, Sequential.of(coarse, Blocks.convolution(48, 48, 3, 1, seed.derive(5))), seed.derive(8));
            Layer fine = level(
                    16, 32, Sequential.of(medium, Blocks.convolution(32, 32, 3, 1, seed.derive(9))), seed.derive(16));
            layers = Sequential.of(
                    Blocks.convolution(3, 16, 4, 2, seed.derive("first")),
                    fine,
                    // Each place gives the four pixels that it stands for.
                    Layer.quiet(Convolution.of(16, 4, 1, 1, seed.derive("last"))),
                    (x, pass) -> x.reshape(-1, SIDE / 2, SIDE / 2, 2, 2)
                            .permute(0, 1, 3, 2, 4)
                            .reshape(-1, SIDE * SIDE));
        }
    }

    /** Returns a row for each image. */
    Tensor forward(Tensor images, Pass pass) {
        return layers.forward(images, pass);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return layers.parameters();
    }

    /** Halves the maps, lets the inner layers work on them, doubles them again, and adds that to the input. */
    private static Layer level(int channels, int innerChannels, Layer inner, Seed seed) {
        return Layer.residual(Sequential.of(
                Blocks.convolution(channels, innerChannels, 3, 2, seed.derive("down")),
                inner,
                Blocks.doubling(innerChannels, channels, seed.derive("up"))));
    }
}
