package org.cog4j.stimuli.face;

import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.render.Cutout;

/** A picture of clutter, with or without a face, and which of its pixels show the face. Immutable. */
public final class Clutter {
    /** The least share of the picture's side that a face takes. */
    public static final double SMALLEST_FACE = 0.35;

    private static final int MOST_SHAPES = 30;

    private final Image image;
    private final float[] coverage;

    private Clutter(Image image, float[] coverage) {
        this.image = image;
        this.coverage = coverage;
    }

    /** Puts a portrait at a random size and place on random shapes. */
    public static Clutter behind(Photographer photographer, Portrait portrait, Seed seed) {
        UniformRandomProvider random = seed.generator();
        double share = random.nextDouble(SMALLEST_FACE, 1);
        double x = random.nextDouble(-1, 1);
        double y = random.nextDouble(-1, 1);
        Cutout face = photographer.cutout(portrait, framing -> framing.widened(share, x, y));
        int side = photographer.imageSize();
        Backdrop backdrop = new Backdrop(side, random).wall().shapes(random.nextInt(MOST_SHAPES));
        if (random.nextInt(4) == 0) {
            backdrop.hair((1 + x * (1 - share)) / 2, (1 + y * (1 - share)) / 2, share);
        }
        float[] coverage = face.coverage();
        Image both = replaceWhite(face.image(), coverage, backdrop.image());
        return new Clutter(Retouching.varied(both, portrait.variation("film")), coverage);
    }

    /** Leaves the portrait as the photographer frames it, on white. */
    public static Clutter none(Photographer photographer, Portrait portrait) {
        Cutout face = photographer.cutout(portrait, framing -> framing);
        return new Clutter(Retouching.varied(face.image(), portrait.variation("film")), face.coverage());
    }

    /** Draws random shapes with no face among them. */
    public static Clutter alone(int side, Seed seed) {
        UniformRandomProvider random = seed.generator();
        Backdrop backdrop = new Backdrop(side, random).wall().shapes(random.nextInt(MOST_SHAPES));
        return new Clutter((random.nextBoolean() ? backdrop.object() : backdrop).image(), new float[side * side]);
    }

    /** Draws what might be mistaken for a face on white: a round thing, or clutter within the portrait's outline. */
    public static Clutter decoy(Photographer photographer, Portrait portrait, Seed seed) {
        UniformRandomProvider random = seed.generator();
        int side = photographer.imageSize();
        Backdrop backdrop = new Backdrop(side, random);
        if (random.nextBoolean()) {
            return new Clutter(backdrop.object().image(), new float[side * side]);
        }
        float[] outline = photographer.cutout(portrait, framing -> framing).coverage();
        return within(
                outline, backdrop.wall().shapes(random.nextInt(2 * MOST_SHAPES)).image());
    }

    /** Draws a harder decoy, within the portrait's outline: a jumble of its own parts, or a mottled surface with marks. */
    public static Clutter lookalike(Photographer photographer, Portrait portrait, Seed seed) {
        UniformRandomProvider random = seed.generator();
        Cutout face = photographer.cutout(portrait, framing -> framing);
        Backdrop backdrop = new Backdrop(photographer.imageSize(), random).wall();
        if (random.nextBoolean()) {
            backdrop.piecesOf(face.image(), random.nextInt(4, 40));
        } else {
            backdrop.object().shapes(random.nextInt(8));
        }
        return within(face.coverage(), (random.nextInt(4) == 0 ? backdrop : backdrop.mottled()).image());
    }

    private static Clutter within(float[] outline, Image filling) {
        byte[] rgb = filling.toBytes();
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) Math.round(255 - outline[i / 3] * (255 - (rgb[i] & 0xff)));
        }
        return new Clutter(Image.of(filling.width(), filling.height(), rgb), new float[outline.length]);
    }

    public Image image() {
        return image;
    }

    /** Returns the share of each pixel that the face covers, row by row. */
    public float[] coverage() {
        return coverage.clone();
    }

    private static Image replaceWhite(Image face, float[] coverage, Image backdrop) {
        byte[] rgb = face.toBytes();
        byte[] behind = backdrop.toBytes();
        for (int i = 0; i < rgb.length; i++) {
            float value = (rgb[i] & 0xff) - (1 - coverage[i / 3]) * (255 - (behind[i] & 0xff));
            rgb[i] = (byte) Math.max(0, Math.round(value));
        }
        return Image.of(face.width(), face.height(), rgb);
    }
}
