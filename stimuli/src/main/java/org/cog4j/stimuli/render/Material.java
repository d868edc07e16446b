package org.cog4j.stimuli.render;

import org.cog4j.core.io.InvalidInputException;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** How a surface reflects light. Its colour, its texture and the mesh's own reflectances multiply. Immutable. */
public final class Material {
    final int colour;
    final @Nullable Texture texture;
    final double gloss;
    private final double glossExponent;
    final boolean shadedAtVertices;

    private Material(
            int colour, @Nullable Texture texture, double gloss, double glossExponent, boolean shadedAtVertices) {
        this.colour = colour;
        this.texture = texture;
        this.gloss = gloss;
        this.glossExponent = glossExponent;
        this.shadedAtVertices = shadedAtVertices;
    }

    /** Returns a matt surface of the colour {@code 0xRRGGBB}, which is what it shows under a total light of 1. */
    public static Material of(int colour) {
        return new Material(colour, null, 0, 1, false);
    }

    /** Adds a texture, for a mesh that has texture coordinates. */
    public Material withTexture(Texture texture) {
        return new Material(colour, texture, gloss, glossExponent, shadedAtVertices);
    }

    /** Adds Phong's highlight, {@code strength × cos(angle from the mirror direction)^exponent} of each light. */
    public Material withGloss(double strength, double exponent) {
        if (!(strength >= 0 && exponent > 0 && Double.isFinite(strength + exponent))) {
            throw new InvalidInputException("gloss needs a strength of at least 0 and a positive exponent, not "
                    + strength + " and " + exponent);
        }
        return new Material(colour, texture, strength, exponent, shadedAtVertices);
    }

    /**
     * Shades only the vertices and blends between them, which is far quicker where triangles are about a pixel in size.
     * It has no effect with a texture or with shadows, nor on a body that reaches behind the camera.
     */
    public Material shadedAtVertices() {
        return new Material(colour, texture, gloss, glossExponent, true);
    }

    /** Returns the share of a lamp's light that is mirrored back along a ray. All three are unit vectors. */
    double highlight(Vector3dc ray, Vector3dc normal, Vector3dc toLamp) {
        double lit = normal.dot(toLamp);
        double mirrored = ray.dot(toLamp) - 2 * ray.dot(normal) * lit;
        return mirrored > 0 && lit > 0 ? gloss * Math.pow(mirrored, glossExponent) : 0;
    }
}
