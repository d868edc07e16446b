package org.cog4j.stimuli.morphable;

import static org.cog4j.stimuli.morphable.Curve.bell;
import static org.cog4j.stimuli.morphable.Curve.step;

import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How the built-in model's people differ. A trait is a smooth movement of space, in millimetres for one standard deviation,
 * so the parts of the mesh stay together.
 */
final class Traits {
    private static final int LATENTS = 40;

    private static final Region EVERYWHERE = (x, y, z) -> 1;
    private static final Region NOSE =
            (x, y, z) -> step(34, 12, x) * step(-26, -9, y) * step(48, 8, y) * step(88, 104, z);
    private static final Region NOSE_TIP = around(0, 1, 128, 13, 12, 15);
    private static final Region WINGS = around(13, -3, 108, 11, 11, 16);
    private static final Region BRIDGE = around(0, 37, 108, 9, 15, 14);
    private static final Region EYE = (x, y, z) ->
            step(2.3, 0.8, Vector3d.length((x - Eye.X) / 16, (y - Eye.Y) / 12, 0)) * step(0, 16, x) * step(45, 75, z);
    private static final Region LIDS = around(Eye.X, Eye.Y, 92, 15, 8, 25);
    private static final Region BROW = around(22, 55, 104, 32, 11, 35);
    private static final Region MOUTH = around(0, -33, 110, 32, 17, 35);
    private static final Region LIPS = around(0, -33, 114, 22, 10, 25);
    private static final Region CHIN = around(0, -68, 102, 27, 18, 32);
    private static final Region JAW_ANGLE = around(56, -47, 38, 30, 27, 38);
    private static final Region CHEEKBONE = around(58, 13, 72, 22, 19, 28);
    private static final Region CHEEK = around(50, -22, 78, 21, 25, 30);
    private static final Region UNDER_CHIN = around(0, -82, 62, 40, 17, 26);
    private static final Region NECK = (x, y, z) -> step(-25, -85, y) * step(85, 45, z);
    private static final Region EAR = around(78, Ear.Y + 3, Ear.Z - 6, 30, 45, 30);

    /** Ears stand out of the side of the head, and this is by how far. */
    private static final Region PINNA =
            (x, y, z) -> Math.max(0, x - 69 - 0.11 * y) * step(30, 20, z) * step(52, 42, y) * step(-32, -22, y);

    private final Surface face;
    private final float[][] modes;

    private Traits(Surface face) {
        this.face = face;
        modes = new float[LATENTS][3 * face.size()];
    }

    /** The larger traits have the lower numbers. Trained networks rely on the numbers, so they must not change. */
    static List<float[]> modes(Surface meanFace) {
        Traits traits = new Traits(meanFace);
        traits.build();
        traits.jawAndCheeks();
        traits.eyes();
        traits.nose();
        traits.mouth();
        traits.ears();
        return List.of(traits.modes);
    }

    private void build() {
        trait(1) // masculinity
                .stretch(EVERYWHERE, 0, 20, 70, 0.016, 0.018, 0.018)
                .move(BROW, 0, -0.7, 1.3)
                .move(JAW_ANGLE, 1.3, -1.2, 0)
                .stretch(CHIN, 0, -50, 80, 0.06, 0.04, 0.03)
                .stretch(NOSE, 0, 30, 100, 0.03, 0.015, 0.03)
                .stretch(LIDS, Eye.X, Eye.Y, 0, 0, -0.06, 0)
                .stretch(NECK, 0, 0, 0, 0.04, 0, 0.03);
        trait(4) // weight
                .move(CHEEK, 2, -0.4, 1.2)
                .move(JAW_ANGLE, 1.8, -0.5, 0)
                .move(UNDER_CHIN, 0, -3, 2.2)
                .stretch(NECK, 0, 0, 0, 0.04, 0, 0.03);
        trait(3).stretch(EVERYWHERE, 0, 0, 0, 0.028, 0, 0); // head width
        trait(2).stretch(EVERYWHERE, 0, 25, 0, 0, 0.026, 0); // head height
        trait(0).stretch(EVERYWHERE, 0, 0, 100, 0, 0, 0.03); // head depth
        trait(5).move((x, y, z) -> step(-8, -70, y) * step(0, 70, z), 0, -2.4, 0); // length of the lower face
        trait(9).move((x, y, z) -> step(50, 125, y) * step(0, 70, z), 0, 0, 3.6); // slope of the forehead
        trait(10).stretch((x, y, z) -> step(20, 90, y), 0, 55, 0, 0.028, 0.025, 0); // size of the cranium
        trait(7).move((x, y, z) -> step(8, 65, x) * step(20, 60, z) * bell((y - 15) / 55), 0, 0, 2.4); // flatness
    }

