package org.cog4j.stimuli.morphable;

import static org.cog4j.stimuli.morphable.Canvas.both;
import static org.cog4j.stimuli.morphable.Curve.bell;
import static org.cog4j.stimuli.morphable.Curve.step;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cog4j.core.random.Seed;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Procedural colours for a model that has none, placed on its mean face by the landmarks of its left half. */
final class Albedo {
    static final int LATENTS = 30;

    // The latents, with the most visible first. The rest are blotches.
    private static final int SKIN_TONE = 0;
    private static final int SKIN_REDNESS = 1;
    private static final int SKIN_YELLOWNESS = 2;
    private static final int HAIR_DARKNESS = 3;
    private static final int BROW_DARKNESS = 4;
    private static final int BEARD = 5;
    private static final int LIP_REDNESS = 6;
    private static final int EYE_SHADOW = 7;
    private static final int IRIS_DARKNESS = 8;
    private static final int CHEEK_FLUSH = 9;
    private static final int BROW_THICKNESS = 10;
    private static final int BROW_HEIGHT = 11;
    private static final int LIP_DARKNESS = 12;
    private static final int HAIRLINE = 13;
    private static final int LASH_LINE = 14;
    private static final int BROW_ARCH = 15;
    private static final int UNDER_EYE = 16;
    private static final int NOSE_AND_EAR_FLUSH = 17;
    private static final int EYE_WHITE = 18;
    private static final int IRIS_HUE = 19;
    private static final int FIRST_BLOTCH = 20;

    private static final double IRIS_RADIUS = 5.9;

    /** How far forward the hair comes, by height. */
    private static final Curve HAIR_FRONT =
            Curve.through(0, 18, 15, 29, 35, 35, 55, 44, 75, 45, 95, 50, 107, 62, 118, 104);

    private final Surface face;
    private final Landmarks landmarks;
    private final Canvas canvas;
    private final double[] hidden;

    private Albedo(Surface face, Landmarks landmarks) {
        this.face = face;
        this.landmarks = landmarks;
        canvas = new Canvas(face, LATENTS);
        hidden = face.occlusion();
    }

    static Colouring paint(Surface meanFace, Landmarks landmarks) {
        Albedo albedo = new Albedo(meanFace, landmarks);
        albedo.skin();
        albedo.blotches();
        albedo.flush();
        albedo.lipsAndBeard();
        albedo.brows();
        albedo.hair();
        albedo.eyes();
        albedo.folds();
        return albedo.canvas.finish();
    }

    /** Skews skin tone, which reaches much further from the mean towards dark than towards light. */
    static float[] skewed(float[] latents) {
        float[] weights = latents.clone();
        if (weights.length > SKIN_TONE) {
            weights[SKIN_TONE] = (float) (StrictMath.expm1(0.3 * Math.min(latents[SKIN_TONE], 10)) / 0.3);
        }
        return weights;
    }

    private void skin() {
        double[] all = canvas.mask((x, y, z) -> 1);
        canvas.cover(all, 0xdcaa8e);
        canvas.vary(SKIN_TONE, all, -0.53, -0.4, -0.37);
        canvas.vary(SKIN_REDNESS, all, 0.04, -0.03, -0.02);
        canvas.vary(SKIN_YELLOWNESS, all, 0.025, 0.0, -0.065);
        double[] forehead = canvas.mask((x, y, z) -> bell(x / 50, (y - 80) / 28) * step(40, 80, z));
        canvas.tint(forehead, 0.25, 0.2, 0.2);
        double[] neck = canvas.mask((x, y, z) -> step(-30, -80, y) * step(95, 60, z));
        canvas.tint(neck, -0.15, -0.05, -0.1);
    }

