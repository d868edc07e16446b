package org.cog4j.core.internal.cpu;

import java.util.Arrays;

/** A matrix seen as lines, which may be its rows or its columns: value i of line j is at {@code lines[j] + along[i]}. */
final class Lines {
    private final float[] values;
    private final int offset;
    private final int[] lines;
    private final int[] along;
    private final boolean contiguous;

    Lines(float[] values, int offset, int[] lines, int[] along) {
        this.values = values;
        this.offset = offset;
        this.lines = lines;
        this.along = along;
        contiguous = along.length > 0 && Matrix.isRun(along);
    }

    int count() {
        return lines.length;
    }

    int length() {
        return along.length;
    }

    Lines transposed() {
        return new Lines(values, offset, along, lines);
    }

    Lines part(int firstLine, int mostLines, int first, int most) {
        return new Lines(values, offset, slice(lines, firstLine, mostLines), slice(along, first, most));
    }

    /** Returns a value, or 0 beyond the last line or its end. */
    float get(int line, int index) {
        return line < lines.length && index < along.length ? values[offset + lines[line] + along[index]] : 0;
    }

    /** Copies some lines, each into an array of its own. */
    void read(int firstLine, int count, float[][] target) {
        if (contiguous) {
            for (int i = 0; i < count; i++) {
                System.arraycopy(values, offset + lines[firstLine + i] + along[0], target[i], 0, along.length);
            }
        } else {
            for (int i = 0; i < count; i += 4) {
                moveFour(firstLine, i, count - 1, target, 0, along.length, true);
            }
        }
    }

    /** Sets every line from an array of its own. */
    void write(float[][] source) {
        if (contiguous) {
            for (int i = 0; i < lines.length; i++) {
                System.arraycopy(source[i], 0, values, offset + lines[i] + along[0], along.length);
            }
            return;
        }
        // In strips, so that the target's cache lines are filled before they are evicted.
        for (int from = 0; from < along.length; from += 64) {
            for (int i = 0; i < lines.length; i += 4) {
                moveFour(0, i, lines.length - 1, source, from, Math.min(along.length, from + 64), false);
            }
        }
    }

    /** Neighbouring lines mostly share cache lines, so they go together. Past the last, that one is moved again. */
    private void moveFour(int firstLine, int index, int last, float[][] arrays, int from, int to, boolean read) {
        float[] array0 = arrays[index];
        float[] array1 = arrays[Math.min(index + 1, last)];
        float[] array2 = arrays[Math.min(index + 2, last)];
        float[] array3 = arrays[Math.min(index + 3, last)];
        int start0 = offset + lines[firstLine + index];
        int start1 = offset + lines[firstLine + Math.min(index + 1, last)];
        int start2 = offset + lines[firstLine + Math.min(index + 2, last)];
        int start3 = offset + lines[firstLine + Math.min(index + 3, last)];
        if (read) {
            for (int i = from; i < to; i++) {
                int at = along[i];
                array0[i] = values[start0 + at];
                array1[i] = values[start1 + at];
                array2[i] = values[start2 + at];
                array3[i] = values[start3 + at];
            }
        } else {
            for (int i = from; i < to; i++) {
                int at = along[i];
                values[start0 + at] = array0[i];
                values[start1 + at] = array1[i];
                values[start2 + at] = array2[i];
                values[start3 + at] = array3[i];
            }
        }
    }

    private static int[] slice(int[] table, int first, int most) {
        return first == 0 && most >= table.length
                ? table
                : Arrays.copyOfRange(table, first, Math.min(table.length, first + most));
    }
}
