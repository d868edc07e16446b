package org.cog4j.core.internal.cpu;

import java.util.List;

/** Matrix products in double precision. Every entry is summed in the same order, so equal rows give equal products. */
public final class DoubleProducts {
    /** Rows in a square block of the result; a multiple of every kernel's tile. */
    static final int SIDE = 192;

    private static final int BAND = 64;
    private static final Scratch<double[][]> STORED = new Scratch<>(count -> new double[count][SIDE]);

    private DoubleProducts() {}

    /** Copies part of a row to the start of an array. */
    public interface RowReader {
        void copyRow(int row, int from, int length, double[] target);
    }

    /** One side of a product: a matrix as it is read, or its transpose. */
    public record Operand(RowReader reader, boolean transposed) {
        public Operand flipped() {
            return new Operand(reader, !transposed);
        }

        void read(int row, int rows, int column, int columns, double[][] target) {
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

    /** One product A·B of a sum, where A has {@code depth} columns. */
    public record Term(Operand a, Operand b, int depth) {}

    /** Returns X·Xᵀ. */
    public static double[][] gram(Operand x, int rows, int depth) {
        return gram(KernelChoice.BEST, x, rows, depth);
    }

    static double[][] gram(Kernels kernels, RowReader x, int rows, int depth) {
        return gram(kernels, new Operand(x, false), rows, depth);
    }

    private static double[][] gram(Kernels kernels, Operand x, int rows, int depth) {
        double[][] products = new BlockedProduct(
                        kernels, List.of(new Term(x, x.flipped(), depth)), rows, rows, BlockedProduct.Part.UPPER)
                .compute();
        Ranges.forEach(Ranges.ceilDiv(rows, BAND), (long) BAND * rows, (from, to) -> {
            for (int band = from; band < to; band++) {
                mirror(products, band * BAND, Math.min(rows, (band + 1) * BAND));
            }
        });
        return products;
    }

    private static void mirror(double[][] products, int from, int to) {
        for (int j = 0; j < to; j++) {
            for (int i = Math.max(from, j + 1); i < to; i++) {
                products[i][j] = products[j][i];
            }
        }
    }

    /** Returns A·B. */
    public static double[][] multiply(Operand a, Operand b, int rows, int depth, int columns) {
        return new BlockedProduct(
                        KernelChoice.BEST, List.of(new Term(a, b, depth)), rows, columns, BlockedProduct.Part.ALL)
                .compute();
    }

    /** Returns the upper triangle of a square sum of products, with entry (i, j) at {@code [i][j - i]}. */
    public static double[][] upperTriangle(List<Term> terms, int size) {
        return new BlockedProduct(KernelChoice.BEST, terms, size, size, BlockedProduct.Part.PACKED_UPPER).compute();
    }

    static void transpose(double[][] source, int rows, int columns, double[][] target) {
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
