package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Window;

/**
 * A way to turn a convolution into matrix products: at each of its positions, [tiles, depth] × [depth, filters]. Tiles
 * are numbered through the batch, and each method works on the block from {@code first} to {@code first + count}. What
 * is returned lasts until this thread next lowers that side.
 */
interface Lowering {
    /** Picks by the shape of one image, so that the batch cannot change an image's result. */
    static Lowering cheapest(Window window, int filters, Kernels kernels) {
        Lowering best = new Patches(window, filters);
        if (window.size() > window.stride()) {
            for (int tile = 2; tile <= ToomCook.largestTile(window.size(), window.stride()); tile++) {
                Lowering candidate = new Winograd(window, filters, tile, kernels);
                best = candidate.costPerImage() < best.costPerImage() ? candidate : best;
            }
        }
        return best;
    }

    /** Estimates the time, in units of one multiplication within a matrix product. */
    double costPerImage();

    int tilesPerImage();

    int depth();

    /** Maps the weights, seen as a square of [depth, filters] matrices, to one matrix for each position. */
    Transform weights();

    Transform weightGradient();

    default int positions() {
        return weights().outputs * weights().outputs;
    }

    Planes lowerInput(float[] x, int first, int count);

    /** Returns where the products belong, for {@link #raiseOutput}. */
    Planes blankOutput(float[] y, int first, int count);

    /** Completes these tiles of y, and reports each run of pixels as it is completed. */
    void raiseOutput(Planes products, float[] y, int first, int count, Ranges.Work completed);

    Planes lowerOutputGradient(float[] dy, int first, int count);

    /** Returns where the products belong, for {@link #addInputGradient}. */
    Planes blankInputGradient(int count);

    /** Adds what the tiles from {@code from} to {@code to} of a block contribute. Tiles of one image overlap. */
    void addInputGradient(Planes products, float[] dx, int first, int from, int to);
}
