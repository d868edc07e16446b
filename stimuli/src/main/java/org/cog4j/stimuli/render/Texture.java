package org.cog4j.stimuli.render;

import org.cog4j.core.image.Image;
import org.joml.Vector3d;

/** An immutable picture that repeats across a surface. It is interpolated when near, and averaged when far. */
public final class Texture {
    private static final int MAX_SIDE = 2048;

    // A texel's three 12-bit channels lie 21 bits apart, so that one multiplication weights them all.
    private static final int FULL = 0xfff;
    private static final int LANE = 21;
    private static final long CHANNELS = FULL | ((long) FULL << LANE) | ((long) FULL << (2 * LANE));
    private static final int FRACTION_BITS = 8;
    private static final int ONE = 1 << FRACTION_BITS;

    /** Each level of a channel as a fraction. Looking it up is quicker than converting it. */
    private static final float[] SHARES = new float[FULL + 1];

    static {
        for (int level = 0; level <= FULL; level++) {
            SHARES[level] = level * (1f / FULL);
        }
    }

    /** The picture, then copies of half the side each, down to one texel. */
    private final long[][] levels;

    private Texture(long[][] levels) {
        this.levels = levels;
    }

    /** Stretches a picture to a square whose side is a power of two, at most 2,048. */
    public static Texture of(Image picture) {
        int side = Math.min(MAX_SIDE, Integer.highestOneBit(2 * Math.max(picture.width(), picture.height()) - 1));
        Image square = picture.resize(side, side);
        long[][] levels = new long[Integer.numberOfTrailingZeros(side) + 1][];
        levels[0] = new long[side * side];
        for (int i = 0; i < side * side; i++) {
            Vector3d light = Srgb.linear(square.pixel(i % side, i / side)).mul(FULL);
            levels[0][i] = Math.round(light.x) | (Math.round(light.y) << LANE) | (Math.round(light.z) << (2 * LANE));
        }
        for (int level = 1; level < levels.length; level++) {
            levels[level] = halve(levels[level - 1], side >> level);
        }
        return new Texture(levels);
    }

    private static long[] halve(long[] fine, int side) {
        long rounding = 2 * (CHANNELS / FULL);
        long[] coarse = new long[side * side];
        for (int i = 0; i < coarse.length; i++) {
            int at = 4 * side * (i / side) + 2 * (i % side);
            long sum = fine[at] + fine[at + 1] + fine[at + 2 * side] + fine[at + 2 * side + 1];
            coarse[i] = ((sum + rounding) >> 2) & CHANNELS;
        }
        return coarse;
    }

    /** Multiplies a run's colours by the texture, which lies at {@code u} and {@code v} on the facet. */
    void tint(Run run, Ramp nearness, Ramp u, Ramp v) {
        for (int from = 0, to; from < run.length; from = to) {
            double x = run.x + from;
            double depth = 1 / nearness.at(x, run.y);
            // Stepping evenly through a piece of n pixels errs by n² × bend / 4 pixels, which this keeps to 1/32.
            double bend = Math.abs(nearness.perColumn() * depth);
            int length = run.length - from;
            to = from + (length == 1 ? 1 : Math.min(length, 1 + (int) Math.sqrt(1 / (8 * bend + 1e-3))));
            double uHere = u.at(x, run.y) * depth;
            double vHere = v.at(x, run.y) * depth;
            double footprint = (u.change(uHere, nearness) + v.change(vHere, nearness)) * depth * (1 << levels.length);
            int level = Math.max(0, Math.min(Math.getExponent(footprint * 0.35), levels.length - 1));
            // The slope of the chord from the piece's first pixel to its last.
            double lastDepth = length == 1 ? depth : 1 / nearness.at(run.x + to - 1, run.y);
            double uStep = (u.perColumn() - uHere * nearness.perColumn()) * lastDepth;
            double vStep = (v.perColumn() - vHere * nearness.perColumn()) * lastDepth;
            tint(run.light, from, to, level, fixed(uHere), fixed(vHere), fixed(uStep), fixed(vStep));
        }
    }

    /** Keeps the fraction in 32 bits, so that the texture repeats by overflow. */
    private static int fixed(double coordinate) {
        return (int) (long) (coordinate * 0x1p32);
    }

    private void tint(float[] light, int from, int to, int level, int u, int v, int uStep, int vStep) {
        long[] texels = levels[level];
        int bits = levels.length - 1 - level;
        int wrap = (1 << bits) - 1;
        int shift = Integer.SIZE - FRACTION_BITS - bits;
        int last = texels.length - 1;
        for (int at = 3 * from; at < 3 * to; at += 3, u += uStep, v += vStep) {
            int column = (u >>> shift) - ONE / 2;
            int row = (v >>> shift) - ONE / 2;
            int left = (column >> FRACTION_BITS) & wrap;
            int right = (left + 1) & wrap;
            // Masking by the array's length wraps the rows, and spares the checks of bounds.
            int top = (row >> FRACTION_BITS) << bits;
            int bottom = top + wrap + 1;
            long texel = blend(
                    blend(texels[(top + left) & last], texels[(top + right) & last], column),
                    blend(texels[(bottom + left) & last], texels[(bottom + right) & last], column),
                    row);
            light[at] *= SHARES[(int) texel & FULL];
            light[at + 1] *= SHARES[(int) (texel >> LANE) & FULL];
            light[at + 2] *= SHARES[(int) (texel >> (2 * LANE)) & FULL];
        }
    }

    private static long blend(long first, long second, int position) {
        return (((first << FRACTION_BITS) + (second - first) * (position & (ONE - 1))) >> FRACTION_BITS) & CHANNELS;
    }
}
