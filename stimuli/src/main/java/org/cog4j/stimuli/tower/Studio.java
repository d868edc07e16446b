package org.cog4j.stimuli.tower;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.render.Body;
import org.cog4j.stimuli.render.Camera;
import org.cog4j.stimuli.render.Light;
import org.cog4j.stimuli.render.Material;
import org.cog4j.stimuli.render.Mesh;
import org.cog4j.stimuli.render.Scene;
import org.cog4j.stimuli.render.Texture;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * Sets up the picture of a tower. Each kind of variation has its own stream of the seed, so that turning one on leaves
 * the others as they were.
 */
record Studio(Viewpoint viewpoint, Set<Variation> variations, Seed seed) {
    private static final int FLOOR = 0xc4c0b8;
    private static final int WALL = 0xeceef2;

    /** The side of the floor and the wall, in blocks: wider than any camera sees. */
    private static final double STAGE = 400;

    /** The blocks come first, bottom first, then the floor and the wall. */
    Scene scene(Tower tower) {
        int[] colours = colours(tower.size());
        UniformRandomProvider grains = random(Variation.TEXTURE);
        List<Body> bodies = new ArrayList<>();
        for (Block block : tower.blocks()) {
            int level = bodies.size();
            bodies.add(cube(colours[level], grains)
                    .scaled(tower.side())
                    .turned(block.turn())
                    .moved(block.x(), (level + 0.5) * tower.side(), -block.depth()));
        }
        Camera camera = viewpoint.camera(tower, seed.derive("camera").generator());
        // The backdrop faces the camera: a slanting horizon would mislead about which way is down.
        Vector3d toCamera = camera.view().positiveZ(new Vector3d());
        double azimuth = Math.toDegrees(Math.atan2(toCamera.x, toCamera.z));
        double reach = tower.blocks().stream()
                .mapToDouble(block -> Math.hypot(block.x(), block.depth()))
                .max()
                .orElseThrow();
        backdrop(tower.side(), reach).forEach(part -> bodies.add(part.turned(azimuth)));
        return lit(Scene.of(camera, bodies), tower.side());
    }

    /** Fills the view with uneven courses of blocks that look like the towers'. */
    Scene wallOfBlocks() {
        UniformRandomProvider random = seed.derive("wall").generator();
        UniformRandomProvider grains = random(Variation.TEXTURE);
        List<Body> bodies = new ArrayList<>();
        for (int level = -5; level <= 5; level++) {
            int[] paints = Colours.random(12, random);
            double shift = random.nextDouble();
            for (int i = 0; i < paints.length; i++) {
                int colour = variations.contains(Variation.COLOUR) ? paints[i] : Colours.anyFixed(random);
                bodies.add(cube(colour, grains).moved(i - 6 + shift, level, random.nextDouble(-0.35, 0.35)));
            }
        }
        return lit(Scene.of(Viewpoint.front(new Vector3d(), 1), bodies), 1);
    }

    private int[] colours(int count) {
        return variations.contains(Variation.COLOUR)
                ? Colours.random(count, random(Variation.COLOUR))
                : IntStream.range(0, count).map(Colours::fixed).toArray();
    }

    private Body cube(int colour, UniformRandomProvider grains) {
        Texture finish = variations.contains(Variation.TEXTURE) ? Surfaces.wood(grains) : Surfaces.SMOOTH;
        return Body.of(Mesh.cube(), Material.of(colour).withTexture(finish));
    }

    private List<Body> backdrop(double side, double reach) {
        Body floor = Body.of(Mesh.square(), Material.of(FLOOR));
        Body wall = Body.of(Mesh.square(), Material.of(WALL));
        double gap = 9;
        if (variations.contains(Variation.BACKGROUND)) {
            UniformRandomProvider random = random(Variation.BACKGROUND);
            // Warm greys half of the time, as under indoor light.
            double hue = random.nextBoolean() ? random.nextDouble(0, 0.14) : random.nextDouble();
            double saturation = random.nextDouble(0, 0.15);
            double brightness = random.nextDouble(0.72, 1);
            floor = cloth(Colours.of(hue, saturation, brightness * random.nextDouble(0.85, 1)), random);
            wall = cloth(Colours.of(hue, saturation, brightness), random);
            gap = random.nextDouble(2.5, 9);
        }
        return List.of(
                floor.transformed(new Matrix4d().rotationX(-Math.PI / 2))
                        .scaled(STAGE * side)
                        .moved(STAGE * side / 4, 0, STAGE * side / 8)
                        .withoutShadow(),
                wall.scaled(STAGE * side)
                        .moved(STAGE * side / 4, -STAGE * side / 8, -reach - gap * side)
                        .withoutShadow());
    }

    /** Lays a cloth on the stage at any angle, scale and offset. */
    private static Body cloth(int colour, UniformRandomProvider random) {
        double angle = random.nextDouble(2 * Math.PI);
        double repeats = STAGE / random.nextDouble(5, 14);
        float cos = (float) (repeats * Math.cos(angle));
        float sin = (float) (repeats * Math.sin(angle));
        float[] corners = {0, 0, cos, sin, cos - sin, sin + cos, -sin, cos};
        return Body.of(
                Mesh.square().withTextureCoordinates(corners),
                Material.of(colour).withTexture(Surfaces.cloth(random)));
    }

    private Scene lit(Scene scene, double side) {
        if (!variations.contains(Variation.LIGHT)) {
            return scene.withAmbient(0.72, 0.2)
                    .withLights(Light.from(-32, 52, 0.62).withShadows(0.02 * side), Light.from(20, 0, 0.1));
        }
        UniformRandomProvider random = random(Variation.LIGHT);
        double exposure = random.nextDouble(0.8, 1.5);
        double key = random.nextDouble(0.1, 0.65);
        double ambient = exposure * (1 - key) * random.nextDouble(0.6, 0.9);
        Light main = Light.from(random.nextDouble(-70, 70), random.nextDouble(15, 65), exposure * key)
                .withColour(Colours.of(random.nextDouble(), random.nextDouble(0.12), 1))
                .withShadows(side * random.nextDouble(0.05, 0.25));
        Light fill = Light.from(random.nextDouble(-60, 60), random.nextDouble(0, 30), exposure * 0.3);
        return scene.withAmbient(ambient, ambient * random.nextDouble(0.3, 0.9)).withLights(main, fill);
    }

    private UniformRandomProvider random(Variation variation) {
        return seed.derive(variation.name()).generator();
    }
}
