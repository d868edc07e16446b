package org.cog4j.stimuli.morphable;

import static org.cog4j.stimuli.morphable.Curve.bell;
import static org.cog4j.stimuli.morphable.Curve.mix;
import static org.cog4j.stimuli.morphable.Curve.step;

import org.joml.Vector3d;

/**
 * The built-in head's left ear: rings that spread from the bowl to the rim, and return behind it into the head. Angles are
 * in degrees from straight ahead, over the top (90), the back (180) and the lobe (270).
 */
final class Ear {
    static final double Y = 5;
    static final double Z = 7;

    private static final int SPOKES = 40;

    private static final Curve OUTLINE = Curve.through(
            -30, 15.5, 0, 15, 30, 14.5, 60, 19, 85, 29, 108, 34, 130, 32.5, 155, 27, 180, 23, 210, 20.5, 240, 22, 268,
            25.5, 285, 25, 305, 20, 330, 15.5, 360, 15, 390, 14.5);

    /** Each ring's share of the outline's radius, and its height over the ear's plane. */
    private static final double[][] RINGS = {
        {0, -5.8},
        {0.17, -5.8},
        {0.32, -4.8}, // the bowl
        {0.42, -2.2},
        {0.49, 0.4},
        {0.6, 0.7}, // the antihelix
        {0.72, -1.6},
        {0.8, -1.6}, // the groove
        {0.82, 0.9},
        {0.89, 2},
        {0.97, 1.2},
        {1, -1}, // the rim
        {0.94, -4},
        {0.7, -12},
        {0.6, -28} // the back
    };

    private static final int RIM = 11;

    private Ear() {}

    static Vector3d[][] grid() {
        Vector3d[][] grid = new Vector3d[RINGS.length][SPOKES];
        for (int ring = 0; ring < RINGS.length; ring++) {
            for (int spoke = 0; spoke < SPOKES; spoke++) {
                grid[ring][spoke] = point(ring, 360.0 * spoke / SPOKES);
            }
        }
        return grid;
    }

    private static Vector3d point(int ring, double angle) {
        double share = Math.max(RINGS[ring][0], 0.002);
        double radius = share * OUTLINE.at(angle);
        double forward = radius * StrictMath.cos(Math.toRadians(angle));
        double up = radius * StrictMath.sin(Math.toRadians(angle));
        double fromFront = Math.min(angle, 360 - angle);

        double height = RINGS[ring][1];
        if (ring <= RIM) {
            double lobe = bell((angle - 272) / 38) * step(0.45, 0.6, share) * step(1, 0.9, share);
            double fossa = -1.5 * bell((angle - 102) / 11, (share - 0.62) / 0.1);
            double tragus = 1.8 * bell(fromFront / 24, (share - 0.42) / 0.16);
            double notch = -2.6 * bell((angle - 300) / 16, (share - 0.47) / 0.12);
            double antitragus = 1.3 * bell((angle - 245) / 22, (share - 0.45) / 0.12);
            double rootOfRim = 3 * bell((up - 7 - 0.5 * forward) / 2.8) * step(-9, 2, forward) * step(0.55, 0.3, share);
            double aboveRoot = -2.5 * bell((angle - 72) / 16, (share - 0.58) / 0.2);
            height = mix(height, 0.6, lobe) + fossa + tragus + notch + antitragus + rootOfRim + aboveRoot;
            // In front there is no rim: the ear runs out into the cheek.
            height = mix(height, -3.4 * step(0.3, 1, share), step(62, 30, fromFront) * step(0.45, 0.65, share));
        }
        double side = Skull.HEAD.exit(new Vector3d(0, Y + up, Z + 2), new Vector3d(1, 0, 0), 100).x;
        double flare = 8 - 0.33 * forward + 0.03 * up;
        return new Vector3d(side + flare + height, Y + up, Z + forward);
    }
}
