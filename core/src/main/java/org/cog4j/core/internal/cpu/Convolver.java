package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.Window;
import org.jspecify.annotations.Nullable;

/** An algorithm for one convolution and its gradients. */
interface Convolver {
    /** Picks by the shape of one image, so that the batch cannot change an image's result. */
    static Convolver cheapest(Kernels kernels, Window window, int filters, boolean backward) {
        if (PairedConvolver.suits(window, filters)) {
            return new PairedConvolver(kernels, window, backward);
        }
        Convolver best = new DirectConvolver(kernels, window, filters);
        if (window.stride() == 1 && window.size() > 1) {
            for (int tile = 2; tile <= ToomCook.largestTile(window.size()); tile++) {
                Convolver candidate = new WinogradConvolver(kernels, window, filters, tile);
                best = candidate.cost(backward) < best.cost(backward) ? candidate : best;
            }
        }
        return best;
    }

    /** Estimates the time of one product for one image, in units of a multiplication within a matrix product. */
    double cost(boolean backward);

    /** Returns how many pixels count as one in the runs that {@link #forward} reports. */
    default int pixelsTogether() {
        return 1;
    }

    /** Reports each run of output pixels as soon as it is complete, while it is still in cache. */
    void forward(float[] x, Buffer weights, float[] y, Ranges.Work completed);

    void backward(float @Nullable [] x, Buffer weights, float[] dy, float @Nullable [] dx, float @Nullable [] dw);
}
