package org.cog4j.core.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * How a camera stored a picture, as the steps that set it upright: the stored columns and rows are each read
 * backwards or not, and then the axes are swapped or not.
 */
record Orientation(boolean columnsBackwards, boolean rowsBackwards, boolean swapAxes) {
    static final Orientation TRANSPOSED = new Orientation(false, false, true);
    private static final Orientation UPRIGHT = new Orientation(false, false, false);
    private static final int EXIF_TAG = 0x0112;
    private static final int EXIF_LONG = 4;

    /** The width of the strips in which a picture is turned, so that the stored rows being read stay in the cache. */
    private static final int STRIP = 64;

    /** Reads the tag from EXIF's first directory. As in viewers, a missing or senseless one means upright. */
    static Orientation fromExif(ByteBuffer exif) {
        if (exif.limit() < 8) {
            return UPRIGHT;
        }
        exif.order(exif.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = exif.getInt(4);
        int entries = directory >= 8 && directory <= exif.limit() - 2 ? exif.getChar(directory) : 0;
        for (int i = 0, at = directory + 2; i < entries && at + 12 <= exif.limit(); i++, at += 12) {
            if (exif.getChar(at) == EXIF_TAG) {
                return fromTag(exif.getChar(at + 2) == EXIF_LONG ? exif.getInt(at + 8) : exif.getChar(at + 8));
            }
        }
        return UPRIGHT;
    }

    private static Orientation fromTag(int tag) {
        return switch (tag) {
            case 2 -> new Orientation(true, false, false);
            case 3 -> new Orientation(true, true, false);
            case 4 -> new Orientation(false, true, false);
            case 5 -> TRANSPOSED;
            case 6 -> new Orientation(false, true, true);
            case 7 -> new Orientation(true, true, true);
            case 8 -> new Orientation(true, false, true);
            default -> UPRIGHT;
        };
    }

    Image upright(Image stored) {
        if (!columnsBackwards && !rowsBackwards && !swapAxes) {
            return stored;
        }
        int rowBytes = 3 * stored.width();
        int origin = (columnsBackwards ? rowBytes - 3 : 0) + (rowsBackwards ? (stored.height() - 1) * rowBytes : 0);
        int columnStep = columnsBackwards ? -3 : 3;
        int rowStep = rowsBackwards ? -rowBytes : rowBytes;
        return swapAxes
                ? copy(stored.rgb(), origin, rowStep, columnStep, stored.height(), stored.width())
                : copy(stored.rgb(), origin, columnStep, rowStep, stored.width(), stored.height());
    }

    private static Image copy(byte[] source, int origin, int xStep, int yStep, int width, int height) {
        byte[] rgb = new byte[source.length];
        int strip = Math.abs(xStep) == 3 ? width : STRIP;
        for (int left = 0; left < width; left += strip) {
            int right = Math.min(width, left + strip);
            for (int y = 0; y < height; y++) {
                for (int x = left; x < right; x++) {
                    int from = origin + x * xStep + y * yStep;
                    int to = 3 * (y * width + x);
                    rgb[to] = source[from];
                    rgb[to + 1] = source[from + 1];
                    rgb[to + 2] = source[from + 2];
                }
            }
        }
        return new Image(width, height, rgb);
    }
}
