package org.cog4j.models.autoencoder;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;

/** Keeps the first images, resized, as far as they fit a budget. The others are made anew each time. */
final class ImageCache {
    private final Images images;
    private final int side;
    private final AtomicReferenceArray<Image> kept;

    ImageCache(Images images, Dimensions dimensions, long bytes) {
        this.images = images;
        side = dimensions.side();
        kept = new AtomicReferenceArray<>((int) Math.min(images.size(), bytes / dimensions.valuesPerImage()));
    }

    /** Returns half of the heap that is free now. */
    static long spareBytes() {
        Runtime runtime = Runtime.getRuntime();
        return (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) / 2;
    }

    Image get(int index) {
        boolean fits = index < kept.length();
        Image image = fits ? kept.get(index) : null;
        if (image == null) {
            image = images.get(index).resize(side, side);
            if (fits) {
                kept.set(index, image);
            }
        }
        return image;
    }
}
