package org.cog4j.stimuli.render;

import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** How a surface reflects light. Its colour, its texture and the mesh's own reflectances multiply. Immutable. */
public final class Material {
    final int colour;
    final @Nullable Texture texture;
    final double gloss;
    final double glossExponent;

    private Material(int colour, @Nullable Texture texture, double gloss, double glossExponent) {
        this.colour = colour;
        this.texture = texture;
        this.gloss = gloss;
        this.glossExponent = glossExponent;
    }

    /** Returns a matt surface of the colour {@code 0xRRGGBB}, which is what it shows under a total light of 1. */
    public static Material of(int colour) {
        return new Material(colour, null, 0, 1);
    }

    /** Adds a texture, for a mesh that has texture coordinates. */
    public Material withTexture(Texture texture) {
        return new Material(colour, texture, gloss, glossExponent);
    }

    /** Adds Phong's highlight, {@code strength × cos(angle from the mirror direction)^exponent} of each light. */
    public Material withGloss(double strength, double exponent) {
        if (!(strength >= 0 && exponent > 0 && Double.isFinite(strength + exponent))) {
            throw new InvalidInputException("gloss needs a strength of at least 0 and a positive exponent, not "
                    + strength + " and " + exponent);
        }
        return new Material(colour, texture, strength, exponent);
    }
}
