package org.cog4j.models.autoencoder;

import java.util.function.IntFunction;
import org.cog4j.core.image.Image;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.ImageLoader;

/**
 * Images as the networks take and give them: standardised, with each square of 4 × 4 pixels as one place of 48 channels.
 * Every pixel is kept, yet no convolution has to run at full size or on three channels.
 */
final class Patches {
    static final int SIDE = 4;
    static final int CHANNELS = 3 * SIDE * SIDE;

    /** A patch's values are (brightness − MEAN) / DEVIATION, for a brightness from 0 to 1. */
    private static final float DEVIATION = 0.25f;

    private static final float MEAN = 0.5f;

    private final int side;
    final ImageLoader loader;

    /** Makes a loader, which reuses its memory and so serves one thread. */
    Patches(int side) {
        this.side = side;
        loader = ImageLoader.of(side, side, MEAN, DEVIATION);
    }

    /** Fetches images on all cores, and stretches them to size. */
    Tensor load(IntFunction<Image> images, int... items) {
        int count = items.length;
        return loader.load(images, items)
                .reshape(count, side / SIDE, SIDE, side / SIDE, 3 * SIDE)
                .permute(0, 1, 3, 2, 4)
                .reshape(count, side / SIDE, side / SIDE, CHANNELS);
    }

    /** Sums the squared differences of brightness. */
    static Tensor squaredError(Tensor a, Tensor b) {
        return a.minus(b).square().sum().times(DEVIATION * DEVIATION);
    }

    /** Returns brightnesses of shape [batch, side, side, 3]. */
    static Tensor toPixels(Tensor patches) {
        int batch = patches.length(0);
        int across = patches.length(1);
        return patches.reshape(batch, across, across, SIDE, 3 * SIDE)
                .permute(0, 1, 3, 2, 4)
                .reshape(batch, across * SIDE, across * SIDE, 3)
                .times(DEVIATION)
                .plus(MEAN);
    }

    /** Rounds one image's brightnesses to 8 bits, clipping them to 0 and 1. */
    static Image toImage(Tensor pixels) {
        float[] values = pixels.toArray();
        byte[] rgb = new byte[values.length];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) Math.max(0, Math.min(255, Math.round(255 * values[i])));
        }
        return Image.of(pixels.length(2), pixels.length(1), rgb);
    }
}
