package org.cog4j.stimuli.morphable;

import static org.cog4j.stimuli.morphable.Curve.bell;
import static org.cog4j.stimuli.morphable.Curve.mix;
import static org.cog4j.stimuli.morphable.Curve.step;

import org.joml.Vector2d;

/** The built-in head's left eye: a globe, and two lids that lie on it and merge with the socket. */
final class Eye {
    static final double X = 31.5;
    static final double Y = 35.5;
    static final double INNER = 17.5;
    static final double OUTER = 45;

    // The heights of the lids' margins.
    static final Curve UPPER = Curve.through(INNER, 33.6, 26, 39.6, 38, 39.4, OUTER, 34.8);
    static final Curve LOWER = Curve.through(INNER, 33.6, 26, 30.9, 38, 30.8, OUTER, 34.8);

    private Eye() {}

    /** Returns the depth of the surface, given that of the empty socket. */
    static double depth(double x, double y, double socket) {
        double above = y - UPPER.at(x);
        double below = LOWER.at(x) - y;
        double beyond = Math.max(0, Math.max(INNER - x, x - OUTER));
        double outside = Math.max(above, below);
        double fromMargin = outside < 0 ? outside : Vector2d.length(outside, beyond);
        double across = step(INNER - 3, INNER + 7, x) * step(OUTER + 5, OUTER - 5, x);

        double thickness = mix(1.1, 1.9, step(30, 40, y));
        double lid = globe(x, y) + thickness * step(-0.7, 0.1, fromMargin);
        double onGlobe = step(1.75, 0.8, Vector2d.length((x - X) / 14.5, (y - 35) / 6.8));
        double crease = -0.6 * bell((above - 3) / 1.1) + 0.6 * bell((above - 5.5) / 2.4);
        double pouch = 0.25 * bell((below - 2.2) / 2) - 0.3 * bell((below - 7) / 2.5);
        return mix(socket, lid, onGlobe) + across * (crease + pouch);
    }

    /** It flattens towards the nose, where the caruncle fills the corner. */
    private static double globe(double x, double y) {
        double sideways = x - X + 1;
        double cornea = 0.6 * bell((x - X) / 4.5, (y - Y) / 4.5);
        return 94.2 + cornea - sideways * sideways / (sideways < 0 ? 70 : 30) - (y - Y - 1) * (y - Y - 1) / 50;
    }
}
