package org.cog4j.core.backend;

/** A square window of side {@code size} sliding over images of shape [batch, height, width, channels]. */
public record Window(int batch, int height, int width, int channels, int size, int stride, int padding) {
    public Window {
        if (size < 1 || stride < 1 || padding < 0 || size > Math.min(height, width) + 2 * padding) {
            throw new IllegalArgumentException("a window of size " + size + ", stride " + stride + " and padding "
                    + padding + " does not fit images of " + height + " × " + width);
        }
    }

    public int outputHeight() {
        return (height + 2 * padding - size) / stride + 1;
    }

    public int outputWidth() {
        return (width + 2 * padding - size) / stride + 1;
    }
}
