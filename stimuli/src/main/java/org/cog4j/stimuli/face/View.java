package org.cog4j.stimuli.face;

import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;

/**
 * A head's pose and its light, in degrees. The head is turned by the yaw, and then by the pitch.
 *
 * @param yaw positive when the nose points to the image's left
 * @param pitch positive when the chin is lowered
 * @param lightAzimuth positive for light from the image's right
 * @param lightElevation positive for light from above
 */
public record View(double yaw, double pitch, double lightAzimuth, double lightElevation) {
    /** Facing the camera, and lit from it. */
    public static final View FRONTAL = new View(0, 0, 0, 0);

    /** The bounds of the paper's uniform prior, which is symmetric about {@link #FRONTAL}. */
    public static final View LIMITS = new View(Math.toDegrees(1.5), Math.toDegrees(0.75), 80, 80);

    public View {
        if (!Double.isFinite(yaw + pitch + lightAzimuth + lightElevation)) {
            throw new InvalidInputException("a view needs finite angles, not " + yaw + ", " + pitch + ", "
                    + lightAzimuth + " and " + lightElevation);
        }
    }

    /** Draws from the prior. */
    public static View sample(Seed seed) {
        UniformRandomProvider random = seed.generator();
        return new View(
                LIMITS.yaw * random.nextDouble(-1, 1),
                LIMITS.pitch * random.nextDouble(-1, 1),
                LIMITS.lightAzimuth * random.nextDouble(-1, 1),
                LIMITS.lightElevation * random.nextDouble(-1, 1));
    }

    public View withPose(double yaw, double pitch) {
        return new View(yaw, pitch, lightAzimuth, lightElevation);
    }

    public View withLight(double azimuth, double elevation) {
        return new View(yaw, pitch, azimuth, elevation);
    }
}
