package org.cog4j.core.tensor;

import org.cog4j.core.internal.resize.BicubicWindow;

/** Resizing as a matrix product along each side, from which its gradient follows. */
final class Resizing {
    private Resizing() {}

    static Tensor resize(Tensor images, int height, int width) {
        if (images.rank() != 4 || Math.min(height, width) < 1) {
            throw new IllegalArgumentException("cannot resize " + images + " to " + height + " × " + width
                    + "; images have shape [batch, height, width, channels]");
        }
        if (images.length(1) == height && images.length(2) == width) {
            return images;
        }
        Tensor rowsDone = alongLastAxis(images.permute(0, 3, 1, 2), width);
        return alongLastAxis(rowsDone.permute(0, 1, 3, 2), height).permute(0, 3, 2, 1);
    }

    private static Tensor alongLastAxis(Tensor x, int to) {
        int from = x.length(-1);
        float[] matrix = new float[Math.multiplyExact(from, to)];
        BicubicWindow[] windows = BicubicWindow.all(from, to);
        for (int i = 0; i < to; i++) {
            int[] weights = windows[i].weights();
            for (int k = 0; k < weights.length; k++) {
                matrix[(windows[i].first() + k) * to + i] =
                        Math.scalb((float) weights[k], -BicubicWindow.FRACTION_BITS);
            }
        }
        return x.matmul(Tensor.of(matrix, from, to).on(x.backend()));
    }
}
