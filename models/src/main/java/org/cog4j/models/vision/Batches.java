package org.cog4j.models.vision;

import org.cog4j.core.image.Images;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.work.Parallel;

/** Makes, resizes and normalises images on all cores. One batch is made at a time. */
final class Batches {
    private final Preprocessing preprocessing;
    private final Images images;
    private float[] pixels = {};

    Batches(Preprocessing preprocessing, Images images) {
        this.preprocessing = preprocessing;
        this.images = images;
    }

    /** Returns a tensor of shape [items, height, width, 3]. */
    Tensor of(int[] items) {
        int length = preprocessing.floatsPerImage();
        int total = Math.multiplyExact(items.length, length);
        pixels = pixels.length == total ? pixels : new float[total];
        Parallel.forEach(items.length, i -> preprocessing.apply(images.get(items[i]), pixels, i * length));
        return Tensor.of(pixels, items.length, preprocessing.height, preprocessing.width, 3);
    }
}
