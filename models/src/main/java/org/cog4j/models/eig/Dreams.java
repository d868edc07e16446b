package org.cog4j.models.eig;

import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.face.Clutter;
import org.cog4j.stimuli.face.Look;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.face.View;
import org.cog4j.stimuli.morphable.Face;
import org.cog4j.stimuli.morphable.FaceModel;
import org.jspecify.annotations.Nullable;

/** The generative model's own samples, which are all that the networks are trained on. */
final class Dreams {
    private static final double SCULPTURES = 0.25;
    private static final double FISH_EYES = 0.05;
    private static final double MASKS = 0.05;
    private static final double FLATTENED = 0.1;
    private static final double SEGMENTED = 0.05;
    private static final double UNCLUTTERED = 0.2;

    private final Photographer close;
    private final Photographer wide;
    private final @Nullable Segmenter segmenter;

    Dreams(FaceModel model, int side, @Nullable Segmenter segmenter) {
        close = Photographer.of(model, side);
        wide = Photographer.of(model, 3 * side / 2);
        this.segmenter = segmenter;
    }

    /** Shows a face in any of the ways that the networks should cope with. None is ever hollow. */
    static Portrait portrait(Face face, Seed seed) {
        UniformRandomProvider random = seed.derive("kind").generator();
        View any = View.sample(seed.derive("view"));
        View nearlyFrontal = any.withPose(any.yaw() / 8, any.pitch() / 4);
        View either = random.nextBoolean() ? any : nearlyFrontal;
        Portrait usual = Portrait.of(face, any).withVariation(seed.derive("variation"));
        double kind = random.nextDouble();
        if (kind < SCULPTURES) {
            double spread = random.nextBoolean() ? 1 : 0.25;
            return usual.withLook(Look.SCULPTURE)
                    .withView(either.withLight(spread * any.lightAzimuth(), spread * any.lightElevation()));
        } else if (kind < SCULPTURES + FISH_EYES) {
            return usual.withLook(Look.FISH_EYE).withView(nearlyFrontal);
        } else if (kind < SCULPTURES + FISH_EYES + MASKS) {
            return usual.withoutEars().withView(either);
        } else if (kind < SCULPTURES + FISH_EYES + MASKS + FLATTENED) {
            return (random.nextBoolean() ? usual : usual.withoutEars())
                    .withView(nearlyFrontal)
                    .withRelief(random.nextDouble(0.1, 1.2));
        }
        return usual;
    }

    /** Draws what stage 2 is given: a face on white, now and then cut out by stage 1; or, without that stage, on clutter. */
    Image image(Portrait portrait, Seed seed) {
        double chance = seed.derive("setting").uniform(0);
        if (portrait.look() == Look.FISH_EYE || chance >= (segmenter == null ? 1 - UNCLUTTERED : SEGMENTED)) {
            return close.image(portrait);
        }
        if (segmenter == null) {
            return Clutter.behind(close, portrait, seed.derive("clutter")).image();
        }
        return segmenter
                .attendStimulus(
                        Clutter.behind(wide, portrait, seed.derive("clutter")).image(), close.imageSize())
                .orElseGet(() -> close.image(portrait));
    }

    /** Draws a harder decoy, which stage 1 has sometimes cut out. */
    Image lookalike(Portrait portrait, Seed seed) {
        Image image =
                Clutter.lookalike(close, portrait, seed.derive("lookalike")).image();
        return segmenter == null || seed.derive("setting").uniform(0) >= SEGMENTED
                ? image
                : segmenter.attendStimulus(image, close.imageSize()).orElse(image);
    }

    /** Draws something that stage 2 might be given but that is no face. */
    Image decoy(Portrait portrait, Seed seed) {
        return (segmenter == null ? Clutter.alone(close.imageSize(), seed) : Clutter.decoy(close, portrait, seed))
                .image();
    }
}
