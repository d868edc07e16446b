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

    static void binary(Binary function, Walk a, Walk b, float[] y) {
        Ranges.forEach(y.length, 2, (from, to) -> {
            if (a.isWholeArray() && b.isWholeArray()) {
                Elements.binary(function, a.values(), b.values(), y, from, to);
                return;
            }
            float[] left = LEFT.atLeast(RUN);
            float[] right = RIGHT.atLeast(RUN);
            for (int start = from, end; start < to; start = end) {
                end = start + Math.min(RUN, to - start);
                a.gather(start, end, left, 0);
                b.gather(start, end, right, 0);
                Elements.binary(function, left, right, left, 0, end - start);
                System.arraycopy(left, 0, y, start, end - start);
            }
        });
    }
}
