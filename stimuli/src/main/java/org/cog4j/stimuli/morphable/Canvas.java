package org.cog4j.stimuli.morphable;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Paints a mean colour and its modes on a surface, coat by coat. Colours are held as log odds, log(c / (1 − c)), so that
 * no sum of modes leaves the range of a display. A mask gives each vertex's share of a coat.
 */
final class Canvas {
    private final Surface surface;
    private final float[] mean;
    private final List<float[]> modes = new ArrayList<>();

    Canvas(Surface surface, int latents) {
        this.surface = surface;
        mean = new float[3 * surface.size()];
        for (int k = 0; k < latents; k++) {
            modes.add(new float[mean.length]);
        }
    }

    double[] mask(Region region) {
        return IntStream.range(0, surface.size())
                .mapToObj(surface::point)
                .mapToDouble(p -> region.at(Math.abs(p.x()), p.y(), p.z()))
                .toArray();
    }

    static double[] both(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(v -> a[v] * b[v]).toArray();
    }

    /** Covers what is there, and its variation, with a colour given as 0xRRGGBB. */
    void cover(double[] mask, int colour) {
        for (int channel = 0; channel < 3; channel++) {
            int value = (colour >> (16 - 8 * channel)) & 0xff;
            double logOdds = StrictMath.log(value / (255.0 - value));
            for (int v = 0, i = channel; v < mask.length; v++, i += 3) {
                if (mask[v] > 0) {
                    mean[i] = (float) Curve.mix(mean[i], logOdds, mask[v]);
                    for (float[] mode : modes) {
                        mode[i] *= (float) (1 - mask[v]);
                    }
                }
            }
        }
    }

    /** Changes the mean, and lets the variation beneath show through. */
    void tint(double[] mask, double red, double green, double blue) {
        add(mean, mask, red, green, blue);
    }

    /** Adds to what one standard deviation of a latent does. */
    void vary(int latent, double[] mask, double red, double green, double blue) {
        add(modes.get(latent), mask, red, green, blue);
    }

    private static void add(float[] values, double[] mask, double red, double green, double blue) {
        for (int v = 0; v < mask.length; v++) {
            values[3 * v] += (float) (mask[v] * red);
            values[3 * v + 1] += (float) (mask[v] * green);
            values[3 * v + 2] += (float) (mask[v] * blue);
        }
    }

    Colouring finish() {
        return new Colouring(new Modes(mean, modes), true);
    }
}
