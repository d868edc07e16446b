package org.cog4j.core.internal.cpu;

import java.util.Arrays;
import org.cog4j.core.backend.Window;

/** The direct way: each output pixel is a tile, and its patch of the input is a row of one matrix. */
final class Patches implements Lowering {
    private static final Transform IDENTITY = new Transform(new double[][] {{1}});
    private static final Scratch<float[]> ROWS = Scratch.ofFloats();
    private static final int COPY_COST = 8;

    private final Window window;
    private final int filters;

    Patches(Window window, int filters) {
        this.window = window;
        this.filters = filters;
    }

    @Override
    public double costPerImage() {
        return (double) tilesPerImage() * depth() * (filters + COPY_COST);
    }

    @Override
    public int tilesPerImage() {
        return window.outputHeight() * window.outputWidth();
    }

    @Override
    public int depth() {
        return window.size() * window.size() * window.channels();
    }

    @Override
    public Transform weights() {
        return IDENTITY;
    }

    @Override
    public Transform weightGradient() {
        return IDENTITY;
    }

    @Override
    public Planes lowerInput(float[] x, int first, int count) {
        if (window.size() == 1 && window.stride() == 1 && window.padding() == 0) {
            return Planes.ofPixels(x, first, depth());
        }
        Planes rows = blankInputGradient(count);
        Ranges.forEach(count, depth(), (from, to) -> exchange(x, rows.values(), first, from, to, false));
        return rows;
    }

    @Override
    public Planes blankOutput(float[] y, int first, int count) {
        return Planes.ofPixels(y, first, filters);
    }

    @Override
    public void raiseOutput(Planes products, float[] y, int first, int count, Ranges.Work completed) {
        Ranges.forEach(count, filters, (from, to) -> completed.run(first + from, first + to));
    }

    @Override
    public Planes lowerOutputGradient(float[] dy, int first, int count) {
        return Planes.ofPixels(dy, first, filters);
    }

    @Override
    public Planes blankInputGradient(int count) {
        return Planes.in(ROWS, 1, count, depth());
    }

    @Override
    public void addInputGradient(Planes products, float[] dx, int first, int from, int to) {
        exchange(dx, products.values(), first, from, to, true);
    }

    /** Copies patches of the images into rows or, backwards, adds rows into their patches. */
    private void exchange(float[] images, float[] rows, int first, int from, int to, boolean backwards) {
        int size = window.size();
        int channels = window.channels();
        int depth = depth();
        int outputWidth = window.outputWidth();
        int outputHeight = window.outputHeight();
        for (int tile = from; tile < to; tile++) {
            int outputRow = (first + tile) / outputWidth;
            int image = outputRow / outputHeight;
            int top = (outputRow - image * outputHeight) * window.stride() - window.padding();
            int left = (first + tile - outputRow * outputWidth) * window.stride() - window.padding();
            int firstColumn = Math.max(0, -left);
            int length = (Math.min(size, window.width() - left) - firstColumn) * channels;
            int firstRow = Math.max(0, -top);
            int endRow = length <= 0 ? 0 : Math.min(size, window.height() - top);
            if (!backwards && (endRow - firstRow) * length != depth) {
                Arrays.fill(rows, tile * depth, (tile + 1) * depth, 0);
            }
            for (int row = firstRow; row < endRow; row++) {
                int inImage = ((image * window.height() + top + row) * window.width() + left + firstColumn) * channels;
                int inRows = tile * depth + (row * size + firstColumn) * channels;
                if (backwards) {
                    for (int i = 0; i < length; i++) {
                        images[inImage + i] += rows[inRows + i];
                    }
                } else {
                    System.arraycopy(images, inImage, rows, inRows, length);
                }
            }
        }
    }
}
