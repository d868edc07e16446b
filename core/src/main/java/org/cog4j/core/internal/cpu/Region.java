package org.cog4j.core.internal.cpu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.backend.Window;

/**
 * Pixels of a result that are all computed with the same taps of a filter. The inside of an image is one region, and each
 * edge, where some taps fall on padding, another. Backwards, each phase of the stride has its own. Pixels are numbered
 * within an image, and pixel {@code targets[i]} is the sum over t of tap {@code taps[t]} times the source pixel {@code
 * sources[i] + reaches[t]}.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Region(int[] targets, int[] sources, int[] taps, int[] reaches) {
    private record Geometry(int height, int width, int size, int stride, int padding, boolean backward) {}

    /** The same along one axis, with the positions that share a list of taps. */
    private record Band(List<Integer> targets, List<Integer> sources, List<Integer> taps, List<Integer> reaches) {}

    /** Bounds the memory of the remembered regions to about 16 MB. */
    private static final long MOST_PIXELS = 2_000_000;

    private static final Map<Geometry, List<Region>> REMEMBERED = new HashMap<>();
    private static long rememberedPixels;

    /** Divides the output or, backwards, the input. */
    static synchronized List<Region> of(Window window, boolean backward) {
        Geometry geometry = new Geometry(
                window.height(), window.width(), window.size(), window.stride(), window.padding(), backward);
        if (!REMEMBERED.containsKey(geometry)) {
            long pixels = 1000L + (long) window.height() * window.width();
            rememberedPixels += pixels;
            if (rememberedPixels > MOST_PIXELS) {
                REMEMBERED.clear();
                rememberedPixels = pixels;
            }
        }
        return REMEMBERED.computeIfAbsent(geometry, key -> divide(window, backward));
    }

    private static List<Region> divide(Window window, boolean backward) {
        int targetWidth = backward ? window.width() : window.outputWidth();
        int sourceWidth = backward ? window.outputWidth() : window.width();
        List<Region> regions = new ArrayList<>();
        for (Band down : bands(window, window.height(), window.outputHeight(), backward)) {
            for (Band across : bands(window, window.width(), window.outputWidth(), backward)) {
                regions.add(new Region(
                        grid(down.targets, across.targets, targetWidth),
                        grid(down.sources, across.sources, sourceWidth),
                        grid(down.taps, across.taps, window.size()),
                        grid(down.reaches, across.reaches, sourceWidth)));
            }
        }
        return List.copyOf(regions);
    }

    private static List<Band> bands(Window window, int inputs, int outputs, boolean backward) {
        Map<List<Integer>, Band> byTaps = new LinkedHashMap<>();
        for (int target = 0; target < (backward ? inputs : outputs); target++) {
            List<Integer> taps = new ArrayList<>();
            List<Integer> sources = new ArrayList<>();
            for (int tap = 0; tap < window.size(); tap++) {
                int source =
                        backward ? outputOver(window, target, tap) : target * window.stride() - window.padding() + tap;
                if (source >= 0 && source < (backward ? outputs : inputs)) {
                    taps.add(tap);
                    sources.add(source);
                }
            }
            int first = sources.isEmpty() ? 0 : sources.get(0);
            List<Integer> reaches =
                    sources.stream().map(source -> source - first).toList();
            Band band =
                    byTaps.computeIfAbsent(taps, key -> new Band(new ArrayList<>(), new ArrayList<>(), taps, reaches));
            band.targets.add(target);
            band.sources.add(first);
        }
        return List.copyOf(byTaps.values());
    }

    /** Returns the output position whose given tap lies on an input position, or −1. */
    private static int outputOver(Window window, int input, int tap) {
        int start = input + window.padding() - tap;
        return start % window.stride() == 0 ? start / window.stride() : -1;
    }

    private static int[] grid(List<Integer> rows, List<Integer> columns, int width) {
        return rows.stream()
                .flatMapToInt(row -> columns.stream().mapToInt(column -> row * width + column))
                .toArray();
    }
}
