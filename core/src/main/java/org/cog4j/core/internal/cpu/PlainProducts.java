package org.cog4j.core.internal.cpu;

import static org.cog4j.core.internal.cpu.Fma.fma;

import java.util.Arrays;

/**
 * The matrix product for the JIT's own vectoriser. On JDK 17 that takes only small loops over arrays that share an index,
 * and only long loops repay their start. So the longer side of the result is copied into lines, each an array of its own,
 * to which lines of one operand are added, scaled by single values of the other.
 */
final class PlainProducts {
    static final int LINE = 768;

    /** Below this many columns, it pays to transpose so that lines run down the rows. */
    static final int LONG_ROW = 192;

    private static final int SHORT_LINE = 100;

    /** The lines of an operand that are held at once, in the first-level cache: a multiple of three. */
    private static final int HELD = 12;

    private static final int MOST_SUMS = 258;
    private static final Scratch<float[][]> SUMS = new Scratch<>(count -> new float[count][LINE]);
    private static final Scratch<float[][]> TERMS = new Scratch<>(count -> new float[count][LINE]);

    private PlainProducts() {}

    static void multiply(Matrix a, int[] aColumns, Matrix b, Matrix c, int columns, boolean add) {
        int[] adjoining = Matrix.steps(columns, 1);
        Lines left = new Lines(a.values(), a.offset(), a.rows(), aColumns);
        Lines right = new Lines(b.values(), b.offset(), b.rows(), adjoining);
        Lines result = new Lines(c.values(), c.offset(), c.rows(), adjoining);
        if (columns >= LONG_ROW || a.rows().length < 2 * columns) {
            multiply(left, right, result, add);
        } else {
            multiply(right.transposed(), left.transposed(), result.transposed(), add);
        }
    }

    private static void multiply(Lines factors, Lines terms, Lines result, boolean add) {
        int depth = terms.count();
        int length = Ranges.ceilDiv(result.length(), Ranges.ceilDiv(result.length(), LINE));
        for (int first = 0; first < result.length(); first += length) {
            for (int line = 0; line < result.count(); line += MOST_SUMS) {
                multiplyBlock(
                        factors.part(line, MOST_SUMS, 0, depth),
                        terms.part(0, depth, first, length),
                        result.part(line, MOST_SUMS, first, length),
                        add);
            }
        }
    }

    private static void multiplyBlock(Lines factors, Lines terms, Lines result, boolean add) {
        int count = result.count();
        int length = result.length();
        float[][] sums = SUMS.atLeast(count + 2);
        float[][] held = TERMS.atLeast(HELD);
        for (int line = 0; line < count + 2; line++) {
            Arrays.fill(sums[line], 0, length, 0);
        }
        for (int level = 0; level < terms.count(); level += HELD) {
            int levels = Math.min(HELD, terms.count() - level);
            terms.read(level, levels, held);
            for (int k = levels; k % 3 != 0; k++) {
                Arrays.fill(held[k], 0, length, 0);
            }
            for (int line = 0; line < count; line += 3) {
                for (int k = 0; k < levels; k += 3) {
                    addThreeToThree(factors, line, level + k, held, k, sums, length);
                }
            }
        }
        for (int line = 0; add && line < count; line += HELD) {
            int lines = Math.min(HELD, count - line);
            result.read(line, lines, held);
            for (int i = 0; i < lines; i++) {
                Elements.add(sums[line + i], held[i], sums[line + i], 0, length);
            }
        }
        result.write(sums);
    }

    /** The largest loop that JDK 17 vectorises. */
    @SuppressWarnings("DuplicateBranches") // The JIT sizes each loop's vectors by the lengths that it has seen there.
    private static void addThreeToThree(
            Lines factors, int line, int level, float[][] terms, int term, float[][] sums, int length) {
        float[] u = terms[term];
        float[] v = terms[term + 1];
        float[] w = terms[term + 2];
        float[] x = sums[line];
        float[] y = sums[line + 1];
        float[] z = sums[line + 2];
        float xu = factors.get(line, level);
        float xv = factors.get(line, level + 1);
        float xw = factors.get(line, level + 2);
        float yu = factors.get(line + 1, level);
        float yv = factors.get(line + 1, level + 1);
        float yw = factors.get(line + 1, level + 2);
        float zu = factors.get(line + 2, level);
        float zv = factors.get(line + 2, level + 1);
        float zw = factors.get(line + 2, level + 2);
        if (length < SHORT_LINE) {
            for (int i = 0; i < length; i++) {
                float ui = u[i];
                float vi = v[i];
                float wi = w[i];
                x[i] = fma(xw, wi, fma(xv, vi, fma(xu, ui, x[i])));
                y[i] = fma(yw, wi, fma(yv, vi, fma(yu, ui, y[i])));
                z[i] = fma(zw, wi, fma(zv, vi, fma(zu, ui, z[i])));
            }
        } else {
            for (int i = 0; i < length; i++) {
                float ui = u[i];
                float vi = v[i];
                float wi = w[i];
                x[i] = fma(xw, wi, fma(xv, vi, fma(xu, ui, x[i])));
                y[i] = fma(yw, wi, fma(yv, vi, fma(yu, ui, y[i])));
                z[i] = fma(zw, wi, fma(zv, vi, fma(zu, ui, z[i])));
            }
        }
    }
}
