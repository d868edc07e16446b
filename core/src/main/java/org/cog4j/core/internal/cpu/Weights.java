package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Buffer;
import org.cog4j.core.work.Parallel;

/** A convolution's weights as the forward or the backward product needs them: a [depth, columns] matrix for each tap. */
record Weights(Buffer buffer, int channels, int filters, boolean transposed) {
    private static final Scratch<float[]> TRANSPOSED = Scratch.ofFloats();

    int depth() {
        return transposed ? filters : channels;
    }

    int columns() {
        return transposed ? channels : filters;
    }

    /** Packs these weights, unless they have been packed in this form since they last changed. */
    float[] packed(Object form, int size, Packing packing) {
        record Key(Object form, int channels, int filters, boolean transposed) {}
        return ((CpuBuffer) buffer)
                .derived(new Key(form, channels, filters, transposed), size, target -> packing.pack(taps(), target));
    }

    interface Packing {
        void pack(float[] taps, float[] target);
    }

    private float[] taps() {
        float[] values = CpuBuffer.reading(buffer);
        if (!transposed) {
            return values;
        }
        float[] result = TRANSPOSED.atLeast(values.length);
        int perTap = channels * filters;
        Parallel.forEach(
                values.length / perTap,
                tap -> new Matrix(values, tap * perTap, Matrix.steps(filters, 1))
                        .gatherInto(
                                Matrix.steps(channels, filters),
                                new Matrix(result, tap * perTap, Matrix.steps(filters, channels))));
        return result;
    }
}
