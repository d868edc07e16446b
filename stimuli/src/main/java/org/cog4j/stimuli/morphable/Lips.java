package org.cog4j.stimuli.morphable;

import static org.cog4j.stimuli.morphable.Curve.bell;
import static org.cog4j.stimuli.morphable.Curve.step;

/** The left half of the built-in head's closed mouth. */
final class Lips {
    static final double CORNER = 25.5;

    // The heights of the upper border with its Cupid's bow, of the line between the lips, and of the lower border.
    static final Curve TOP = Curve.through(0, -25.3, 5.5, -24.4, 15, -26.8, CORNER, -32.8);
    static final Curve GAP = Curve.through(0, -32.8, 2.5, -32.6, 8, -32.1, 17, -32.6, CORNER, -32.8);
    static final Curve BOTTOM = Curve.through(0, -42.4, 4, -42.3, 10, -41.7, 18, -38.8, CORNER, -32.8);

    // How far a lip stands out, from the gap at 0 to its border at 1.
    private static final Curve UPPER_ROLL = Curve.through(0, 0, 0.2, 0.55, 0.6, 0.95, 1, 0.96);
    private static final Curve LOWER_ROLL = Curve.through(0, 0, 0.2, 0.58, 0.58, 1, 1, 0.76);

    private Lips() {}

    static double relief(double x, double y) {
        double gap = GAP.at(x);
        double fullness = bell(x / 22) * step(CORNER + 3, CORNER - 11, x);
        double lip = y > gap
                ? 5.6 * roll(UPPER_ROLL, y - gap, TOP.at(x) - gap, 18)
                : 5.6 * roll(LOWER_ROLL, gap - y, gap - BOTTOM.at(x), 11);
        double dimple = -1.5 * bell((x - CORNER + 1) / 5, (y - gap) / 3);
        double muscle = 0.8 * bell((x - CORNER - 5) / 7, (y - gap - 1) / 10);
        return fullness * lip + dimple + muscle + philtrum(x, y);
    }

    /** Beyond its border, a lip falls back to the face along a hollow curve. */
    private static double roll(Curve profile, double fromGap, double thickness, double fall) {
        if (fromGap < thickness) {
            return profile.at(fromGap / thickness);
        }
        double rest = Math.max(0, 1 - (fromGap - thickness) / fall);
        return profile.at(1) * rest * rest * step(0, 2.5, fromGap);
    }

    private static double philtrum(double x, double y) {
        double ridge = Curve.mix(3.8, 5.5, step(-12, -25, y));
        return (0.35 * bell((x - ridge) / 2.6) - 0.6 * bell(x / 3.2)) * step(-28, -23, y) * step(-11, -17, y);
    }
}
