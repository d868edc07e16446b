package org.cog4j.models.autoencoder;

import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;

/** The side of an autoencoder's square images and the number of its latents, from which its layers follow. */
record Dimensions(int side, int latents) {
    private static final int SIDE_STEP = 16;
    private static final int LARGEST_SIDE = 256;
    private static final int MOST_LATENTS = 4096;

    Dimensions {
        if (side < SIDE_STEP || side > LARGEST_SIDE || side % SIDE_STEP != 0) {
            throw new InvalidInputException(
                    "the image size must be a multiple of " + SIDE_STEP + " up to " + LARGEST_SIDE + ", not " + side);
        }
        Require.within("the number of latents", latents, 1, MOST_LATENTS);
    }

    int valuesPerImage() {
        return 3 * side * side;
    }
}
