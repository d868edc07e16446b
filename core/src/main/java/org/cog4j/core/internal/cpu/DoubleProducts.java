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
    private static final Scratch<double[][]> STORED = new Scratch<>(count -> new double[count][SIDE]);

    private DoubleProducts() {}

    /** Copies part of a row to the start of an array. */
    public interface RowReader {
        void copyRow(int row, int from, int length, double[] target);
    }

    /** One side of a product: a matrix as it is read, or its transpose. */
    public record Operand(RowReader reader, boolean transposed) {
        private Operand flipped() {
            return new Operand(reader, !transposed);
        }

        private void read(int row, int rows, int column, int columns, double[][] target) {
            if (transposed) {
                double[][] stored = STORED.atLeast(SIDE);
                flipped().read(/* row= */ column, /* rows= */ columns, /* column= */ row, /* columns= */ rows, stored);
                transpose(stored, /* rows= */ columns, /* columns= */ rows, target);
            } else {
                for (int i = 0; i < rows; i++) {
                    reader.copyRow(row + i, column, columns, target[i]);
                }
            }
        }
    }

    /** Returns X·Xᵀ. Every entry is summed in the same order, so equal rows give equal products. */
    public static double[][] gram(Operand x, int rows, int depth) {
        return gram(KernelChoice.BEST, x, rows, depth);
    }

    static double[][] gram(Kernels kernels, RowReader x, int rows, int depth) {
        return gram(kernels, new Operand(x, false), rows, depth);
    }

    private static double[][] gram(Kernels kernels, Operand x, int rows, int depth) {
        double[][] products = new Product(kernels, x, x.flipped(), true).compute(rows, depth, rows);
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < i; j++) {
                products[j][i] = products[i][j];
            }
        }
        return products;
    }

    /** Returns A·B. */
    public static double[][] multiply(Operand a, Operand b, int rows, int depth, int columns) {
        return new Product(KernelChoice.BEST, a, b, false).compute(rows, depth, columns);
    }

    /** Of a symmetric product, only the blocks up to the diagonal are computed. */
    private record Product(Kernels kernels, Operand a, Operand b, boolean symmetric) {
        double[][] compute(int rows, int depth, int columns) {
            int parts = Math.max(rows, columns) > SIDE ? 1 : Math.max(1, Math.min(PARTS, depth / (10 * DEPTH)));
            double[][][] partial = new double[parts][rows][columns];
            Parallel.forEach(parts, part -> {
                int start = Ranges.start(part, parts, depth);
                int length = Ranges.start(part + 1, parts, depth) - start;
                Blocking.forEach(1, rows, length, columns, new Blocking.Size(SIDE, DEPTH, SIDE), block -> {
                    if (!symmetric || block.column() <= block.row()) {
                        addBlock(block, start, length, partial[part]);
                    }
                });
            });
            for (int part = 1; part < parts; part++) {
                for (int i = 0; i < rows; i++) {
                    for (int j = 0; j < columns; j++) {
                        partial[0][i][j] += partial[part][i][j];
                    }
                }
            }
            return partial[0];
        }

        private void addBlock(Blocking.Block block, int start, int depth, double[][] out) {
            double[][] left = LEFT.atLeast(SIDE);
            double[][] right = RIGHT.atLeast(DEPTH);
            double[][] sums = SUMS.atLeast(SIDE);
            for (int i = 0; i < block.rows() && block.level() == 0; i++) {
                Arrays.fill(sums[i], 0);
            }
            int level = start + block.level();
            boolean mirrored = symmetric && block.row() == block.column();
            if (mirrored && a.transposed) {
                b.read(level, block.levels(), block.column(), block.columns(), right);
                transpose(right, block.levels(), block.columns(), left);
            } else if (mirrored) {
                a.read(block.row(), block.rows(), level, block.levels(), left);
                transpose(left, block.rows(), block.levels(), right);
            } else {
                a.read(block.row(), block.rows(), level, block.levels(), left);
                b.read(level, block.levels(), block.column(), block.columns(), right);
            }
            kernels.multiplyAdd(left, right, sums, block.rows(), block.levels(), block.columns());
            for (int i = 0; i < block.rows() && block.level() + block.levels() == depth; i++) {
                System.arraycopy(sums[i], 0, out[block.row() + i], block.column(), block.columns());
            }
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
