package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Binary;

/** Copies and broadcasts, through short contiguous runs on which the loops of {@link Elements} are vectorised. */
final class Strided {
    private static final int RUN = 2048;
    private static final Scratch<float[]> LEFT = Scratch.ofFloats();
    private static final Scratch<float[]> RIGHT = Scratch.ofFloats();

    private Strided() {}

    static void copy(Walk source, Walk target, int size) {
        Ranges.forEach(size, 2, (from, to) -> {
            if (target.isWholeArray()) {
                source.gather(from, to, target.values(), from);
                return;
            }
            float[] run = LEFT.atLeast(RUN);
            for (int start = from, end; start < to; start = end) {
                end = start + Math.min(RUN, to - start);
                source.gather(start, end, run, 0);
                target.scatter(start, end, run, 0);
            }
        });
    }

    static void binary(Kernels kernels, Binary function, Walk a, Walk b, float[] y) {
        Ranges.forEach(y.length, 2, (from, to) -> {
            if (a.isWholeArray() && b.isWholeArray()) {
                Elements.binary(kernels, function, a.values(), b.values(), y, from, to);
                return;
            }
            for (int start = from, end; start < to; start = end) {
                end = start + Math.min(RUN, to - start);
                if (a.isWholeArray() || b.isWholeArray()) {
                    // The repeated operand is spread over the result's own place, where it shares the other's index.
                    (a.isWholeArray() ? b : a).gather(start, end, y, start);
                    float[] left = a.isWholeArray() ? a.values() : y;
                    Elements.binary(kernels, function, left, b.isWholeArray() ? b.values() : y, y, start, end);
                } else {
                    float[] left = LEFT.atLeast(RUN);
                    float[] right = RIGHT.atLeast(RUN);
                    a.gather(start, end, left, 0);
                    b.gather(start, end, right, 0);
                    Elements.binary(kernels, function, left, right, left, 0, end - start);
                    System.arraycopy(left, 0, y, start, end - start);
                }
            }
        });
    }
}
