package org.cog4j.core.image;

import static org.cog4j.core.image.Orientation.TRANSPOSED;
import static org.cog4j.core.internal.resize.BicubicWindow.FRACTION_BITS;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.cog4j.core.internal.resize.BicubicWindow;

/**
 * Resizes the rows of a picture and swaps its axes; done twice, that resizes it both ways.
 *
 * <p>A column is copied into an array of its own, a pixel to an int. A new column is then a weighted sum of whole
 * arrays that share one index, which is the only kind of loop that Java 17 compiles to vector instructions.
 */
final class Resampler {
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    /** The most rows done together: enough for long vector loops, yet few enough for the cache. */
    private static final int STRIP = 512;

    /** Columns are fetched this many at a time, since neighbours share a cache line. */
    private static final int GROUP = 4;

    private final byte[] source;
    private final int width;
    private final int height;

    /** The columns fetched last: column x is at {@code x % columns.length}. */
    private final int[][] columns;

    private final int[] red;
    private final int[] green;
    private final int[] blue;

    private Resampler(Image image, int widestWindow) {
        source = image.rgb();
        width = image.width();
        height = image.height();
        int strips = (height + STRIP - 1) / STRIP;
        int rows = (height + strips - 1) / strips;
        columns = new int[(widestWindow / GROUP + 2) * GROUP][rows];
        red = new int[rows];
        green = new int[rows];
        blue = new int[rows];
    }

    static Image resize(Image image, int width, int height) {
        // Each pass rounds to 8 bits, so their order shows in the result. This is Pillow 13's choice.
        boolean heightFirst = image.height() - height > Math.max(0, 2 * (image.width() - width));
        return heightFirst
                ? TRANSPOSED.upright(resizeWidthFirst(TRANSPOSED.upright(image), height, width))
                : resizeWidthFirst(image, width, height);
    }

    private static Image resizeWidthFirst(Image image, int across, int down) {
        return resizeRowsAndTranspose(resizeRowsAndTranspose(image, across), down);
    }

    private static Image resizeRowsAndTranspose(Image image, int newWidth) {
        BicubicWindow[] windows = BicubicWindow.all(image.width(), newWidth);
        int widest = 0;
        for (BicubicWindow window : windows) {
            widest = Math.max(widest, window.weights().length);
        }
        return new Resampler(image, widest).apply(windows);
    }

    private Image apply(BicubicWindow[] windows) {
        byte[] target = new byte[Image.checkedLength(height, windows.length)];
        for (int top = 0; top < height; top += red.length) {
            int rows = Math.min(red.length, height - top);
            int fetched = 0;
            for (int x = 0; x < windows.length; x++) {
                for (; fetched < windows[x].end(); fetched += GROUP) {
                    fetch(fetched, top, rows);
                }
                sum(windows[x]);
                pack(red, green, blue);
                store(red, rows, target, 3 * (x * height + top));
            }
        }
        return new Image(height, windows.length, target);
    }

    private int[] column(int x) {
        return columns[x % columns.length];
    }

    /** Fetches a group of columns. The top byte of each pixel is junk. */
    private void fetch(int x, int top, int rows) {
        int stride = 3 * width;
        int start = top * stride + 3 * x;
        if (x + GROUP <= width) {
            fetchGroup(source, start, stride, rows, column(x), column(x + 1), column(x + 2), column(x + 3));
            return;
        }
        for (int k = 0; x + k < width; k++) {
            int[] column = column(x + k);
            for (int y = 0, at = start + 3 * k; y < rows; y++, at += stride) {
                column[y] = (source[at] & 0xff) | ((source[at + 1] & 0xff) << 8) | (source[at + 2] << 16);
            }
        }
    }

    private static void fetchGroup(byte[] source, int start, int stride, int rows, int[] a, int[] b, int[] c, int[] d) {
        for (int y = 0, at = start; y < rows; y++, at += stride) {
            int first = (int) INT.get(source, at);
            int second = (int) INT.get(source, at + 4);
            int third = (int) INT.get(source, at + 8);
            a[y] = first;
            b[y] = (first >>> 24) | (second << 8);
            c[y] = (second >>> 16) | (third << 16);
            d[y] = third >>> 8;
        }
    }

    private void sum(BicubicWindow window) {
        int half = 1 << (FRACTION_BITS - 1);
        Arrays.fill(red, half);
        Arrays.fill(green, half);
        Arrays.fill(blue, half);
        int[] weights = window.weights();
        for (int k = 0; k < weights.length; k++) {
            add(column(window.first() + k), weights[k], red, green, blue);
        }
    }

    /** One column at a time: Java 17 does not vectorise a longer loop body, and resizing takes four times as long. */
    private static void add(int[] column, int weight, int[] red, int[] green, int[] blue) {
        for (int y = 0; y < red.length; y++) {
            int pixel = column[y];
            red[y] += (pixel & 0xff) * weight;
            green[y] += ((pixel >> 8) & 0xff) * weight;
            blue[y] += ((pixel >> 16) & 0xff) * weight;
        }
    }

    /** Leaves whole pixels in {@code red}. */
    private static void pack(int[] red, int[] green, int[] blue) {
        for (int y = 0; y < red.length; y++) {
            red[y] = toByte(red[y]) | (toByte(green[y]) << 8) | (toByte(blue[y]) << 16);
        }
    }

    /** Clamps to 0…255 by shifts, since Java 17 does not vectorise min and max here. */
    private static int toByte(int sum) {
        int value = (sum & ~(sum >> 31)) >> FRACTION_BITS;
        return (value | ((255 - value) >> 31)) & 0xff;
    }

    /** Writes four bytes for each pixel but the last; the next pixel overwrites the spare one. */
    private static void store(int[] pixels, int count, byte[] target, int start) {
        int last = count - 1;
        for (int y = 0; y < last; y++) {
            INT.set(target, start + 3 * y, pixels[y]);
        }
        for (int c = 0; c < 3; c++) {
            target[start + 3 * last + c] = (byte) (pixels[last] >> (8 * c));
        }
    }
}