    /** Each latent is a sum of a few waves, which shorten from one latent to the next. */
    private void blotches() {
        for (int latent = FIRST_BLOTCH; latent < LATENTS; latent++) {
            Seed seed = Seed.of(latent);
            double wavelength = 230.0 / (1 + 0.35 * (latent - FIRST_BLOTCH));
            double[] waves = new double[face.size()];
            for (int wave = 0, draw = 0; wave < 4; wave++) {
                Vector3d direction = new Vector3d(seed.uniform(draw++), seed.uniform(draw++), seed.uniform(draw++))
                        .sub(0.5, 0.5, 0.5)
                        .normalize(2 / wavelength);
                double phase = 2 * seed.uniform(draw++);
                for (int v = 0; v < waves.length; v++) {
                    Vector3dc p = face.point(v);
                    double along = direction.dot(Math.abs(p.x()), p.y(), p.z()) + phase;
                    waves[v] += step(0, 1, Math.abs(along - 2 * Math.rint(along / 2))) - 0.5;
                }
            }
            if (latent % 2 == 0) {
                canvas.vary(latent, waves, 0.085, 0.06, 0.06);
            } else {
                canvas.vary(latent, waves, 0.0, -0.03, -0.025);
            }
        }
    }

    private void flush() {
        Vector3dc cheek = face.point(landmarks.leftCheek());
        double[] cheeks =
                canvas.mask((x, y, z) -> bell((x - cheek.x() - 3) / 21, (y - cheek.y()) / 21) * step(40, 70, z));
        canvas.tint(cheeks, 0.05, -0.12, -0.05);
        canvas.vary(CHEEK_FLUSH, cheeks, -0.01, -0.1, -0.07);
        Vector3dc tip = point(Landmarks.NOSE_TIP);
        double[] noseAndEars = canvas.mask((x, y, z) -> 0.5 * bell(tip.distance(x, y, z) / 20) + ear(x, y, z));
        canvas.tint(noseAndEars, -0.1, -0.28, -0.22);
        canvas.vary(NOSE_AND_EAR_FLUSH, noseAndEars, -0.05, -0.12, -0.1);
    }

    /** The ear is its bowl, and whatever stands out of the head around that. */
    private static double ear(double x, double y, double z) {
        double fromMiddle = Vector3d.length((y - 9) / 31, (z - 1 + 0.2 * (y - 9)) / 20, 0);
        double standsOut = step(72, 78, x - 0.1 * y);
        return Math.max(step(1.25, 0.8, fromMiddle) * step(45, 60, x), step(1.5, 1.2, fromMiddle) * standsOut);
    }

    private void lipsAndBeard() {
        Curve top = outline(51, 52, 53, 54);
        Curve gap = outline(62, 63, 54);
        Curve bottom = outline(57, 56, 55, 54);
        Vector3dc corner = point(54);
        double[] front = canvas.mask((x, y, z) -> step(-22, -14, z - corner.z()));
        double[] lips = both(
                front,
                canvas.mask((x, y, z) ->
                        step(1, -1, y - top.at(x)) * step(-1.4, 1.2, y - bottom.at(x)) * step(1, -3, x - corner.x())));
        canvas.tint(lips, -0.42, -0.66, -0.42);
        canvas.vary(LIP_REDNESS, lips, 0.06, -0.1, -0.06);
        canvas.vary(LIP_DARKNESS, lips, -0.2, -0.15, -0.13);
        double[] line = canvas.mask((x, y, z) -> bell((y - gap.at(x) + 0.3) / 1.1) * step(3, -1, x - corner.x()));
        canvas.tint(both(front, line), -1.2, -1.0, -0.95);
        Curve gapDepth = curve(Vector3dc::z, 62, 63, 54);
        double[] inside = canvas.mask((x, y, z) ->
                step(-1, -4, z - gapDepth.at(x)) * step(2, 0, x - corner.x()) * step(14, 10, Math.abs(y - corner.y())));
        canvas.cover(both(both(front, inside), ramp(hidden, 0.1, 0.3)), 0x40201c);

        Curve beardTop = Curve.through(0, point(33).y(), 20, point(33).y() - 4, 38, -22, 58, -8, 72, 12);
        double chin = point(8).y();
        double[] beard = canvas.mask((x, y, z) -> step(5, -9, y - beardTop.at(x))
                * step(-32, -8, y - chin)
                * step(15, 45, z)
                * step(0.8, 1.25, Vector3d.length(x / (corner.x() + 2), (y - gap.at(0) + 2) / 11.5, 0)));
        canvas.tint(beard, -0.2, -0.08, -0.05);
        canvas.vary(BEARD, beard, -0.27, -0.16, -0.11);
    }