    private void jawAndCheeks() {
        trait(16).move(JAW_ANGLE, 2, -1.3, 0); // squareness of the jaw
        trait(6).move((x, y, z) -> step(-22, -66, y) * step(10, 85, z), 0, 0, 2.6); // set of the jaw
        trait(24).move(CHIN, 0, -0.7, 1.8); // prominence of the chin
        trait(31).stretch(CHIN, 0, 0, 0, 0.12, 0, 0); // its width
        trait(23).move(CHEEKBONE, 1.5, 0.4, 1.3); // cheekbones
        trait(20).move(around(33, -8, 98, 16, 19, 25), 0.4, 0, 1.3); // the cheeks' pads
    }

    private void eyes() {
        trait(12).move(EYE, 1.4, 0, -0.4); // spacing
        trait(15).move(EYE, 0, 1.2, 0); // height
        trait(22).move(around(Eye.X - 2, Eye.Y + 2, 92, 17, 11, 25), 0, 0, 1.5); // depth
        trait(26).stretch(EYE, Eye.X, Eye.Y, 0, 0.05, 0.04, 0); // size
        trait(36).stretch(LIDS, 0, Eye.Y - 2, 0, 0, 0.12, 0); // opening
        trait(27).move((x, y, z) -> EYE.at(x, y, z) * (x - Eye.X) / 15, 0, 0.8, 0); // slant
        trait(25).move(BROW, 0, 0, 1.4); // brow ridge
        trait(29).move(around(33, 53, 98, 22, 9, 30), 0, 1.4, 0); // height of the brows
    }

    private void nose() {
        trait(13).move(NOSE, 0, -1.8, 0); // length
        trait(18).move((x, y, z) -> NOSE.at(x, y, z) * step(98, 132, z), 0, 0, 2.1); // projection
        trait(28).stretch(WINGS, 0, 0, 0, 0.11, 0, 0); // width of the wings
        trait(33).move(NOSE_TIP, 0, 1.6, 0.2); // upturn
        trait(39).stretch(NOSE_TIP, 0, 2, 124, 0.13, 0.09, 0); // size of the tip
        trait(30).move(BRIDGE, 0, 0, 1.7); // height of the bridge
        trait(37).move(around(0, 22, 118, 9, 9, 12), 0, 0.5, 1.1); // hump
        trait(35).stretch(around(0, 22, 112, 13, 17, 16), 0, 0, 0, 0.14, 0, 0); // width of the bridge
    }

    private void mouth() {
        trait(21).stretch(MOUTH, 0, 0, 0, 0.1, 0, 0); // width
        trait(19).move(MOUTH, 0, -1.5, 0); // distance from the nose
        trait(17).move(MOUTH, 0, 0, 1.6); // projection
        trait(34).stretch(LIPS, 0, -32.8, 108, 0, 0.19, 0.1); // fullness
        trait(38).move(around(0, -39, 114, 17, 6, 20), 0, -0.4, 0.8); // the lower lip against the upper
        trait(32).move(around(Lips.CORNER + 1, -33, 100, 11, 11, 25), 0, 0.9, 0); // height of the corners
    }

    private void ears() {
        trait(14).stretch(EAR, 0, Ear.Y, Ear.Z + 10, 0, 0.08, 0.07); // size
        trait(8).move(EAR, 0, 2.2, 0); // height
        trait(11).move(PINNA, 0.18, 0, 0.07); // protrusion
    }

    /** A region to one side is rounded where it meets its mirror image, or the midline would crease. */
    private static Region around(double cx, double cy, double cz, double width, double height, double depth) {
        double rounding = Math.min(cx, 14);
        double centre = Vector2d.length(cx, rounding);
        return (x, y, z) -> bell(
                Vector3d.length((Vector2d.length(x, rounding) - centre) / width, (y - cy) / height, (z - cz) / depth));
    }

    private Trait trait(int latent) {
        return new Trait(modes[latent]);
    }

    private interface Movement {
        Vector3d at(double x, double y, double z);
    }

    private final class Trait {
        private final float[] mode;

        Trait(float[] mode) {
            this.mode = mode;
        }

        Trait move(Region region, double outwards, double up, double forward) {
            return add(region, (x, y, z) -> new Vector3d(outwards * step(0, 12, x), up, forward));
        }

        /** Enlarges a region about a point, by a share of its width, its height and its depth. */
        Trait stretch(Region region, double cx, double cy, double cz, double wider, double taller, double deeper) {
            return add(region, (x, y, z) -> new Vector3d(x - cx, y - cy, z - cz).mul(wider, taller, deeper));
        }

        private Trait add(Region region, Movement movement) {
            for (int v = 0; v < face.size(); v++) {
                Vector3dc p = face.point(v);
                double share = region.at(Math.abs(p.x()), p.y(), p.z());
                if (share != 0) {
                    Vector3d change = movement.at(Math.abs(p.x()), p.y(), p.z()).mul(share);

                    mode[3 * v] += (float) (Math.signum(p.x()) * change.x);
                    mode[3 * v + 1] += (float) change.y;
                    mode[3 * v + 2] += (float) change.z;
                }
            }
            return this;
        }
    }
}
