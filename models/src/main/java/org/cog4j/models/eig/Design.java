package org.cog4j.models.eig;

import java.util.Map;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.SavedContent;

/**
 * The size of stage 2.
 *
 * @param side the width and height of the attended image
 * @param channels those of the first convolution, from which the others follow
 * @param pooled whether the top convolution is averaged across its width before the dense layer
 */
record Design(int side, int channels, boolean pooled, int shapeLatents, int textureLatents) {
    /** The side of the first convolution's maps, whatever the image's. */
    static final int GRID = 32;

    private static final int MOST_LATENTS = 1000;

    Design {
        if (side % GRID != 0 || side < GRID || side > 256) {
            throw new InvalidInputException("the image size must be a multiple of 32, up to 256, not " + side);
        }
        if (channels < 4 || channels > 128) {
            throw new InvalidInputException("the first convolution has 4 to 128 channels, not " + channels);
        }
        if (Math.min(shapeLatents, textureLatents) < 1 || Math.max(shapeLatents, textureLatents) > MOST_LATENTS) {
            throw new InvalidInputException("a face model needs 1 to " + MOST_LATENTS + " dimensions each of shape and"
                    + " texture, not " + shapeLatents + " and " + textureLatents);
        }
    }

    static Design of(SavedContent saved) {
        return new Design(
                saved.get("imageSize", Integer::parseInt),
                saved.get("channels", Integer::parseInt),
                saved.get("pooled", Boolean::parseBoolean),
                saved.get("shapeLatents", Integer::parseInt),
                saved.get("textureLatents", Integer::parseInt));
    }

    Map<String, String> settings() {
        return Map.of(
                "imageSize", Integer.toString(side),
                "channels", Integer.toString(channels),
                "pooled", Boolean.toString(pooled),
                "shapeLatents", Integer.toString(shapeLatents),
                "textureLatents", Integer.toString(textureLatents));
    }

    int identityLatents() {
        return shapeLatents + textureLatents;
    }
}
