package org.cog4j.examples.study.dimensions;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.render.Body;
import org.cog4j.stimuli.render.Camera;
import org.cog4j.stimuli.render.Light;
import org.cog4j.stimuli.render.Material;
import org.cog4j.stimuli.render.Mesh;
import org.cog4j.stimuli.render.Renderer;
import org.cog4j.stimuli.render.Scene;
import org.cog4j.stimuli.render.Texture;
import org.joml.Vector3d;

/** A ball or a cube, alone or in a stack, and where it stands. The simulated observer ignores the place and the turn. */
record Toy(Trait colour, Trait shape, boolean striped, boolean stacked, double offset, double turn) {
    /** The simulated observer's dimensions. */
    enum Trait {
        RED,
        YELLOW,
        GREEN,
        BLUE,
        ROUND,
        ANGULAR,
        STRIPED,
        STACKED;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** At this weight, choices are about as predictable as people's. */
    private static final double WEIGHT = 1.3;

    static final List<Trait> TRAITS = List.of(Trait.values());

    /** Of the first traits. */
    private static final List<Integer> PAINTS = List.of(0xd0342c, 0xe8c020, 0x2f9e44, 0x2b62d0);

    private static final Mesh BALL = Mesh.sphere(16);
    private static final Body FLOOR = Body.of(Mesh.cube(), Material.of(0xd8d8d8))
            .scaled(200)
            .moved(0, -100, 0)
            .withoutShadow();

    static Toy of(Seed seed) {
        UniformRandomProvider random = seed.generator();
        return new Toy(
                TRAITS.get(random.nextInt(PAINTS.size())),
                random.nextBoolean() ? Trait.ROUND : Trait.ANGULAR,
                random.nextInt(3) == 0,
                random.nextInt(3) == 0,
                random.nextDouble(-0.35, 0.35),
                random.nextDouble(90));
    }

    Toy painted(Trait newColour) {
        return new Toy(newColour, shape, striped, stacked, offset, turn);
    }

    /** Returns a weight for each trait that the toy has, and 0 for the others. */
    double[] traits() {
        return TRAITS.stream().mapToDouble(trait -> has(trait) ? WEIGHT : 0).toArray();
    }

    private boolean has(Trait trait) {
        return trait == colour
                || trait == shape
                || (trait == Trait.STRIPED && striped)
                || (trait == Trait.STACKED && stacked);
    }

    Image image(int side) {
        Body unit = Body.of(shape == Trait.ROUND ? BALL : Mesh.cube(), material());
        double size = stacked ? 0.55 : shape == Trait.ROUND ? 1.1 : 0.9;
        List<Body> bodies = new ArrayList<>(List.of(FLOOR));
        for (int level = 0; level < (stacked ? 3 : 1); level++) {
            bodies.add(unit.scaled(size).turned(turn + 25 * level).moved(offset, (level + 0.5) * size, 0));
        }
        Scene scene = Scene.of(Camera.orbiting(new Vector3d(0, 0.75, 0), 3.3, 0, 25), bodies)
                .withAmbient(0.5, 0.25)
                .withLights(Light.from(-35, 50, 0.6).withShadows(0.05));
        return Renderer.of(side, side).image(scene);
    }

    private Material material() {
        int paint = PAINTS.get(TRAITS.indexOf(colour));
        if (!striped) {
            return Material.of(paint);
        }
        int side = 32;
        byte[] rgb = new byte[3 * side * side];
        for (int at = 0; at < rgb.length; at++) {
            boolean white = at / (3 * side) / 4 % 2 == 1;
            rgb[at] = (byte) (white ? 0xff : paint >> (16 - 8 * (at % 3)));
        }
        return Material.of(Image.WHITE).withTexture(Texture.of(Image.of(side, side, rgb)));
    }
}
