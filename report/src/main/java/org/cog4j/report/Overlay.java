package org.cog4j.report;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layout.DepthMap;
import org.cog4j.core.layout.Segmentation;

/** Lays a heatmap or masks over an image, and draws depth. */
public final class Overlay {
    private static final double OPACITY = 0.6;

    private Overlay() {}

    /**
     * Tints the image, in grey, from purple at 0 to yellow at 1. The map is stretched over it bilinearly, as by PyTorch's
     * {@code interpolate}.
     *
     * @param map rows from the top, of values from 0 to 1
     */
    public static Image of(Image image, double[][] map) {
        if (map.length == 0
                || Arrays.stream(map).anyMatch(row -> row.length == 0 || row.length != map[0].length)
                || !Arrays.stream(map).flatMapToDouble(Arrays::stream).allMatch(value -> value >= 0 && value <= 1)) {
            throw new InvalidInputException("a heatmap needs rows of equal length, with values from 0 to 1");
        }
        BufferedImage ramp = RdmPixels.ramp();
        byte[] rgb = image.toBytes();
        for (int y = 0, at = 0; y < image.height(); y++) {
            double down = (y + 0.5) / image.height();
            double[] line = new double[map[0].length];
            Arrays.setAll(line, column -> between(row -> map[row][column], map.length, down));
            for (int x = 0; x < image.width(); x++, at += 3) {
                double level = between(column -> line[column], line.length, (x + 0.5) / image.width());
                tint(rgb, at, colourAt(ramp, level));
            }
        }
        return Image.of(image.width(), image.height(), rgb);
    }

    /** Tints each segment of the image, in grey, with a colour of its own. Segment 0 stays grey. */
    public static Image of(Image image, Segmentation masks) {
        int[] segments = masks.resize(image.width(), image.height()).toArray();
        byte[] rgb = image.toBytes();
        for (int pixel = 0; pixel < segments.length; pixel++) {
            int segment = segments[pixel];
            tint(
                    rgb,
                    3 * pixel,
                    segment == Segmentation.BACKGROUND
                            ? 0x181818
                            : Theme.colour(segment - 1).getRGB());
        }
        return Image.of(image.width(), image.height(), rgb);
    }

    /** Draws depth on a logarithmic scale, from yellow at {@code nearest} to purple at {@code farthest}. */
    public static Image of(DepthMap depth, double nearest, double farthest) {
        if (!(nearest > 0 && farthest > nearest)) {
            throw new InvalidInputException("depths must run from above 0 upwards, not " + nearest + " to " + farthest);
        }
        BufferedImage ramp = RdmPixels.ramp();
        BufferedImage picture = new BufferedImage(depth.width(), depth.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < depth.height(); y++) {
            for (int x = 0; x < depth.width(); x++) {
                double level = Math.log(farthest / depth.depth(x, y)) / Math.log(farthest / nearest);
                picture.setRGB(x, y, colourAt(ramp, Math.max(0, Math.min(1, level))));
            }
        }
        return Image.of(picture);
    }

    private static int colourAt(BufferedImage ramp, double level) {
        return ramp.getRGB(0, (int) Math.round((1 - level) * (ramp.getHeight() - 1)));
    }

    private static void tint(byte[] rgb, int at, int tint) {
        double grey = ((rgb[at] & 0xff) + (rgb[at + 1] & 0xff) + (rgb[at + 2] & 0xff)) / 3.0;
        for (int colour = 0; colour < 3; colour++) {
            int shade = (tint >> (16 - 8 * colour)) & 0xff;
            rgb[at + colour] = (byte) Math.round(OPACITY * shade + (1 - OPACITY) * grey);
        }
    }

    /** Interpolates between the centres of some cells, at a position from 0 to 1. */
    private static double between(IntToDoubleFunction cells, int count, double position) {
        double place = Math.max(0, position * count - 0.5);
        int before = (int) place;
        double low = cells.applyAsDouble(before);
        return low + (place - before) * (cells.applyAsDouble(Math.min(count - 1, before + 1)) - low);
    }
}
