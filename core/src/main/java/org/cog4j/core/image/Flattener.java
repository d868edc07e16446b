package org.cog4j.core.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.Raster;
import java.util.Arrays;

/** Reduces any depth and any transparency to opaque 8-bit RGB. */
final class Flattener {
    private Flattener() {}

    static Image flatten(BufferedImage picture, int background) {
        ColorModel model = picture.getColorModel();
        ColorSpace space = model.getColorSpace();
        int bits = model.getComponentSize(0);
        if (model instanceof ComponentColorModel
                && !model.isAlphaPremultiplied()
                && bits <= 16
                && (space.isCS_sRGB() || space.getType() == ColorSpace.TYPE_GRAY)) {
            return flatten(picture.getRaster(), (1 << bits) - 1, new int[0], background);
        }
        int width = picture.getWidth();
        byte[] rgb = new byte[Image.checkedLength(width, picture.getHeight())];
        int[] row = new int[width];
        // Drawings are of this type, and getRGB would convert them pixel by pixel.
        boolean isOpaqueInts = picture.getType() == BufferedImage.TYPE_INT_RGB;
        for (int y = 0, to = 0; y < picture.getHeight(); y++) {
            if (isOpaqueInts) {
                picture.getRaster().getDataElements(0, y, width, 1, row);
            } else {
                picture.getRGB(0, y, width, 1, row, 0, width);
            }
            for (int argb : row) {
                int alpha = isOpaqueInts ? 255 : argb >>> 24;
                for (int shift = 16; shift >= 0; shift -= 8) {
                    rgb[to++] = blend((argb >> shift) & 0xff, alpha, (background >> shift) & 0xff);
                }
            }
        }
        return new Image(width, picture.getHeight(), rgb);
    }

    /**
     * Flattens bands of grey or RGB, then perhaps alpha, whose samples run from 0 to {@code max}.
     *
     * @param clearColour the samples of a pixel that counts as transparent, or none
     */
    static Image flatten(Raster raster, int max, int[] clearColour, int background) {
        int width = raster.getWidth();
        int bands = raster.getNumBands();
        int channelStep = bands < 3 ? 0 : 1;
        boolean hasAlpha = bands % 2 == 0;
        int[] scaled = new int[max + 1];
        Arrays.setAll(scaled, sample -> (sample * 255 + max / 2) / max);
        byte[] rgb = new byte[Image.checkedLength(width, raster.getHeight())];
        int[] row = new int[width * bands];
        for (int y = 0, to = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int at = 0; at < row.length; at += bands, to += 3) {
                int alpha = hasAlpha ? scaled[row[at + bands - 1]] : 255;
                if (clearColour.length == bands && Arrays.equals(row, at, at + bands, clearColour, 0, bands)) {
                    alpha = 0;
                }
                rgb[to] = blend(scaled[row[at]], alpha, (background >> 16) & 0xff);
                rgb[to + 1] = blend(scaled[row[at + channelStep]], alpha, (background >> 8) & 0xff);
                rgb[to + 2] = blend(scaled[row[at + 2 * channelStep]], alpha, background & 0xff);
            }
        }
        return new Image(width, raster.getHeight(), rgb);
    }

    private static byte blend(int value, int alpha, int background) {
        return (byte) (alpha == 255 ? value : (value * alpha + background * (255 - alpha) + 127) / 255);
    }
}
