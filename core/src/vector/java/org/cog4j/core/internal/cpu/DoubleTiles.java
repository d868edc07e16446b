package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** As {@link RegisterTiles}, in double precision. */
final class DoubleTiles {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** Six rows by four vectors take 29 registers. Four by three fit even AVX2's sixteen. */
    private static final boolean MANY_REGISTERS = VectorProducts.MOST_VECTORS >= 4;

    private DoubleTiles() {}

    static void multiplyAdd(double[][] a, double[][] b, double[][] c, int rows, int depth, int columns, boolean upper) {
        int width = (MANY_REGISTERS ? 4 : 3) * LANES;
        for (int column = 0; column < columns; column += width) {
            int end = upper ? Math.min(rows, column + width) : rows;
            for (int row = 0; row < end; row += MANY_REGISTERS ? 6 : 4) {
                if (MANY_REGISTERS) {
                    sixByFour(a, b, c, row, column, depth);
                } else {
                    fourByThree(a, b, c, row, column, depth);
                }
            }
        }
    }

    private static void fourByThree(double[][] a, double[][] b, double[][] c, int row, int column, int depth) {
        double[] a0 = a[row];
        double[] a1 = a[row + 1];
        double[] a2 = a[row + 2];
        double[] a3 = a[row + 3];
        DoubleVector c00 = fromArray(SPECIES, c[row], column);
        DoubleVector c01 = fromArray(SPECIES, c[row], column + LANES);
        DoubleVector c02 = fromArray(SPECIES, c[row], column + 2 * LANES);
        DoubleVector c10 = fromArray(SPECIES, c[row + 1], column);
        DoubleVector c11 = fromArray(SPECIES, c[row + 1], column + LANES);
        DoubleVector c12 = fromArray(SPECIES, c[row + 1], column + 2 * LANES);
        DoubleVector c20 = fromArray(SPECIES, c[row + 2], column);
        DoubleVector c21 = fromArray(SPECIES, c[row + 2], column + LANES);
        DoubleVector c22 = fromArray(SPECIES, c[row + 2], column + 2 * LANES);
        DoubleVector c30 = fromArray(SPECIES, c[row + 3], column);
        DoubleVector c31 = fromArray(SPECIES, c[row + 3], column + LANES);
        DoubleVector c32 = fromArray(SPECIES, c[row + 3], column + 2 * LANES);
        for (int k = 0; k < depth; k++) {
            double[] level = b[k];
            DoubleVector b0 = fromArray(SPECIES, level, column);
            DoubleVector b1 = fromArray(SPECIES, level, column + LANES);
            DoubleVector b2 = fromArray(SPECIES, level, column + 2 * LANES);
            DoubleVector x = broadcast(SPECIES, a0[k]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            c02 = x.fma(b2, c02);
            x = broadcast(SPECIES, a1[k]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            c12 = x.fma(b2, c12);
            x = broadcast(SPECIES, a2[k]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            c22 = x.fma(b2, c22);
            x = broadcast(SPECIES, a3[k]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            c32 = x.fma(b2, c32);
        }
        c00.intoArray(c[row], column);
        c01.intoArray(c[row], column + LANES);
        c02.intoArray(c[row], column + 2 * LANES);
        c10.intoArray(c[row + 1], column);
        c11.intoArray(c[row + 1], column + LANES);
        c12.intoArray(c[row + 1], column + 2 * LANES);
        c20.intoArray(c[row + 2], column);
        c21.intoArray(c[row + 2], column + LANES);
        c22.intoArray(c[row + 2], column + 2 * LANES);
        c30.intoArray(c[row + 3], column);
        c31.intoArray(c[row + 3], column + LANES);
        c32.intoArray(c[row + 3], column + 2 * LANES);
    }

    private static void sixByFour(double[][] a, double[][] b, double[][] c, int row, int column, int depth) {
        double[] a0 = a[row];
        double[] a1 = a[row + 1];
        double[] a2 = a[row + 2];
        double[] a3 = a[row + 3];
        double[] a4 = a[row + 4];
        double[] a5 = a[row + 5];
        DoubleVector c00 = fromArray(SPECIES, c[row], column);
        DoubleVector c01 = fromArray(SPECIES, c[row], column + LANES);
        DoubleVector c02 = fromArray(SPECIES, c[row], column + 2 * LANES);
        DoubleVector c03 = fromArray(SPECIES, c[row], column + 3 * LANES);
        DoubleVector c10 = fromArray(SPECIES, c[row + 1], column);
        DoubleVector c11 = fromArray(SPECIES, c[row + 1], column + LANES);
        DoubleVector c12 = fromArray(SPECIES, c[row + 1], column + 2 * LANES);
        DoubleVector c13 = fromArray(SPECIES, c[row + 1], column + 3 * LANES);
        DoubleVector c20 = fromArray(SPECIES, c[row + 2], column);
        DoubleVector c21 = fromArray(SPECIES, c[row + 2], column + LANES);
        DoubleVector c22 = fromArray(SPECIES, c[row + 2], column + 2 * LANES);
        DoubleVector c23 = fromArray(SPECIES, c[row + 2], column + 3 * LANES);
        DoubleVector c30 = fromArray(SPECIES, c[row + 3], column);
        DoubleVector c31 = fromArray(SPECIES, c[row + 3], column + LANES);
        DoubleVector c32 = fromArray(SPECIES, c[row + 3], column + 2 * LANES);
        DoubleVector c33 = fromArray(SPECIES, c[row + 3], column + 3 * LANES);
        DoubleVector c40 = fromArray(SPECIES, c[row + 4], column);
        DoubleVector c41 = fromArray(SPECIES, c[row + 4], column + LANES);
        DoubleVector c42 = fromArray(SPECIES, c[row + 4], column + 2 * LANES);
        DoubleVector c43 = fromArray(SPECIES, c[row + 4], column + 3 * LANES);
        DoubleVector c50 = fromArray(SPECIES, c[row + 5], column);
        DoubleVector c51 = fromArray(SPECIES, c[row + 5], column + LANES);
        DoubleVector c52 = fromArray(SPECIES, c[row + 5], column + 2 * LANES);
        DoubleVector c53 = fromArray(SPECIES, c[row + 5], column + 3 * LANES);
        for (int k = 0; k < depth; k++) {
            double[] level = b[k];
            DoubleVector b0 = fromArray(SPECIES, level, column);
            DoubleVector b1 = fromArray(SPECIES, level, column + LANES);
            DoubleVector b2 = fromArray(SPECIES, level, column + 2 * LANES);
            DoubleVector b3 = fromArray(SPECIES, level, column + 3 * LANES);
            DoubleVector x = broadcast(SPECIES, a0[k]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            c02 = x.fma(b2, c02);
            c03 = x.fma(b3, c03);
            x = broadcast(SPECIES, a1[k]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            c12 = x.fma(b2, c12);
            c13 = x.fma(b3, c13);
            x = broadcast(SPECIES, a2[k]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            c22 = x.fma(b2, c22);
            c23 = x.fma(b3, c23);
            x = broadcast(SPECIES, a3[k]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            c32 = x.fma(b2, c32);
            c33 = x.fma(b3, c33);
            x = broadcast(SPECIES, a4[k]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            c42 = x.fma(b2, c42);
            c43 = x.fma(b3, c43);
            x = broadcast(SPECIES, a5[k]);
            c50 = x.fma(b0, c50);
            c51 = x.fma(b1, c51);
            c52 = x.fma(b2, c52);
            c53 = x.fma(b3, c53);
        }
        c00.intoArray(c[row], column);
        c01.intoArray(c[row], column + LANES);
        c02.intoArray(c[row], column + 2 * LANES);
        c03.intoArray(c[row], column + 3 * LANES);
        c10.intoArray(c[row + 1], column);
        c11.intoArray(c[row + 1], column + LANES);
        c12.intoArray(c[row + 1], column + 2 * LANES);
        c13.intoArray(c[row + 1], column + 3 * LANES);
        c20.intoArray(c[row + 2], column);
        c21.intoArray(c[row + 2], column + LANES);
        c22.intoArray(c[row + 2], column + 2 * LANES);
        c23.intoArray(c[row + 2], column + 3 * LANES);
        c30.intoArray(c[row + 3], column);
        c31.intoArray(c[row + 3], column + LANES);
        c32.intoArray(c[row + 3], column + 2 * LANES);
        c33.intoArray(c[row + 3], column + 3 * LANES);
        c40.intoArray(c[row + 4], column);
        c41.intoArray(c[row + 4], column + LANES);
        c42.intoArray(c[row + 4], column + 2 * LANES);
        c43.intoArray(c[row + 4], column + 3 * LANES);
        c50.intoArray(c[row + 5], column);
        c51.intoArray(c[row + 5], column + LANES);
        c52.intoArray(c[row + 5], column + 2 * LANES);
        c53.intoArray(c[row + 5], column + 3 * LANES);
    }
}
