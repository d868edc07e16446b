package org.cog4j.stimuli.tower;

import java.awt.Color;
import org.apache.commons.rng.UniformRandomProvider;

/** The colours of blocks, as {@code 0xRRGGBB}. */
final class Colours {
    /** Okabe and Ito's, which people with any colour vision can tell apart. */
    private static final int[] PALETTE = {0x0072b2, 0xe69f00, 0x009e73, 0xd55e00, 0x56b4e9, 0xcc79a7};

    private Colours() {}

    static int fixed(int level) {
        return PALETTE[level % PALETTE.length];
    }

    static int anyFixed(UniformRandomProvider random) {
        return PALETTE[random.nextInt(PALETTE.length)];
    }

    /** Draws paints of which neighbours are at least an eighth of the hue circle apart. */
    static int[] random(int count, UniformRandomProvider random) {
        int[] colours = new int[count];
        double hue = random.nextDouble();
        for (int i = 0; i < count; i++) {
            hue += random.nextDouble(0.125, 0.875);
            colours[i] = of(hue, random.nextDouble(0.5, 0.95), random.nextDouble(0.32, 0.92));
        }
        return colours;
    }

    static int of(double hue, double saturation, double brightness) {
        return Color.HSBtoRGB((float) hue, (float) saturation, (float) brightness) & 0xffffff;
    }
}