    private void brows() {
        double[] brow = brow(0, 0, 0);
        canvas.tint(brow, -1.8, -1.2, -1.05);
        canvas.vary(BROW_DARKNESS, brow, -0.45, -0.35, -0.3);
        canvas.vary(HAIR_DARKNESS, brow, -0.3, -0.24, -0.2);
        varyBrow(BROW_THICKNESS, brow(0.9, 0, 0), brow(-0.9, 0, 0));
        varyBrow(BROW_HEIGHT, brow(0, 1.1, 0), brow(0, -1.1, 0));
        varyBrow(BROW_ARCH, brow(0, 0, 1.1), brow(0, 0, -1.1));
    }

    private void varyBrow(int latent, double[] more, double[] less) {
        canvas.vary(latent, more, -0.8, -0.6, -0.55);
        canvas.vary(latent, less, 0.8, 0.6, 0.55);
    }

    /** The landmarks follow the brow's upper edge. It is thickest near the nose, and ends in a thin tail. */
    private double[] brow(double thicker, double higher, double arched) {
        Curve edge = outline(22, 23, 24, 25, 26);
        double inner = point(22).x();
        double length = Math.max(point(26).x() - inner, 1);
        return canvas.mask((x, y, z) -> {
            double along = (x - inner) / length;
            double middle =
                    edge.at(x) - 8 + 2 * step(0.2, 1, along) + higher + arched * (2 * bell((along - 0.6) / 0.35) - 1);
            double half = (4.4 + thicker) * (1 - 0.4 * step(0.45, 1, along));
            return bell((y - middle) / half) * step(-0.16, 0.16, along) * step(1.12, 0.6, along) * step(40, 60, z);
        });
    }

    private void hair() {
        double[] hair = hair(0);
        canvas.cover(hair, 0x42342a);
        canvas.vary(HAIR_DARKNESS, hair, -0.6, -0.52, -0.42);
        canvas.vary(SKIN_TONE, hair, -0.25, -0.22, -0.2);
        canvas.vary(HAIRLINE, hair(3), -1.2, -0.9, -0.8);
        canvas.vary(HAIRLINE, hair(-3), 1.2, 0.9, 0.8);
    }

    private double[] hair(double forward) {
        return canvas.mask((x, y, z) -> step(15, -15, z - forward - HAIR_FRONT.at(y))
                * step(-4, 26, y + forward + 30 * step(-5, -30, z))
                * (1 - ear(x, y, z)));
    }

