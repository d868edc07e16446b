package org.cog4j.core.layout;

import java.util.function.IntUnaryOperator;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;

/** What maps of pixels share. */
final class Pixels {
    private Pixels() {}

    /** Returns for each pixel of a stretched map the one whose centre is nearest in the original. */
    static IntUnaryOperator nearest(int width, int height, int newWidth, int newHeight) {
        if (Math.min(newWidth, newHeight) < 1 || (long) newWidth * newHeight > Image.MAX_PIXELS) {
            throw new InvalidInputException("a map cannot have " + newWidth + " × " + newHeight + " pixels");
        }
        return pixel -> centre(pixel / newWidth, height, newHeight) * width + centre(pixel % newWidth, width, newWidth);
    }

    private static int centre(int position, int length, int newLength) {
        return (int) ((2L * position + 1) * length / (2L * newLength));
    }

    static void requireOneEach(int width, int height, int values) {
        if (Math.min(width, height) < 1 || (long) width * height != values) {
            throw new InvalidInputException(values + " values do not fill " + width + " × " + height + " pixels");
        }
    }
}
