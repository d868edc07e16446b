package org.cog4j.stimuli.render;

import org.joml.Vector3d;

/** Converts between stored colours and amounts of light, which are what lighting and antialiasing add up. */
final class Srgb {
    private static final int LEVELS = 1 << 13;
    private static final double[] LINEAR = new double[256];
    private static final byte[] ENCODED = new byte[LEVELS];

    static {
        for (int i = 0; i < LINEAR.length; i++) {
            LINEAR[i] = decode(i / 255.0);
        }
        for (int i = 0, code = 0; i < LEVELS; i++) {
            while (code < 255 && (i + 0.5) / LEVELS > (LINEAR[code] + LINEAR[code + 1]) / 2) {
                code++;
            }
            ENCODED[i] = (byte) code;
        }
    }

    private Srgb() {}

    private static double decode(double code) {
        return code <= 0.04045 ? code / 12.92 : StrictMath.pow((code + 0.055) / 1.055, 2.4);
    }

    static Vector3d linear(int colour) {
        return new Vector3d(LINEAR[(colour >> 16) & 0xff], LINEAR[(colour >> 8) & 0xff], LINEAR[colour & 0xff]);
    }

    /** Encodes an amount of light, clipped to 0 to 1. */
    static byte encode(float light) {
        return ENCODED[Math.max(0, Math.min((int) (light * LEVELS), LEVELS - 1)) & (LEVELS - 1)];
    }
}
