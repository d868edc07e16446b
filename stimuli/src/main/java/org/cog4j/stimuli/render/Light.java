package org.cog4j.stimuli.render;

import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A distant light. A matt surface reflects it in proportion to the cosine of its angle to the normal. Immutable. */
public final class Light {
    final Vector3dc direction;
    final double strength;
    final int colour;

    /** Zero for a light that casts no shadow. */
    final double softness;

    private Light(Vector3dc direction, double strength, int colour, double softness) {
        this.direction = direction;
        this.strength = strength;
        this.colour = colour;
        this.softness = softness;
    }

    /** Returns a white light without shadows. The angles are those of {@link Camera#orbiting}. */
    public static Light from(double azimuth, double elevation, double strength) {
        if (!(strength >= 0 && Double.isFinite(azimuth + elevation + strength))) {
            throw new InvalidInputException("a light needs finite angles and a strength of at least 0, not " + azimuth
                    + ", " + elevation + " and " + strength);
        }
        return new Light(direction(azimuth, elevation), strength, Image.WHITE, 0);
    }

    public Light withColour(int colour) {
        return new Light(direction, strength, colour, softness);
    }

    /** Casts shadows whose edges blur over about this width, in the world's units, and over two pixels at least. */
    public Light withShadows(double softness) {
        Require.positive("the softness of shadows", softness);
        return new Light(direction, strength, colour, softness);
    }

    static Vector3d direction(double azimuth, double elevation) {
        return new Vector3d(0, 0, 1).rotateX(Math.toRadians(-elevation)).rotateY(Math.toRadians(azimuth));
    }
}
