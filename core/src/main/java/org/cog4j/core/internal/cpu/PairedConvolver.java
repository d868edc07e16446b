package org.cog4j.core.internal.cpu;

import java.util.Objects;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.Window;
import org.jspecify.annotations.Nullable;

/**
 * A 3 × 3 convolution whose eight filters would fill only half a wide vector. Two neighbouring pixels lie in memory as one
 * with twice the channels does, so it is the same as a convolution of such pairs, by weights of which half are zero.
 */
final class PairedConvolver implements Convolver {
    private static final int FILTERS = 8;

    private final int channels;
    private final int size;
    private final Convolver ofPairs;

    PairedConvolver(Kernels kernels, Window window, boolean backward) {
        channels = window.channels();
        size = 9 * 2 * channels * 2 * FILTERS;
        Window pairs = new Window(window.batch(), window.height(), window.width() / 2, 2 * channels, 3, 1, 1);
        ofPairs = Convolver.cheapest(kernels, pairs, 2 * FILTERS, backward);
    }

    static boolean suits(Window window, int filters) {
        return filters == FILTERS
                && window.size() == 3
                && window.stride() == 1
                && window.padding() == 1
                && window.width() % 2 == 0;
    }

    @Override
    public double cost(boolean backward) {
        return ofPairs.cost(backward);
    }

    @Override
    public int pixelsTogether() {
        return 2;
    }

    @Override
    public void forward(float[] x, Buffer weights, float[] y, Ranges.Work completed) {
        ofPairs.forward(x, paired(weights), y, completed);
    }

    @Override
    public void backward(
            float @Nullable [] x, Buffer weights, float[] dy, float @Nullable [] dx, float @Nullable [] dw) {
        float[] ofBoth = dw == null ? null : new float[size];
        ofPairs.backward(x, paired(weights), dy, dx, ofBoth);
        if (dw != null) {
            for (int row = 0; row < 9 * channels; row++) {
                System.arraycopy(Objects.requireNonNull(ofBoth), place(row, 0), dw, row * FILTERS, FILTERS);
                for (int filter = 0, right = place(row, 1); filter < FILTERS; filter++) {
                    dw[row * FILTERS + filter] += ofBoth[right + filter];
                }
            }
        }
    }

    private Buffer paired(Buffer weights) {
        float[] values = CpuBuffer.reading(weights);
        CpuBuffer paired = new CpuBuffer(size);
        float[] both = CpuBuffer.writing(paired);
        for (int row = 0; row < 9 * channels; row++) {
            System.arraycopy(values, row * FILTERS, both, place(row, 0), FILTERS);
            System.arraycopy(values, row * FILTERS, both, place(row, 1), FILTERS);
        }
        return paired;
    }

    /** Returns where a tap's weights for one channel lie among the pairs', as they serve the left (0) or right (1) pixel. */
    private int place(int row, int side) {
        int tap = row / channels;
        // Counted in pixels from the start of the pair to the left.
        int source = 1 + side + tap % 3;
        int channel = (tap / 3 * 6 + source) * channels + row % channels;
        return (2 * channel + side) * FILTERS;
    }
}
