package org.cog4j.nd4j.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.backend.Window;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * The row indices that turn images into patches and back. They depend on the window alone, so they are made once. A tap
 * is one position of a window over one output pixel; the index after the last real row stands for a row of zeros.
 */
final class PatchTables {
    private static final int MOST_KEPT = 128;

    private record Key(Window window, boolean backward) {}

    /** A table that is dropped may still be in use on another thread, so it is left to the garbage collector. */
    private static final Map<Key, List<INDArray>> RECENT =
            Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
                @Override
                protected boolean removeEldestEntry(Map.Entry<Key, List<INDArray>> eldest) {
                    return size() > MOST_KEPT;
                }
            });

    private PatchTables() {}

    static int inputPixels(Window w) {
        return w.batch() * w.height() * w.width();
    }

    static int outputPixels(Window w) {
        return w.batch() * w.outputHeight() * w.outputWidth();
    }

    static int taps(Window w) {
        return Math.multiplyExact(outputPixels(w), w.size() * w.size());
    }

    /** Returns the input pixel under each tap. */
    static INDArray pixelOfTap(Window w) {
        return RECENT.computeIfAbsent(new Key(w, false), key -> List.of(upload(pixels(w))))
                .get(0);
    }

    /** Returns tables of which the n-th holds the n-th tap over each input pixel. */
    static List<INDArray> tapsOfPixel(Window w) {
        return RECENT.computeIfAbsent(new Key(w, true), key -> inverse(w));
    }

    private static int[] pixels(Window w) {
        int[] pixels = new int[taps(w)];
        int area = w.size() * w.size();
        Arrays.setAll(pixels, tap -> {
            int outputRow = tap / area / w.outputWidth();
            int y = outputRow % w.outputHeight() * w.stride() - w.padding() + tap % area / w.size();
            int x = tap / area % w.outputWidth() * w.stride() - w.padding() + tap % w.size();
            boolean inside = y >= 0 && y < w.height() && x >= 0 && x < w.width();
            return inside ? (outputRow / w.outputHeight() * w.height() + y) * w.width() + x : inputPixels(w);
        });
        return pixels;
    }

    private static List<INDArray> inverse(Window w) {
        int[] pixels = pixels(w);
        int[] seen = new int[inputPixels(w)];
        int overlap = (w.size() + w.stride() - 1) / w.stride();
        int[][] tables = new int[Math.min(overlap, w.outputHeight()) * Math.min(overlap, w.outputWidth())][seen.length];
        Arrays.stream(tables).forEach(table -> Arrays.fill(table, pixels.length));
        for (int tap = 0; tap < pixels.length; tap++) {
            int pixel = pixels[tap];
            if (pixel < seen.length) {
                tables[seen[pixel]++][pixel] = tap;
            }
        }
        return Arrays.stream(tables).map(PatchTables::upload).toList();
    }

    private static INDArray upload(int[] indices) {
        INDArray table = Host.blank(DataType.INT32, indices.length);
        Host.write(indices, table);
        return table;
    }
}
