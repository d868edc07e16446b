package org.cog4j.stimuli.face;

import java.util.Arrays;
import org.cog4j.core.image.Image;

/** Changes to a finished picture. White stays white. */
final class Retouching {
    private static final double FISH_EYE_POWER = 1.35;

    private Retouching() {}

    /** Varies contrast, tint and sharpness, and sometimes takes the colour out. */
    static Image varied(Image image, Variation vary) {
        if (!vary.isOn()) {
            return image;
        }
        byte[] rgb = image.toBytes();
        boolean grey = vary.of(1, 0, 1) < 0.05;
        for (int i = 0; grey && i < rgb.length; i += 3) {
            int brightness = (77 * (rgb[i] & 0xff) + 150 * (rgb[i + 1] & 0xff) + 29 * (rgb[i + 2] & 0xff)) >> 8;
            Arrays.fill(rgb, i, i + 3, (byte) brightness);
        }
        double gamma = vary.around(1, 0.1);
        for (int channel = 0; channel < 3; channel++) {
            raise(rgb, channel, grey ? gamma : gamma * vary.around(1, 0.02));
        }
        int neighbours = (int) vary.of(0, -10, 40);
        byte[] softened = blended(blended(rgb, 3, neighbours), 3 * image.width(), neighbours);
        return Image.of(image.width(), image.height(), softened);
    }

    private static void raise(byte[] rgb, int channel, double power) {
        byte[] curve = new byte[256];
        for (int level = 0; level < curve.length; level++) {
            curve[level] = (byte) Math.round(255 * Math.pow(level / 255.0, power));
        }
        for (int i = channel; i < rgb.length; i += 3) {
            rgb[i] = curve[rgb[i] & 0xff];
        }
    }

    /** Mixes so many 256ths of the values before and after into each. */
    private static byte[] blended(byte[] values, int step, int weight) {
        byte[] blended = values.clone();
        for (int i = step; i < values.length - step; i++) {
            int own = values[i] & 0xff;
            int difference = (values[i - step] & 0xff) + (values[i + step] & 0xff) - 2 * own;
            blended[i] = (byte) Math.max(0, Math.min(own + ((weight * difference + 128) >> 8), 255));
        }
        return blended;
    }

    static Image fishEye(Image image) {
        int side = image.width();
        double centre = (side - 1) / 2.0;
        byte[] source = image.toBytes();
        byte[] rgb = new byte[source.length];
        Arrays.fill(rgb, (byte) 0xff);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double scale = Math.pow(Math.hypot(x - centre, y - centre) / (side / 2.0), FISH_EYE_POWER - 1);
                double fromX = centre + scale * (x - centre);
                double fromY = centre + scale * (y - centre);
                if (Math.min(fromX, fromY) >= 0 && Math.max(fromX, fromY) < side - 1) {
                    for (int channel = 0; channel < 3; channel++) {
                        rgb[3 * (y * side + x) + channel] = bilinear(source, side, fromX, fromY, channel);
                    }
                }
            }
        }
        return Image.of(side, side, rgb);
    }

    private static byte bilinear(byte[] rgb, int side, double x, double y, int channel) {
        int at = 3 * (((int) y) * side + (int) x) + channel;
        double right = x % 1;
        double above = (1 - right) * (rgb[at] & 0xff) + right * (rgb[at + 3] & 0xff);
        double below = (1 - right) * (rgb[at + 3 * side] & 0xff) + right * (rgb[at + 3 * side + 3] & 0xff);
        return (byte) Math.round(above + (y % 1) * (below - above));
    }
}
