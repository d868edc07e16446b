package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Reduction;

/** Sums and maxima of [outer, length, inner] over the middle axis, in an order fixed by the shape. */
final class Folds {
    private static final int RUN = 1024;

    /** Longer axes are folded in parts, which shares out the work and keeps rounding errors small. */
    private static final int RUNS_PER_PART = 64;

    private static final Scratch<float[]> TOTALS = Scratch.ofFloats();
    private static final Scratch<float[]> NEXT = Scratch.ofFloats();

    private Folds() {}

    static void reduce(Reduction reduction, float[] x, int outer, int length, int inner, float[] y) {
        int partLength = RUNS_PER_PART * Math.max(1, RUN / inner);
        int parts = Ranges.ceilDiv(length, partLength);
        float[] partial = parts == 1 ? y : new float[outer * parts * inner];
        Ranges.forEach(outer * parts, (long) inner * Math.min(length, partLength), (from, to) -> {
            float[] totals = TOTALS.atLeast(Math.max(RUN, inner));
            float[] next = NEXT.atLeast(Math.max(RUN, inner));
            for (int i = from; i < to; i++) {
                int first = i % parts * partLength;
                int rows = Math.min(partLength, length - first);
                foldRows(reduction, x, (i / parts * length + first) * inner, rows, inner, totals, next);
                System.arraycopy(totals, 0, partial, i * inner, inner);
            }
        });
        if (parts > 1) {
            reduce(reduction, partial, outer, parts, inner, y);
        }
    }

    /** Folds short rows many at a time, side by side, and then folds those results by halves. */
    private static void foldRows(
            Reduction reduction, float[] x, int offset, int rows, int inner, float[] totals, float[] next) {
        int together = Math.min(rows, Math.max(1, RUN / inner));
        System.arraycopy(x, offset, totals, 0, together * inner);
        for (int row = together; row < rows; row += together) {
            fold(reduction, x, offset + row * inner, Math.min(together, rows - row) * inner, totals, next);
        }
        for (int left = together; left > 1; left -= left / 2) {
            fold(reduction, totals, (left - left / 2) * inner, left / 2 * inner, totals, next);
        }
    }

    /** Folds {@code count} values of x into the start of {@code totals}, by way of {@code next}. */
    static void fold(Reduction reduction, float[] x, int offset, int count, float[] totals, float[] next) {
        System.arraycopy(x, offset, next, 0, count);
        combine(reduction, totals, next, count);
    }

    static void combine(Reduction reduction, float[] totals, float[] next, int count) {
        switch (reduction) {
            case SUM -> Elements.add(totals, next, totals, 0, count);
            case MAX -> Elements.max(totals, next, totals, 0, count);
        }
    }
}
