package org.cog4j.stimuli.room;

import java.awt.Color;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.render.Material;
import org.cog4j.stimuli.render.Texture;

/** The one stock from which walls and objects are covered: a colour with three coloured waves, each made when first used. */
final class Wallpapers {
    static final int COUNT = 2048;

    private static final int TEXELS = 32;
    private static final int WAVES = 3;

    /** The cycles that a wave makes across and down a tile. They are whole, so that tiles meet without a seam. */
    private static final int[][] CYCLES = {
        {2, 0}, {0, 2}, {2, 1}, {1, 2}, {2, -1}, {1, -2}, {2, 2}, {2, -2}, {3, 0}, {0, 3}, {3, 1}, {1, 3}, {3, -1},
        {1, -3}
    };

    private final Seed seed;
    private final boolean textured;
    private final AtomicReferenceArray<Material> made = new AtomicReferenceArray<>(COUNT);

    Wallpapers(Seed seed, boolean textured) {
        this.seed = seed;
        this.textured = textured;
    }

    /** Returns an object's covering. Without textures it is one strong colour. */
    Material forObject(int index) {
        return textured ? pattern(index) : Material.of(Color.HSBtoRGB(seed.uniform(index), 0.85f, 0.9f) & Image.WHITE);
    }

    /** Returns the covering of a wall, floor or ceiling. Without textures it is grey. */
    Material forRoom(int index) {
        return textured ? pattern(index) : Material.of(0x808080);
    }

    private Material pattern(int index) {
        return made.updateAndGet(
                index, known -> known != null ? known : paint(seed.derive(index).generator()));
    }

    private static Material paint(UniformRandomProvider random) {
        double[] base = random.doubles(3, 0.25, 0.75).toArray();
        double[] levels = new double[3 * TEXELS * TEXELS];
        for (int wave = 0; wave < WAVES; wave++) {
            int[] cycles = CYCLES[random.nextInt(CYCLES.length)];
            double[] amplitudes = random.doubles(3, -0.2, 0.2).toArray();
            double phase = random.nextDouble();
            double[] heights = new double[TEXELS];
            Arrays.setAll(heights, i -> StrictMath.sin(2 * Math.PI * (phase + (double) i / TEXELS)));
            for (int i = 0; i < levels.length; i++) {
                int texel = i / 3;
                int along = cycles[0] * (texel % TEXELS) + cycles[1] * (texel / TEXELS);
                levels[i] += amplitudes[i % 3] * heights[Math.floorMod(along, TEXELS)];
            }
        }
        byte[] rgb = new byte[levels.length];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) Math.round(255 * Math.max(0, Math.min(1, base[i % 3] + levels[i])));
        }
        return Material.of(Image.WHITE).withTexture(Texture.of(Image.of(TEXELS, TEXELS, rgb)));
    }
}
