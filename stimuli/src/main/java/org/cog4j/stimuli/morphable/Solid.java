package org.cog4j.stimuli.morphable;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A lump of clay, as roughly the distance from its surface: negative inside and positive outside. */
interface Solid {
    double distance(double x, double y, double z);

    static Solid ellipsoid(Vector3dc centre, double width, double height, double depth) {
        double least = Math.min(width, Math.min(height, depth));
        return (x, y, z) -> least
                * (Vector3d.length((x - centre.x()) / width, (y - centre.y()) / height, (z - centre.z()) / depth) - 1);
    }

    /** A rod with round ends, whose radius changes evenly along it. */
    static Solid rod(Vector3dc from, double fromRadius, Vector3dc to, double toRadius) {
        Vector3dc axis = new Vector3d(to).sub(from);
        return (x, y, z) -> {
            double along = axis.dot(x - from.x(), y - from.y(), z - from.z()) / axis.lengthSquared();
            double t = Math.max(0, Math.min(along, 1));
            return from.distance(x - t * axis.x(), y - t * axis.y(), z - t * axis.z())
                    - Curve.mix(fromRadius, toRadius, t);
        };
    }

    /** Joins two solids, and fills the crease between them over about {@code fillet} millimetres. */
    default Solid plus(Solid other, double fillet) {
        return (x, y, z) -> softMinimum(distance(x, y, z), other.distance(x, y, z), fillet);
    }

    /** Cuts a solid away, and rounds the edge over about {@code rounding} millimetres. */
    default Solid minus(Solid other, double rounding) {
        return (x, y, z) -> -softMinimum(-distance(x, y, z), other.distance(x, y, z), rounding);
    }

    private static double softMinimum(double a, double b, double reach) {
        double overlap = Math.max(0, 1 - Math.abs(a - b) / reach);
        return Math.min(a, b) - overlap * overlap * overlap * reach / 6;
    }

    /** Returns where a ray from inside crosses the surface, which it must do once within {@code length}. */
    default Vector3d exit(Vector3dc origin, Vector3dc direction, double length) {
        Vector3d point = new Vector3d(origin);
        for (double stride = length / 2, sign = 1; stride > 0.002; stride /= 2) {
            point.fma(sign * stride, direction);
            sign = distance(point.x, point.y, point.z) < 0 ? 1 : -1;
        }
        return point;
    }

    /** Moves a point near the surface onto it, by one step of Newton's method. */
    default void attract(Vector3d p) {
        double here = distance(p.x, p.y, p.z);
        double h = 0.01;
        Vector3d slope = new Vector3d(
                        distance(p.x + h, p.y, p.z), distance(p.x, p.y + h, p.z), distance(p.x, p.y, p.z + h))
                .sub(here, here, here)
                .div(h);
        p.fma(-here / Math.max(slope.lengthSquared(), 0.25), slope);
    }
}
