package org.cog4j.models.interpretation;

import java.util.function.UnaryOperator;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.models.autoencoder.Autoencoder;

/**
 * Any differentiable way from standard normal latents to images.
 *
 * @param decoder takes [batch, latents] and gives [batch, height, width, 3], where black is 0 and white is 1. It runs on the
 *     backend of the network that judges its images, and must treat the rows independently.
 */
public record Generator(int latents, UnaryOperator<Tensor> decoder) {
    public Generator {
        if (latents < 1) {
            throw new InvalidInputException("a generator needs at least 1 latent, not " + latents);
        }
    }

    public static Generator of(Autoencoder autoencoder) {
        return new Generator(autoencoder.latents(), autoencoder::decode);
    }

    /** Clips to black and white, so that the network is given only what a picture can show. */
    Tensor pixels(Tensor z) {
        Tensor pixels = decoder.apply(z);
        return pixels.relu().minus(pixels.plus(-1).relu());
    }
}
