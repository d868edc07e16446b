package org.cog4j.core.layout;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.cog4j.core.format.Npy;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** How far from the camera the surface in each pixel lies, measured along that pixel's ray. Immutable. */
public final class DepthMap {
    private final int width;
    private final int height;
    private final float[] depths;

    private DepthMap(int width, int height, float[] depths) {
        this.width = width;
        this.height = height;
        this.depths = depths;
    }

    /** Copies positive, finite depths, given row by row from the top left. */
    public static DepthMap of(int width, int height, float[] depths) {
        Pixels.requireOneEach(width, height, depths.length);
        for (float depth : depths) {
            if (!(depth > 0 && Float.isFinite(depth))) {
                throw new InvalidInputException("a depth must be positive and finite, not " + depth);
            }
        }
        return new DepthMap(width, height, depths.clone());
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public float depth(int x, int y) {
        return depths[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    /** Stretches it to a new size, each pixel taking the nearest one's depth, so that edges stay sharp. */
    public DepthMap resize(int newWidth, int newHeight) {
        IntUnaryOperator nearest = Pixels.nearest(width, height, newWidth, newHeight);
        float[] stretched = new float[newWidth * newHeight];
        for (int pixel = 0; pixel < stretched.length; pixel++) {
            stretched[pixel] = depths[nearest.applyAsInt(pixel)];
        }
        return new DepthMap(newWidth, newHeight, stretched);
    }

    /** Returns every pixel's depth, row by row. */
    public float[] toArray() {
        return depths.clone();
    }

    /** Returns an array of {@code float32}, with shape [height, width]. */
    public Npy toNpy() {
        return Npy.of(depths, height, width);
    }

    /** Saves {@link #toNpy}, whole or not at all, under a name that ends in {@code .npy}. */
    public void write(Path file) {
        toNpy().write(file);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DepthMap that && width == that.width && Arrays.equals(depths, that.depths);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(depths);
    }

    @Override
    public String toString() {
        return "Depth map of " + width + " × " + height + " pixels";
    }
}
