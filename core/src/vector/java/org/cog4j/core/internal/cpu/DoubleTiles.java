package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** As {@link RegisterTiles}, in double precision. Four rows by three vectors fit even AVX2's sixteen registers. */
final class DoubleTiles {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    private DoubleTiles() {}

    static void multiplyAdd(double[][] a, double[][] b, double[][] c, int rows, int depth, int columns) {
        for (int column = 0; column < columns; column += 3 * LANES) {
            for (int row = 0; row < rows; row += 4) {
                tile(a, b, c, row, column, depth);
            }
        }
    }

    private static void tile(double[][] a, double[][] b, double[][] c, int row, int column, int depth) {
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
}
