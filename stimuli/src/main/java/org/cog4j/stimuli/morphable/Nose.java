package org.cog4j.stimuli.morphable;

import static org.cog4j.stimuli.morphable.Curve.bell;
import static org.cog4j.stimuli.morphable.Curve.step;

import org.joml.Vector3d;

/** The built-in head's nose. Unlike the other features it overhangs, so it is a solid and not a relief. */
final class Nose {
    private static final Solid BRIDGE = Solid.rod(new Vector3d(0, 39, 98.5), 6.2, new Vector3d(0, 8, 120.5), 7);
    private static final Solid SIDES = Solid.rod(new Vector3d(0, 24, 96), 11, new Vector3d(0, 5, 107), 12.5);
    private static final Solid TIP = Solid.ellipsoid(new Vector3d(0, 3, 121.8), 10, 8.4, 8.6);
    private static final Solid COLUMELLA = Solid.rod(new Vector3d(0, -1.8, 122), 3.8, new Vector3d(0, -6, 111), 3.8);
    private static final Solid WING = Solid.rod(new Vector3d(5.5, 0.8, 117.5), 6, new Vector3d(10.8, -2.4, 106.5), 7);

    private Nose() {}

    static boolean isNear(double x, double y) {
        return x < 32 && y > -24 && y < 62;
    }

    /** The bridge flows into the cheeks, but a crease runs round each wing. */
    static Solid on(Solid face) {
        Solid left =
                face.plus(BRIDGE.plus(SIDES, 12), 14).plus(TIP.plus(WING, 5), 4).plus(COLUMELLA, 6);
        return (x, y, z) -> left.distance(Math.abs(x), y, z);
    }

    /** Returns how much a vertex may slide, so that the steep sides and the underside get their share of the mesh. */
    static double looseness(double x, double y) {
        return step(26, 19, x) * step(-18, -12, y) * step(24, 12, y);
    }

    /** Pushes the underside up, in an oval that points towards the tip. */
    static void hollowNostril(Vector3d p) {
        double forward = p.z - 114;
        double depth = bell((p.x - 7.5 + 0.3 * forward) / 2.7, forward / 4) * step(1, -3, p.y) * step(-13, -9.5, p.y);
        p.add(0, 5 * depth, -1.5 * depth);
    }
}
