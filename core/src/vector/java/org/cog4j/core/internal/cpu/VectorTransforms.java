package org.cog4j.core.internal.cpu;

import java.util.Arrays;
import org.cog4j.core.internal.cpu.Tiles.Place;

/** Transforms tiles one at a time with a {@link Butterfly}: down the columns into a small array, then along the rows. */
final class VectorTransforms {
    private static final Scratch<float[]> HALFWAY = Scratch.ofFloats();
    private static final Scratch<float[]> EDGE = Scratch.ofFloats();

    private final Butterfly butterfly;
    private final int inputs;
    private final int outputs;
    private final int channels;
    private final int rowLength;
    private final float[] halfway;

    /** Stands in for the part of a tile that is cut by the image's edge. */
    private final float[] edge;

    VectorTransforms(Transform transform, Butterfly butterfly, int channels) {
        this.butterfly = butterfly;
        this.channels = channels;
        inputs = transform.inputs;
        outputs = transform.outputs;
        rowLength = inputs * channels;
        halfway = HALFWAY.atLeast(outputs * rowLength);
        edge = EDGE.atLeast(Math.max(inputs, outputs) * rowLength);
    }

    void apply(Tiles source, Tiles target, int tiles, boolean add) {
        for (int tile = 0; tile < tiles; tile++) {
            down(source, source.places().apply(tile));
            across(target, target.places().apply(tile), add);
        }
    }

    private void down(Tiles source, Place place) {
        int start = place.firstColumn() * channels;
        int end = place.endColumn() * channels;
        for (int row = 0; row < outputs && end - start < rowLength; row++) {
            Arrays.fill(halfway, row * rowLength, row * rowLength + start, 0);
            Arrays.fill(halfway, row * rowLength + end, (row + 1) * rowLength, 0);
        }
        // Columns that adjoin, as in an image, go as one run.
        int together = source.columnStep() == channels ? place.endColumn() - place.firstColumn() : 1;
        int length = together * channels;
        for (int column = place.firstColumn(); column < place.endColumn(); column += together) {
            float[] in = source.values();
            int from = source.at(place, 0, column);
            int step = source.rowStep();
            if (place.endRow() - place.firstRow() < inputs) {
                for (int row = 0; row < inputs; row++) {
                    if (row >= place.firstRow() && row < place.endRow()) {
                        System.arraycopy(in, from + row * step, edge, row * length, length);
                    } else {
                        Arrays.fill(edge, row * length, (row + 1) * length, 0);
                    }
                }
                in = edge;
                from = 0;
                step = length;
            }
            run(in, from, step, halfway, column * channels, rowLength, length);
        }
    }

    /** Only images are added to or cut by an edge, and their columns adjoin. */
    private void across(Tiles target, Place place, boolean add) {
        int length = (place.endColumn() - place.firstColumn()) * channels;
        for (int row = place.firstRow(); row < place.endRow() && length > 0; row++) {
            int to = target.at(place, row, place.firstColumn());
            if (!add && length == outputs * channels) {
                run(halfway, row * rowLength, channels, target.values(), to, target.columnStep(), channels);
                continue;
            }
            run(halfway, row * rowLength, channels, edge, 0, channels, channels);
            if (add) {
                VectorKernels.addTo(target.values(), to, edge, place.firstColumn() * channels, length);
            } else {
                System.arraycopy(edge, place.firstColumn() * channels, target.values(), to, length);
            }
        }
    }

    /** Covers a last part of a vector by going over some values again. */
    private void run(float[] in, int from, int inStep, float[] out, int to, int outStep, int length) {
        int rest = length % VectorKernels.LANES;
        butterfly.apply(in, from, inStep, out, to, outStep, length - rest);
        if (rest > 0) {
            int last = length - VectorKernels.LANES;
            butterfly.apply(in, from + last, inStep, out, to + last, outStep, VectorKernels.LANES);
        }
    }
}
