package org.cog4j.stimuli.face;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.morphable.Face;
import org.cog4j.stimuli.morphable.FaceModel;

/** The kinds of {@link FaceSet}. All but the first follow the experiments of Yildirim et al. (2020). */
public enum FaceDesign {
    /** A new person, pose and light in every picture. */
    RANDOM(1),

    /** Each person in the seven {@link #POSES}, with a jitter of about 3°, lit from the camera. */
    IDENTITY_BY_VIEW(7),

    /** A study picture and then a test picture, each in its own pose and light. Every other pair shows one person. */
    TEXTURED_PAIRS(2),

    /** As {@link #TEXTURED_PAIRS}, but the test picture is a frontal sculpture. */
    SCULPTURE_PAIRS(2),

    /** As {@link #TEXTURED_PAIRS}, but the test picture is a frontal fish-eye. */
    FISH_EYE_PAIRS(2),

    /**
     * Frontal faces, two pictures of each. The control has normal depth, and its light falls from 75° to −75° over nine
     * levels. The other is lit from 75° above, and its relief falls from 1 to −1.
     */
    HOLLOW_LIGHT(18),

    /** As {@link #HOLLOW_LIGHT}, without ears or neck. In the last four levels the control is lit from −56.25°. */
    HOLLOW_DEPTH(18);

    /** Frontal; half and full profile to the left, then to the right; looking up; looking down. */
    public static final List<View> POSES = List.of(
            pose(0, 0), pose(0.75, 0), pose(1.5, 0), pose(-0.75, 0), pose(-1.5, 0), pose(0, -0.5), pose(0, 0.5));

    /** The number of levels in the hollow-face designs. */
    public static final int LEVELS = 9;

    private static final double JITTER = Math.toDegrees(0.05);
    private static final double HIGH_LIGHT = 75;

    /** The paper's pairs have coefficients within ±1.1, which is about this share of the prior's spread. */
    private static final float PAIR_SPREAD = 0.63f;

    record Item(Portrait portrait, Map<String, Object> fields) {
        Item {
            fields = new TreeMap<>(fields);
        }
    }

    private final int unit;

    FaceDesign(int unit) {
        this.unit = unit;
    }

    /** Returns the number of pictures that belong together, such as one person's views. */
    int unit() {
        return unit;
    }

    Item item(FaceModel model, Seed seed, int index) {
        Seed people = seed.derive("people");
        Seed view = seed.derive("views").derive(index);
        return switch (this) {
            case RANDOM -> new Item(Portrait.of(model.sample(people.derive(index)), View.sample(view)), Map.of());
            case IDENTITY_BY_VIEW -> inPose(model.sample(people.derive(index / unit)), index, view);
            case TEXTURED_PAIRS -> ofPair(model, people, index, view, Look.TEXTURED);
            case SCULPTURE_PAIRS -> ofPair(model, people, index, view, Look.SCULPTURE);
            case FISH_EYE_PAIRS -> ofPair(model, people, index, view, Look.FISH_EYE);
            case HOLLOW_LIGHT, HOLLOW_DEPTH -> atLevel(model.sample(people.derive(index / 2)), index);
        };
    }

    private Item inPose(Face face, int index, Seed seed) {
        ContinuousSampler normal = ZigguratSampler.NormalizedGaussian.of(seed.generator());
        View pose = POSES.get(index % unit);
        View view = pose.withPose(pose.yaw() + JITTER * normal.sample(), pose.pitch() + JITTER * normal.sample());
        return new Item(Portrait.of(face, view), Map.of("person", index / unit + 1, "pose", index % unit + 1));
    }

    private static Item ofPair(FaceModel model, Seed people, int index, Seed seed, Look testLook) {
        int pair = index / 2;
        boolean same = pair % 2 == 0;
        boolean test = index % 2 == 1;
        Face face = model.sample(people.derive(same ? 2L * pair : index));
        face = new Face(narrowed(face.shape()), narrowed(face.texture()));
        View view = View.sample(seed);
        Portrait portrait = test && testLook != Look.TEXTURED
                ? Portrait.of(face, View.FRONTAL).withLook(testLook)
                : Portrait.of(face, view.withPose(view.yaw(), view.pitch() * 2 / 3));
        return new Item(portrait, Map.of("pair", pair + 1, "role", test ? "test" : "study", "same", same));
    }

    private Item atLevel(Face face, int index) {
        int level = index / 2 % LEVELS;
        double falling = 1 - 2.0 * level / (LEVELS - 1);
        boolean control = index % 2 == 0;
        double controlLight = this == HOLLOW_DEPTH && falling < 0 ? -0.75 * HIGH_LIGHT : falling * HIGH_LIGHT;
        Portrait portrait = Portrait.of(face, View.FRONTAL.withLight(0, control ? controlLight : HIGH_LIGHT))
                .withRelief(control ? 1 : falling);
        return new Item(
                this == HOLLOW_DEPTH ? portrait.withoutEars() : portrait,
                Map.of("condition", control ? "control" : "relief", "level", level + 1));
    }

    private static float[] narrowed(float[] latents) {
        float[] narrowed = new float[latents.length];
        for (int i = 0; i < latents.length; i++) {
            narrowed[i] = PAIR_SPREAD * latents[i];
        }
        return narrowed;
    }

    private static View pose(double yaw, double pitch) {
        return View.FRONTAL.withPose(Math.toDegrees(yaw), Math.toDegrees(pitch));
    }
}
