package org.cog4j.stimuli.morphable;

import java.util.Arrays;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** One person, as the latents of a {@link FaceModel}. Across people each latent is standard normal. Immutable. */
public final class Face {
    private final float[] shape;
    private final float[] texture;

    /** Copies the latents, which must be finite. */
    public Face(float[] shape, float[] texture) {
        this.shape = finiteCopy("shape", shape);
        this.texture = finiteCopy("texture", texture);
    }

    private static float[] finiteCopy(String kind, float[] latents) {
        for (int i = 0; i < latents.length; i++) {
            if (!Float.isFinite(latents[i])) {
                throw new InvalidInputException(kind + " latent " + i + " is " + latents[i]);
            }
        }
        return latents.clone();
    }

    /** Returns a copy of the shape latents. */
    public float[] shape() {
        return shape.clone();
    }

    /** Returns a copy of the texture latents. */
    public float[] texture() {
        return texture.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Face face && Arrays.equals(shape, face.shape) && Arrays.equals(texture, face.texture);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(shape) + Arrays.hashCode(texture);
    }

    @Override
    public String toString() {
        return "Face[shape=" + Arrays.toString(shape) + ", texture=" + Arrays.toString(texture) + "]";
    }
}
