package org.cog4j.core.internal.cpu;

import java.util.Arrays;
import org.cog4j.core.work.Parallel;

/** Matrix products in double precision. */
public final class DoubleProducts {
    /** Rows in a square block of the result; a multiple of every kernel's tile. */
    static final int SIDE = 192;

    /** Keeps a strip of the right operand in the first-level cache. */
    private static final int DEPTH = 96;

    /** With one block, the depth is summed in this many parts instead, so that threads have work. */
    private static final int PARTS = 16;

    private static final Scratch<double[][]> LEFT = new Scratch<>(count -> new double[count][DEPTH]);
    private static final Scratch<double[][]> RIGHT = new Scratch<>(count -> new double[count][SIDE]);
    private static final Scratch<double[][]> SUMS = new Scratch<>(count -> new double[count][SIDE]);

    private DoubleProducts() {}

    /** Copies part of a row to the start of an array. */
    public interface RowReader {
        void copyRow(int row, int from, int length, double[] target);
    }

    /** Returns X·Xᵀ. Every entry is summed in the same order, so equal rows give equal products. */
    public static double[][] gram(RowReader x, int rows, int depth) {
        return gram(KernelChoice.BEST, x, rows, depth);
    }

    static double[][] gram(Kernels kernels, RowReader x, int rows, int depth) {
        int parts = rows > SIDE ? 1 : Math.max(1, Math.min(PARTS, depth / (10 * DEPTH)));
        double[][][] partial = new double[parts][rows][rows];
        Parallel.forEach(parts, part -> {
            int start = Ranges.start(part, parts, depth);
            int length = Ranges.start(part + 1, parts, depth) - start;
            Blocking.forEach(1, rows, length, rows, new Blocking.Size(SIDE, DEPTH, SIDE), block -> {
                if (block.column() <= block.row()) {
                    addBlock(kernels, x, block, start, length, partial[part]);
                }
            });
        });
        double[][] products = partial[0];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j <= i; j++) {
                for (int part = 1; part < parts; part++) {
                    products[i][j] += partial[part][i][j];
                }
                products[j][i] = products[i][j];
            }
        }
        return products;
    }

    private static void addBlock(
            Kernels kernels, RowReader x, Blocking.Block block, int start, int depth, double[][] out) {
        double[][] left = LEFT.atLeast(SIDE);
        double[][] right = RIGHT.atLeast(DEPTH);
        double[][] sums = SUMS.atLeast(SIDE);
        for (int i = 0; i < block.rows() && block.level() == 0; i++) {
            Arrays.fill(sums[i], 0);
        }
        read(x, block.column(), block.columns(), start + block.level(), block.levels(), left);
        transpose(left, block.columns(), block.levels(), right);
        if (block.row() != block.column()) {
            read(x, block.row(), block.rows(), start + block.level(), block.levels(), left);
        }
        kernels.multiplyAdd(left, right, sums, block.rows(), block.levels(), block.columns());
        for (int i = 0; i < block.rows() && block.level() + block.levels() == depth; i++) {
            System.arraycopy(sums[i], 0, out[block.row() + i], block.column(), block.columns());
        }
    }

    private static void read(RowReader x, int firstRow, int rows, int from, int length, double[][] target) {
        for (int i = 0; i < rows; i++) {
            x.copyRow(firstRow + i, from, length, target[i]);
        }
    }

    private static void transpose(double[][] source, int rows, int columns, double[][] target) {
        for (int i = 0; i < rows; i += 4) {
            double[] row0 = source[i];
            double[] row1 = source[i + 1];
            double[] row2 = source[i + 2];
            double[] row3 = source[i + 3];
            for (int k = 0; k < columns; k++) {
                double[] column = target[k];
                column[i] = row0[k];
                column[i + 1] = row1[k];
                column[i + 2] = row2[k];
                column[i + 3] = row3[k];
            }
        }
    }
}
