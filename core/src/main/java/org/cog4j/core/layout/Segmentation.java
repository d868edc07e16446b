package org.cog4j.core.layout;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.cog4j.core.format.Npy;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** The segment to which each pixel belongs. Where the background is known, it is segment 0. Immutable. */
public final class Segmentation {
    public static final int BACKGROUND = 0;

    /** Segments are numbered below this. */
    public static final int MAX_SEGMENTS = 256;

    private final int width;
    private final int height;
    private final int[] segments;

    private Segmentation(int width, int height, int[] segments) {
        this.width = width;
        this.height = height;
        this.segments = segments;
    }

    /** Copies each pixel's segment, given row by row from the top left. */
    public static Segmentation of(int width, int height, int[] segments) {
        Pixels.requireOneEach(width, height, segments.length);
        for (int segment : segments) {
            if (segment < 0 || segment >= MAX_SEGMENTS) {
                throw new InvalidInputException(
                        "segments are numbered from 0 to " + (MAX_SEGMENTS - 1) + ", not " + segment);
            }
        }
        return new Segmentation(width, height, segments.clone());
    }

    /** Gives each pixel to the segment that scores highest there, the first on a tie. Scores are [segments, height, width]. */
    public static Segmentation ofHighest(int width, int height, float[] scores) {
        if (Math.min(width, height) < 1 || scores.length == 0 || scores.length % ((long) width * height) != 0) {
            throw new InvalidInputException(
                    scores.length + " scores are not whole maps of " + width + " × " + height + " pixels");
        }
        int[] best = new int[width * height];
        for (int at = best.length; at < scores.length; at++) {
            int pixel = at % best.length;
            if (scores[at] > scores[best[pixel] * best.length + pixel]) {
                best[pixel] = at / best.length;
            }
        }
        return of(width, height, best);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int segment(int x, int y) {
        return segments[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    /** Counts a segment's pixels. */
    public int area(int segment) {
        return (int) Arrays.stream(segments).filter(each -> each == segment).count();
    }

    /** Stretches it to a new size, each pixel taking the nearest one's segment. */
    public Segmentation resize(int newWidth, int newHeight) {
        IntUnaryOperator nearest = Pixels.nearest(width, height, newWidth, newHeight);
        int[] stretched = new int[newWidth * newHeight];
        Arrays.setAll(stretched, pixel -> segments[nearest.applyAsInt(pixel)]);
        return new Segmentation(newWidth, newHeight, stretched);
    }

    /** Returns every pixel's segment, row by row. */
    public int[] toArray() {
        return segments.clone();
    }

    /** Returns an array of {@code int32}, with shape [height, width]. */
    public Npy toNpy() {
        return Npy.of(segments, height, width);
    }

    /** Saves {@link #toNpy}, whole or not at all, under a name that ends in {@code .npy}. */
    public void write(Path file) {
        toNpy().write(file);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Segmentation that && width == that.width && Arrays.equals(segments, that.segments);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(segments);
    }

    @Override
    public String toString() {
        return "Segmentation of " + width + " × " + height + " pixels";
    }
}
