package org.cog4j.nd4j;

import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;

/** An image as one plane per channel, with values from 0 to 1. */
final class Planes {
    private Planes() {}

    static float[] of(Image image) {
        byte[] rgb = image.toBytes();
        int pixels = rgb.length / 3;
        float[] planes = new float[rgb.length];
        for (int i = 0; i < rgb.length; i++) {
            planes[i % 3 * pixels + i / 3] = (rgb[i] & 0xff) / 255f;
        }
        return planes;
    }

    /** A single plane is grey. */
    static Image toImage(float[] planes, int width, int height, String label) {
        int pixels = width * height;
        int channels = planes.length / pixels;
        byte[] rgb = new byte[Math.multiplyExact(3, pixels)];
        for (int i = 0; i < rgb.length; i++) {
            float value = planes[i % 3 % channels * pixels + i / 3];
            int level = Math.round(value * 255);
            if (Float.isNaN(value) || level < 0 || level > 255) {
                throw new InvalidInputException(
                        "image '" + label + "' has the value " + value + ", but pixels must be from 0 to 1");
            }
            rgb[i] = (byte) level;
        }
        return Image.of(width, height, rgb);
    }
}
