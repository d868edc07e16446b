package org.cog4j.core.train;

import java.util.List;
import java.util.function.IntFunction;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.work.Parallel;

/**
 * Turns images into tensors of shape [images, height, width, 3]. They are made, stretched to size and normalised on all
 * cores. A loader reuses its memory, so it serves one thread.
 */
public final class ImageLoader {
    private static final int DIGESTED = 256;

    private final int width;
    private final int height;
    private final float[] mean;
    private final float[] deviation;
    private float[] pixels = {};

    private ImageLoader(int width, int height, float[] mean, float[] deviation) {
        this.width = width;
        this.height = height;
        this.mean = mean;
        this.deviation = deviation;
    }

    /** Gives (brightness − mean) / deviation, for a brightness from 0 to 1. */
    public static ImageLoader of(int width, int height, float mean, float deviation) {
        return of(width, height, new float[] {mean, mean, mean}, new float[] {deviation, deviation, deviation});
    }

    /** Takes a mean and a deviation each for red, green and blue. */
    public static ImageLoader of(int width, int height, float[] mean, float[] deviation) {
        return new ImageLoader(width, height, mean.clone(), deviation.clone());
    }

    /** Loads the images with these numbers. Several threads call {@code images}. */
    public Tensor load(IntFunction<Image> images, int... items) {
        int length = 3 * width * height;
        int total = Math.multiplyExact(items.length, length);
        pixels = pixels.length == total ? pixels : new float[total];
        Parallel.forEach(
                items.length,
                i -> images.apply(items[i]).resize(width, height).copyTo(pixels, i * length, mean, deviation));
        return Tensor.of(pixels, items.length, height, width, 3);
    }

    /** Hashes all labels and up to 256 evenly spaced images, resized, so that a checkpoint can tell one set from another. */
    public String digest(Images images) {
        int count = Math.min(DIGESTED, images.size());
        List<Integer> hashes = Parallel.map(
                count,
                i -> images.get((int) ((long) i * images.size() / count))
                        .resize(width, height)
                        .hashCode());
        return Integer.toHexString(31 * images.labels().asList().hashCode() + hashes.hashCode());
    }
}