    private void eyes() {
        Curve upper = outline(42, 43, 44, 45);
        Curve lower = outline(42, 47, 46, 45);
        Vector3dc inner = point(42);
        Vector3dc outer = point(45);
        Vector3dc middle = new Vector3d(point(43))
                .add(point(44))
                .add(point(46))
                .add(point(47))
                .div(4)
                .add(-0.7, 1, 0);
        double[] balls = eyeballs(middle);
        Optional<Vector3dc> cornea = IntStream.range(0, balls.length)
                .filter(v -> balls[v] > 0)
                .mapToObj(face::point)
                .filter(p -> p.x() > 0)
                .max(Comparator.comparingDouble(Vector3dc::z));
        Vector3dc pupil = cornea.orElse(middle);
        double[] front = canvas.mask((x, y, z) -> step(-30, -20, z - pupil.z()));
        double[] across =
                both(front, canvas.mask((x, y, z) -> step(-2, 3, x - inner.x()) * step(3.5, -1, x - outer.x())));

        double[] shadow =
                both(front, canvas.mask((x, y, z) -> bell((x - pupil.x() + 2) / 17, (y - pupil.y() - 4) / 9)));
        canvas.tint(shadow, -0.5, -0.4, -0.3);
        canvas.vary(EYE_SHADOW, shadow, -0.3, -0.23, -0.2);
        double[] rings =
                both(front, canvas.mask((x, y, z) -> bell((x - pupil.x() + 4) / 14, (y - pupil.y() + 11) / 6)));
        canvas.tint(rings, -0.15, -0.12, -0.03);
        canvas.vary(UNDER_EYE, rings, -0.22, -0.16, -0.09);
        double[] lashes = both(
                across,
                canvas.mask(
                        (x, y, z) -> bell((y - upper.at(x) - 0.3) / 1.5) + 0.35 * bell((y - lower.at(x) + 0.5) / 1.2)));
        canvas.tint(lashes, -1.7, -1.35, -1.2);
        canvas.vary(LASH_LINE, lashes, -0.45, -0.36, -0.32);

        double[] opening =
                canvas.mask((x, y, z) -> step(0.2, -0.8, y - upper.at(x)) * step(-0.2, 0.8, y - lower.at(x)));
        double[] eyeball = cornea.isPresent() ? balls : both(across, opening);
        double[] radius = canvas.mask((x, y, z) -> Vector3d.length(x - pupil.x(), y - pupil.y(), 0));
        canvas.cover(eyeball, 0xbfaea4);
        canvas.vary(EYE_WHITE, eyeball, 0.3, 0.3, 0.3);
        canvas.vary(SKIN_TONE, eyeball, -0.15, -0.15, -0.15);
        canvas.tint(both(eyeball, ramp(radius, 8, 14)), -0.3, -0.7, -0.7);
        double[] iris = both(eyeball, ramp(radius, IRIS_RADIUS + 0.9, IRIS_RADIUS - 0.9));
        canvas.cover(iris, 0x5e5248);
        canvas.vary(IRIS_DARKNESS, iris, -0.28, -0.45, -0.65);
        canvas.vary(SKIN_TONE, iris, -0.18, -0.32, -0.45);
        canvas.vary(IRIS_HUE, iris, 0.15, 0.03, -0.15);
        canvas.tint(both(iris, ramp(radius, 4, IRIS_RADIUS)), -0.4, -0.4, -0.4);
        canvas.cover(both(eyeball, ramp(radius, 3, 1.3)), 0x141210);
        canvas.tint(both(eyeball, canvas.mask((x, y, z) -> step(-3, 0.5, y - upper.at(x)))), -0.7, -0.7, -0.7);
    }

    /** Finds eyeballs that are meshes of their own. Without them, the eye is the part of the skin between the lids. */
    private double[] eyeballs(Vector3dc eye) {
        boolean[] skin = face.joinedTo(landmarks.noseTip());
        double[] balls = canvas.mask((x, y, z) -> eye.distance(x, y, z) < 35 ? 1 : 0);
        Arrays.setAll(balls, v -> skin[v] ? 0 : balls[v]);
        return balls;
    }

    /** The renderer casts no shadow of ambient light, so nostrils and creases need theirs painted, as scans have. */
    private void folds() {

        canvas.tint(ramp(hidden, -0.05, 0.5), -0.75, -0.7, -0.7);
        Vector3dc wing = point(35);
        double[] nostrils = canvas.mask(
                (x, y, z) -> step(6, 2, x - wing.x()) * step(-3, 0, y - wing.y()) * step(26, 20, y - wing.y()));
        canvas.tint(both(nostrils, ramp(hidden, 0.12, 0.5)), -1.6, -1.6, -1.5);
    }

    private static double[] ramp(double[] values, double from, double to) {
        return DoubleStream.of(values).map(value -> step(from, to, value)).toArray();
    }

    private Vector3dc point(int landmark) {
        return face.point(landmarks.point(landmark));
    }

    /** Returns height by distance from the midline, along some landmarks. */
    private Curve outline(int... along) {
        return curve(Vector3dc::y, along);
    }

    /** On a coarse mesh, several landmarks may be one vertex. */
    private Curve curve(ToDoubleFunction<Vector3dc> value, int... along) {
        Map<Double, Double> byX = new TreeMap<>();
        IntStream.of(along).mapToObj(this::point).forEach(p -> byX.put(Math.abs(p.x()), value.applyAsDouble(p)));
        return Curve.through(byX.entrySet().stream()
                .flatMapToDouble(p -> DoubleStream.of(p.getKey(), p.getValue()))
                .toArray());
    }
}
