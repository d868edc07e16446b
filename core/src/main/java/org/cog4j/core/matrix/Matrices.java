package org.cog4j.core.matrix;

import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.internal.cpu.DoubleProducts;
import org.cog4j.core.internal.cpu.DoubleProducts.Operand;
import org.cog4j.core.work.Parallel;

/** Matrix products in double precision, on all cores. Results do not depend on the number of threads. */
public final class Matrices {
    /** With more rows on the left, it pays to copy the right operand into blocks. */
    private static final int THIN = 6;

    private Matrices() {}

    /**
     * Returns X·Xᵀ, the inner products of all pairs of rows. It is exactly symmetric, and equal rows give equal products.
     * It costs about rows² × columns / 2 multiplications, and no memory beyond the result.
     */
    public static double[][] gram(Rows x) {
        return DoubleProducts.gram(new Operand(x::copyRow, false), x.rows(), x.columns());
    }

    /** Returns Xᵀ·X, the inner products of all pairs of columns, like {@link #gram}. */
    public static double[][] columnGram(Rows x) {
        return DoubleProducts.gram(new Operand(x::copyRow, true), x.columns(), x.rows());
    }

    /** Returns A·B. */
    public static double[][] multiply(Rows a, Rows b) {
        requireEqual(a.columns(), b.rows());
        return DoubleProducts.multiply(
                new Operand(a::copyRow, false), new Operand(b::copyRow, false), a.rows(), a.columns(), b.columns());
    }

    /** Returns A·B, faster than from {@link Rows} where A has few rows. */
    public static double[][] multiply(double[][] a, double[][] b) {
        requireEqual(a[0].length, b.length);
        return a.length <= THIN ? ThinProducts.multiply(a, b) : multiply(Rows.of(a), Rows.of(b));
    }

    /** Returns Aᵀ·B, the inner product of each column of A with each column of B. */
    public static double[][] multiplyColumns(Rows a, Rows b) {
        requireEqual(a.rows(), b.rows());
        return DoubleProducts.multiply(
                new Operand(a::copyRow, true), new Operand(b::copyRow, false), a.columns(), a.rows(), b.columns());
    }

    /** Returns A·Bᵀ, the inner product of each row of A with each row of B. */
    public static double[][] multiplyByTranspose(Rows a, Rows b) {
        requireEqual(a.columns(), b.columns());
        return DoubleProducts.multiply(
                new Operand(a::copyRow, false), new Operand(b::copyRow, true), a.rows(), a.columns(), b.rows());
    }

    /** Returns A·Bᵀ, faster than from {@link Rows} where A has few rows. */
    public static double[][] multiplyByTranspose(double[][] a, double[][] b) {
        requireEqual(a[0].length, b[0].length);
        return a.length <= THIN ? ThinProducts.multiplyByTranspose(a, b) : multiplyByTranspose(Rows.of(a), Rows.of(b));
    }

    /**
     * Returns the upper triangle of Σ Aₜ·Bₜᵀ, for matrices that all have the same number of rows, with entry (i, j) at
     * {@code [i][j - i]}. It takes half the time and memory of the whole, and equal rows give equal products.
     */
    public static double[][] upperProduct(List<Rows> a, List<Rows> b) {
        requireEqual(a.size(), b.size());
        int size = a.get(0).rows();
        List<DoubleProducts.Term> terms = new ArrayList<>();
        for (int t = 0; t < a.size(); t++) {
            requireEqual(a.get(t).columns(), b.get(t).columns());
            requireEqual(size, a.get(t).rows());
            requireEqual(size, b.get(t).rows());
            Operand left = new Operand(a.get(t)::copyRow, false);
            Operand right = a.get(t).equals(b.get(t)) ? left : new Operand(b.get(t)::copyRow, false);
            terms.add(new DoubleProducts.Term(left, right.flipped(), a.get(t).columns()));
        }
        return DoubleProducts.upperTriangle(terms, size);
    }

    /** Copies these columns of a matrix into arrays. Neighbouring columns are read together. */
    public static double[][] selectColumns(Rows x, int[] columns) {
        double[][] copy = new double[x.rows()][columns.length];
        double[] run = new double[columns.length];
        for (int i = 0; i < copy.length; i++) {
            for (int from = 0, to = 1; from < columns.length; to++) {
                if (to == columns.length || columns[to] != columns[to - 1] + 1) {
                    x.copyRow(i, columns[from], to - from, run);
                    for (int k = from; k < to; k++) {
                        copy[i][k] = run[k - from];
                    }
                    from = to;
                }
            }
        }
        return copy;
    }

    /** Copies a matrix into arrays. */
    public static double[][] toArray(Rows x) {
        double[][] copy = new double[x.rows()][];
        ThinProducts.inParts(x.rows(), x.columns(), (part, from, to) -> {
            for (int i = from; i < to; i++) {
                copy[i] = new double[x.columns()];
                x.copyRow(i, 0, x.columns(), copy[i]);
            }
        });
        return copy;
    }

    /** Returns Xᵀ. */
    public static double[][] transpose(double[][] x) {
        double[][] flipped = new double[x[0].length][x.length];
        Parallel.forEach((x.length + 63) / 64, band -> {
            for (int j = 0; j < flipped.length; j++) {
                for (int i = 64 * band; i < Math.min(x.length, 64 * band + 64); i++) {
                    flipped[j][i] = x[i][j];
                }
            }
        });
        return flipped;
    }

    private static void requireEqual(int left, int right) {
        if (left != right) {
            throw new IllegalArgumentException("cannot multiply " + left + " values with " + right);
        }
    }
}
