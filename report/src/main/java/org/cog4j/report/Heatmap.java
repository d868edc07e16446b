package org.cog4j.report;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.cog4j.core.data.Rdm;

/** An RDM as a picture, coloured by percentile so that RDMs of any scale share one colour bar. */
final class Heatmap {
    private static final int MOST_PIXELS = 320;
    /** Nine evenly spaced colours of viridis. */
    private static final int[] STOPS = {
        0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725
    };

    private static final int SHADES = 64;
    /** The transparent index, through which the page's grey shows. */
    private static final int MISSING = SHADES;

    private static final IndexColorModel PALETTE = palette();

    private Heatmap() {}

    /** Returns how many conditions share a pixel's side. */
    static int blockSize(int conditions) {
        return (conditions + MOST_PIXELS - 1) / MOST_PIXELS;
    }

    static String cssGradient() {
        return Arrays.stream(STOPS)
                .mapToObj("#%06x"::formatted)
                .collect(Collectors.joining(",", "linear-gradient(to right,", ")"));
    }

    /** Returns the picture as a PNG in a data address. */
    static String dataUri(Rdm rdm) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(draw(rdm), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray());
    }

    private static BufferedImage draw(Rdm rdm) {
        int block = blockSize(rdm.size());
        int side = (rdm.size() + block - 1) / block;
        double[] cells = blockMeans(rdm, block, side);
        double[] sorted = Arrays.stream(cells)
                .filter(cell -> !Double.isNaN(cell))
                .sorted()
                .toArray();
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_BYTE_INDEXED, PALETTE);
        for (int row = 0; row < side; row++) {
            for (int column = row; column < side; column++) {
                double cell = cells[row * side + column];
                int shade = Double.isNaN(cell) ? (row == column ? 0 : MISSING) : shade(cell, sorted);
                image.getRaster().setSample(column, row, 0, shade);
                image.getRaster().setSample(row, column, 0, shade);
            }
        }
        return image;
    }

    /** Returns a square, row by row, with NaN below the diagonal and wherever a block has no pair. */
    private static double[] blockMeans(Rdm rdm, int block, int side) {
        double[] sums = new double[side * side];
        int[] counts = new int[sums.length];
        for (int i = 0, pair = 0; i < rdm.size(); i++) {
            for (int j = i + 1; j < rdm.size(); j++, pair++) {
                if (!Double.isNaN(rdm.pair(pair))) {
                    int cell = i / block * side + j / block;
                    sums[cell] += rdm.pair(pair);
                    counts[cell]++;
                }
            }
        }
        Arrays.setAll(sums, cell -> sums[cell] / counts[cell]);
        return sums;
    }

    /** Tied values take the middle of their percentiles. */
    private static int shade(double value, double[] sorted) {
        int twiceTheRank = countBelow(value, sorted) + countBelow(Math.nextUp(value), sorted);
        return twiceTheRank * SHADES / (2 * sorted.length);
    }

    private static int countBelow(double value, double[] sorted) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static IndexColorModel palette() {
        int[] colours = new int[SHADES + 1];
        for (int shade = 0; shade < SHADES; shade++) {
            double position = shade * (STOPS.length - 1.0) / (SHADES - 1);
            int stop = Math.min((int) position, STOPS.length - 2);
            for (int shift = 0; shift <= 16; shift += 8) {
                int from = (STOPS[stop] >> shift) & 0xff;
                int to = (STOPS[stop + 1] >> shift) & 0xff;
                colours[shade] |= (int) Math.round(from + (position - stop) * (to - from)) << shift;
            }
        }
        return new IndexColorModel(8, colours.length, colours, 0, false, MISSING, DataBuffer.TYPE_BYTE);
    }
}
