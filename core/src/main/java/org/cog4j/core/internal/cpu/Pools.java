package org.cog4j.core.internal.cpu;

import java.util.Arrays;
import org.cog4j.core.backend.Pooling;
import org.cog4j.core.backend.Reduction;
import org.cog4j.core.backend.Window;

/** Pooling and its gradient. */
final class Pools {
    private static final Scratch<float[]> DOWN = Scratch.ofFloats();
    private static final Scratch<float[]> ACROSS = Scratch.ofFloats();
    private static final Scratch<float[]> NEXT = Scratch.ofFloats();

    private Pools() {}

    /** Folds whole rows, first down and then across, because long runs are vectorised. */
    static void forward(Pooling pooling, Window window, float[] x, float[] y) {
        Reduction reduction = pooling == Pooling.MAX ? Reduction.MAX : Reduction.SUM;
        float nothing = pooling == Pooling.MAX ? Float.NEGATIVE_INFINITY : 0;
        int channels = window.channels();
        int rowLength = window.width() * channels;
        int outputLength = window.outputWidth() * channels;
        Ranges.forEach(window.batch() * window.outputHeight(), (long) rowLength * window.size(), (from, to) -> {
            float[] down = DOWN.atLeast(rowLength);
            float[] across = ACROSS.atLeast(outputLength);
            float[] next = NEXT.atLeast(Math.max(rowLength, outputLength));
            for (int row = from; row < to; row++) {
                int image = row / window.outputHeight() * window.height() * rowLength;
                int top = row % window.outputHeight() * window.stride() - window.padding();
                System.arraycopy(x, image + Math.max(0, top) * rowLength, down, 0, rowLength);
                for (int i = Math.max(0, top) + 1; i < Math.min(window.height(), top + window.size()); i++) {
                    Folds.fold(reduction, x, image + i * rowLength, rowLength, down, next);
                }
                pickColumns(window, down, 0, nothing, across);
                for (int j = 1; j < window.size(); j++) {
                    pickColumns(window, down, j, nothing, next);
                    Folds.combine(reduction, across, next, outputLength);
                }
                if (pooling == Pooling.AVERAGE) {
                    Elements.affine(across, 1f / (window.size() * window.size()), 0, across, 0, outputLength);
                }
                System.arraycopy(across, 0, y, row * outputLength, outputLength);
            }
        });
    }

    static void backward(Pooling pooling, Window window, float[] x, float[] dy, float[] dx) {
        int imageSize = window.height() * window.width() * window.channels();
        int pixels = window.outputHeight() * window.outputWidth();
        Ranges.forEach(window.batch(), imageSize, (from, to) -> {
            int[] covered = new int[window.size() * window.size()];
            Arrays.fill(dx, from * imageSize, to * imageSize, 0);
            for (int pixel = from * pixels; pixel < to * pixels; pixel++) {
                int count = cover(window, pixel, covered);
                for (int channel = 0; channel < window.channels(); channel++) {
                    float gradient = dy[pixel * window.channels() + channel];
                    if (pooling == Pooling.MAX) {
                        dx[winner(x, covered, count, channel)] += gradient;
                    } else {
                        for (int i = 0; i < count; i++) {
                            dx[covered[i] + channel] += gradient / covered.length;
                        }
                    }
                }
            }
        });
    }

    /** Collects the given column of every window along a row. */
    private static void pickColumns(Window window, float[] row, int column, float nothing, float[] picked) {
        int channels = window.channels();
        for (int i = 0, count = window.outputWidth(); i < count; i++) {
            int source = i * window.stride() - window.padding() + column;
            if (source >= 0 && source < window.width()) {
                System.arraycopy(row, source * channels, picked, i * channels, channels);
            } else {
                Arrays.fill(picked, i * channels, (i + 1) * channels, nothing);
            }
        }
    }

    /** Lists the offsets of the input pixels under an output pixel, and returns their number. */
    private static int cover(Window window, int pixel, int[] offsets) {
        int row = pixel / window.outputWidth();
        int imageTop = row / window.outputHeight() * window.height();
        int top = row % window.outputHeight() * window.stride() - window.padding();
        int left = pixel % window.outputWidth() * window.stride() - window.padding();
        int count = 0;
        for (int i = Math.max(0, top); i < Math.min(window.height(), top + window.size()); i++) {
            for (int j = Math.max(0, left); j < Math.min(window.width(), left + window.size()); j++) {
                offsets[count++] = ((imageTop + i) * window.width() + j) * window.channels();
            }
        }
        return count;
    }

    private static int winner(float[] x, int[] offsets, int count, int channel) {
        int best = offsets[0] + channel;
        for (int i = 1; i < count; i++) {
            best = x[offsets[i] + channel] > x[best] ? offsets[i] + channel : best;
        }
        return best;
    }
}
