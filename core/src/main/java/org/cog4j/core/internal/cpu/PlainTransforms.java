package org.cog4j.core.internal.cpu;

import java.util.Arrays;
import org.cog4j.core.internal.cpu.Tiles.Place;

/** Applies any transform. It lays many tiles side by side, an array for each element, so that the JIT vectorises. */
final class PlainTransforms {
    private static final int RUN = 1024;
    private static final Scratch<float[][]> ELEMENTS = new Scratch<>(count -> new float[count][RUN]);

    private final Transform transform;
    private final Tiles source;
    private final Tiles target;
    private final boolean add;
    private final float[][] arrays;
    private final float[] line;
    private final float[] earlier;

    private PlainTransforms(Transform transform, Tiles source, Tiles target, boolean add) {
        this.transform = transform;
        this.source = source;
        this.target = target;
        this.add = add;
        int halfway = transform.inputs * transform.outputs;
        arrays = ELEMENTS.atLeast(halfway + transform.inputs + 2);
        line = arrays[halfway + transform.inputs];
        earlier = arrays[halfway + transform.inputs + 1];
    }

    static void apply(Transform transform, Tiles source, Tiles target, int tiles, int channels, boolean add) {
        PlainTransforms work = new PlainTransforms(transform, source, target, add);
        int together = Math.max(1, RUN / channels);
        for (int first = 0; first < tiles; first += together) {
            Place[] from = places(source, first, Math.min(together, tiles - first));
            Place[] to = places(target, first, from.length);
            for (int channel = 0; channel < channels; channel += RUN) {
                work.run(from, to, channel, Math.min(RUN, channels - channel));
            }
        }
    }

    private void run(Place[] from, Place[] to, int channel, int width) {
        int inputs = transform.inputs;
        int column = inputs * transform.outputs;
        int length = from.length * width;
        for (int j = 0; j < inputs; j++) {
            for (int i = 0; i < inputs; i++) {
                gather(source, from, i, j, channel, width, arrays[column + i]);
            }
            for (int i = 0; i < transform.outputs; i++) {
                combine(i, column, arrays[i * inputs + j], length);
            }
        }
        for (int i = 0; i < transform.outputs; i++) {
            for (int j = 0; j < transform.outputs; j++) {
                combine(j, i * inputs, line, length);
                if (add) {
                    // Tiles overlap, but never in the same element of each.
                    gather(target, to, i, j, channel, width, earlier);
                    Elements.add(line, earlier, line, 0, length);
                }
                scatter(to, i, j, channel, width);
            }
        }
    }

    /** Computes one output from the arrays that start at {@code first}. */
    private void combine(int output, int first, float[] y, int length) {
        int[] sources = transform.sources[output];
        float[] f = transform.factors[output];
        int term = sources.length % 2 == 1 ? 1 : Math.min(2, sources.length);
        switch (term) {
            case 0 -> Arrays.fill(y, 0, length, 0);
            case 1 -> Elements.affine(arrays[first + sources[0]], f[0], 0, y, 0, length);
            default -> setTwo(y, f[0], arrays[first + sources[0]], f[1], arrays[first + sources[1]], length);
        }
        for (; term < sources.length; term += 2) {
            addTwo(y, f[term], arrays[first + sources[term]], f[term + 1], arrays[first + sources[term + 1]], length);
        }
    }

    private static void setTwo(float[] y, float a, float[] u, float b, float[] v, int length) {
        for (int i = 0; i < length; i++) {
            y[i] = a * u[i] + b * v[i];
        }
    }

    private static void addTwo(float[] y, float a, float[] u, float b, float[] v, int length) {
        for (int i = 0; i < length; i++) {
            y[i] += a * u[i] + b * v[i];
        }
    }

    private static void gather(Tiles tiles, Place[] places, int row, int column, int channel, int width, float[] run) {
        for (int t = 0; t < places.length; t++) {
            if (holds(places[t], row, column)) {
                System.arraycopy(tiles.values(), tiles.at(places[t], row, column) + channel, run, t * width, width);
            } else {
                Arrays.fill(run, t * width, (t + 1) * width, 0);
            }
        }
    }

    private void scatter(Place[] places, int row, int column, int channel, int width) {
        for (int t = 0; t < places.length; t++) {
            if (holds(places[t], row, column)) {
                System.arraycopy(line, t * width, target.values(), target.at(places[t], row, column) + channel, width);
            }
        }
    }

    private static boolean holds(Place place, int row, int column) {
        return row >= place.firstRow()
                && row < place.endRow()
                && column >= place.firstColumn()
                && column < place.endColumn();
    }

    private static Place[] places(Tiles tiles, int first, int count) {
        Place[] places = new Place[count];
        Arrays.setAll(places, i -> tiles.places().apply(first + i));
        return places;
    }
}
