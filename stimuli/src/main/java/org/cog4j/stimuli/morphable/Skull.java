package org.cog4j.stimuli.morphable;

import static org.cog4j.stimuli.morphable.Curve.bell;
import static org.cog4j.stimuli.morphable.Curve.step;

/** The large forms of the built-in head: the cranium, the jaw and the neck, and the bones and flesh of the face. */
final class Skull {
    /** The depth of the upright axis, at which the head is widest. */
    static final double AXIS = 15;

    // Each level of the head is a superellipse. These give its measures by height.
    private static final Curve FRONT = Curve.through(
            -85, 101, -62, 103.5, -40, 105, -14, 104.5, 5, 103, 22, 102, 40, 103.5, 58, 106.5, 80, 106, 130, 102);
    private static final Curve BACK = Curve.through(-85, -20, -35, -34, -5, -50, 25, -70, 55, -79, 90, -79, 130, -76);
    private static final Curve HALF_WIDTH =
            Curve.through(-85, 43, -60, 54, -35, 62.5, -10, 68.5, 15, 72, 40, 73.5, 70, 76.5, 130, 77);
    private static final Curve SQUARENESS =
            Curve.through(-85, 2, -55, 2, -30, 2.05, 8, 2.3, 35, 2.27, 60, 2.25, 130, 2.1);

    /** The height of the jaw's lower border by depth: from behind the ear, round the jaw's angle, to the chin. */
    private static final Curve JAWLINE =
            Curve.through(-70, -25, -30, -18, -5, -20, 10, -31, 26, -47, 50, -62, 80, -75.5, 110, -80);

    private static final Solid CRANIUM = Skull::cranium;
    static final Solid HEAD = CRANIUM.minus(Skull::belowJaw, 28).plus(Skull::neck, 32);

    private Skull() {}

    private static double cranium(double x, double y, double z) {
        double power = SQUARENESS.at(y);
        double sum = StrictMath.pow(Math.abs(x) / HALF_WIDTH.at(y), power)
                + StrictMath.pow((z - AXIS) / ((z > AXIS ? FRONT : BACK).at(y) - AXIS), power);

        return 70 * (Math.sqrt(sum + dome(y)) - 1);
    }

    /** Returns the depth of the cranium's front, which is also that of {@link #HEAD} between the mouth and the brows. */
    static double front(double x, double y) {
        double power = SQUARENESS.at(y);
        double rest = 1 - dome(y) - StrictMath.pow(x / HALF_WIDTH.at(y), power);
        return AXIS + (FRONT.at(y) - AXIS) * StrictMath.pow(rest, 1 / power);
    }

    private static double dome(double y) {
        double share = Math.max(0, y - 48) / 80;
        return share * share * share;
    }

    private static double belowJaw(double x, double y, double z) {
        double floorOfMouth = 15 * bell(x / 34) * step(105, 40, z) * step(-30, 20, z);
        return (y - JAWLINE.at(z) + floorOfMouth) * Curve.mix(0.6, 0.9, step(10, 70, z));
    }

    /** It leans forward, and narrows towards the throat. */
    private static double neck(double x, double y, double z) {
        double forward = z - 7 - 0.2 * (Math.min(y, -20) + 70);
        double halfWidth = 53.5 + 4 * step(-55, 5, y) + 5 * step(-95, -150, y) - 6 * step(0, 55, forward);
        return 52 * (Math.sqrt(x * x / (halfWidth * halfWidth) + forward * forward / (55 * 55)) - 1)
                + 40 * step(-10, 90, y)
                + Math.max(0, y - 60);
    }

    /** Returns how far the face stands in front of {@link #HEAD}, leaving out the lids, the lips and the nose. */
    static double relief(double x, double y) {
        double browRidge =
                2.2 * bell((y - 55 + 0.004 * (x - 32) * (x - 32)) / 10) * step(70, 42, x) * (1 - 0.45 * bell(x / 14));
        double orbit = -5.5 * bell((x - 29) / 19, (y - 34) / 13);
        double besideNose = -5 * bell((x - 18) / 9, (y - 38) / 11);
        double cheekbone = 2.6 * bell((x - 47) / 16, (y - 11) / 14);
        double cheek = 3 * bell((x - 33) / 15, (y + 4) / 20);
        double underWing = -1.2 * bell((x - 17) / 7, (y + 5) / 9);
        double smileLine = -0.5 * bell((x - 20 + 0.52 * (y + 8)) / 4, (y + 17) / 13);
        double dentalArch = 6.5 * bell(x / 23, (y + 26) / 23);
        double chin = 6.2 * bell(x / 19, (y + 65) / 11);
        double underLip = -1.2 * bell(x / 17, (y + 49 + 0.006 * x * x) / 4.5);
        return browRidge
                + orbit
                + besideNose
                + cheekbone
                + cheek
                + underWing
                + smileLine
                + dentalArch
                + chin
                + underLip;
    }
}
