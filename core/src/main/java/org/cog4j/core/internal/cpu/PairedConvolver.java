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
    public void forward(float[] x, Buffer weights, float[] y, Ranges.Work completed) {
        ofPairs.forward(x, paired(weights), y, (from, to) -> completed.run(2 * from, 2 * to));
    }

    @Override
    public void backward(
            float @Nullable [] x, Buffer weights, float[] dy, float @Nullable [] dx, float @Nullable [] dw) {
        float[] ofBoth = dw == null ? null : new float[size];
        ofPairs.backward(x, paired(weights), dy, dx, ofBoth);
        if (dw != null) {
            for (int i = 0; i < dw.length; i++) {
                dw[i] = Objects.requireNonNull(ofBoth)[place(i, 0)] + ofBoth[place(i, 1)];
            }
        }
    }

    private Buffer paired(Buffer weights) {
        float[] values = CpuBuffer.reading(weights);
        CpuBuffer paired = new CpuBuffer(size);
        float[] both = CpuBuffer.writing(paired);
        for (int i = 0; i < values.length; i++) {
            both[place(i, 0)] = values[i];
            both[place(i, 1)] = values[i];
        }
        return paired;
    }

    /** Returns where a weight lies among those of the pairs, as it serves the left (0) or right (1) pixel of the result. */
    private int place(int weight, int side) {
        int tap = weight / (channels * FILTERS);
        // Counted in pixels from the start of the pair to the left.
        int source = 1 + side + tap % 3;
        int channel = (tap / 3 * 6 + source) * channels + weight / FILTERS % channels;
        return (2 * channel + side) * FILTERS + weight % FILTERS;
    }
}
