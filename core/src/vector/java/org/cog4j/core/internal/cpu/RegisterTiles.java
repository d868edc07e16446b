package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.cog4j.core.internal.cpu.VectorKernels.LANES;
import static org.cog4j.core.internal.cpu.VectorKernels.SPECIES;

import jdk.incubator.vector.FloatVector;

/**
 * A strip of a matrix product, one, two or four vectors wide, computed in tiles of six rows. A last tile that is short of
 * rows repeats its last row.
 *
 * <p>The tiles are spelt out, each around one flat loop. On JDK 17 a vector that enters a helper method, a nested
 * loop or a branch may leave its register for the heap, which costs a factor of thirty.
 */
final class RegisterTiles {
    private static final int ROWS = 6;
    private static final Scratch<long[]> LEVELS = new Scratch<>(long[]::new);
    private static final float[] ZEROS = new float[4 * LANES];

    private final float[] a;
    private final int aOffset;
    private final int[] aRows;
    private final float[] b;
    private final float[] c;
    private final int cOffset;
    private final int[] cRows;
    private final int lastRow;
    private final int depth;

    /** For each step in depth, the column of a and, in the high half, the row of b. One table spares a register. */
    private final long[] levels;

    RegisterTiles(Matrix a, int[] aColumns, Matrix b, Matrix c) {
        this.a = a.values();
        aOffset = a.offset();
        aRows = a.rows();
        this.b = b.values();
        this.c = c.values();
        cOffset = c.offset();
        cRows = c.rows();
        lastRow = aRows.length - 1;
        depth = aColumns.length;
        levels = LEVELS.atLeast(depth);
        for (int k = 0; k < depth; k++) {
            levels[k] = ((long) b.at(k) << 32) | Integer.toUnsignedLong(aColumns[k]);
        }
    }

    void multiply(int vectors, boolean add) {
        for (int row = 0; row <= lastRow; row += ROWS) {
            switch (vectors) {
                case 4 -> fourVectors(row, add);
                case 2 -> twoVectors(row, add);
                default -> oneVector(row, add);
            }
        }
    }

    private void fourVectors(int row, boolean add) {
        int r0 = row;
        int r1 = Math.min(row + 1, lastRow);
        int r2 = Math.min(row + 2, lastRow);
        int r3 = Math.min(row + 3, lastRow);
        int r4 = Math.min(row + 4, lastRow);
        int r5 = Math.min(row + 5, lastRow);
        int at0 = cOffset + cRows[r0];
        int at1 = cOffset + cRows[r1];
        int at2 = cOffset + cRows[r2];
        int at3 = cOffset + cRows[r3];
        int at4 = cOffset + cRows[r4];
        int at5 = cOffset + cRows[r5];
        float[] start = add ? c : ZEROS;
        int kept = add ? -1 : 0;
        FloatVector c00 = fromArray(SPECIES, start, at0 & kept);
        FloatVector c01 = fromArray(SPECIES, start, (at0 & kept) + LANES);
        FloatVector c02 = fromArray(SPECIES, start, (at0 & kept) + 2 * LANES);
        FloatVector c03 = fromArray(SPECIES, start, (at0 & kept) + 3 * LANES);
        FloatVector c10 = fromArray(SPECIES, start, at1 & kept);
        FloatVector c11 = fromArray(SPECIES, start, (at1 & kept) + LANES);
        FloatVector c12 = fromArray(SPECIES, start, (at1 & kept) + 2 * LANES);
        FloatVector c13 = fromArray(SPECIES, start, (at1 & kept) + 3 * LANES);
        FloatVector c20 = fromArray(SPECIES, start, at2 & kept);
        FloatVector c21 = fromArray(SPECIES, start, (at2 & kept) + LANES);
        FloatVector c22 = fromArray(SPECIES, start, (at2 & kept) + 2 * LANES);
        FloatVector c23 = fromArray(SPECIES, start, (at2 & kept) + 3 * LANES);
        FloatVector c30 = fromArray(SPECIES, start, at3 & kept);
        FloatVector c31 = fromArray(SPECIES, start, (at3 & kept) + LANES);
        FloatVector c32 = fromArray(SPECIES, start, (at3 & kept) + 2 * LANES);
        FloatVector c33 = fromArray(SPECIES, start, (at3 & kept) + 3 * LANES);
        FloatVector c40 = fromArray(SPECIES, start, at4 & kept);
        FloatVector c41 = fromArray(SPECIES, start, (at4 & kept) + LANES);
        FloatVector c42 = fromArray(SPECIES, start, (at4 & kept) + 2 * LANES);
        FloatVector c43 = fromArray(SPECIES, start, (at4 & kept) + 3 * LANES);
        FloatVector c50 = fromArray(SPECIES, start, at5 & kept);
        FloatVector c51 = fromArray(SPECIES, start, (at5 & kept) + LANES);
        FloatVector c52 = fromArray(SPECIES, start, (at5 & kept) + 2 * LANES);
        FloatVector c53 = fromArray(SPECIES, start, (at5 & kept) + 3 * LANES);
        int a0 = aOffset + aRows[r0];
        int a1 = aOffset + aRows[r1];
        int a2 = aOffset + aRows[r2];
        int a3 = aOffset + aRows[r3];
        int a4 = aOffset + aRows[r4];
        int a5 = aOffset + aRows[r5];
        for (int k = 0; k < depth; k++) {
            int inA = (int) levels[k];
            int inB = (int) (levels[k] >> 32);
            FloatVector b0 = fromArray(SPECIES, b, inB);
            FloatVector b1 = fromArray(SPECIES, b, inB + LANES);
            FloatVector b2 = fromArray(SPECIES, b, inB + 2 * LANES);
            FloatVector b3 = fromArray(SPECIES, b, inB + 3 * LANES);
            FloatVector x = broadcast(SPECIES, a[a0 + inA]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            c02 = x.fma(b2, c02);
            c03 = x.fma(b3, c03);
            x = broadcast(SPECIES, a[a1 + inA]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            c12 = x.fma(b2, c12);
            c13 = x.fma(b3, c13);
            x = broadcast(SPECIES, a[a2 + inA]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            c22 = x.fma(b2, c22);
            c23 = x.fma(b3, c23);
            x = broadcast(SPECIES, a[a3 + inA]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            c32 = x.fma(b2, c32);
            c33 = x.fma(b3, c33);
            x = broadcast(SPECIES, a[a4 + inA]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            c42 = x.fma(b2, c42);
            c43 = x.fma(b3, c43);
            x = broadcast(SPECIES, a[a5 + inA]);
            c50 = x.fma(b0, c50);
            c51 = x.fma(b1, c51);
            c52 = x.fma(b2, c52);
            c53 = x.fma(b3, c53);
        }
        c00.intoArray(c, at0);
        c01.intoArray(c, at0 + LANES);
        c02.intoArray(c, at0 + 2 * LANES);
        c03.intoArray(c, at0 + 3 * LANES);
        c10.intoArray(c, at1);
        c11.intoArray(c, at1 + LANES);
        c12.intoArray(c, at1 + 2 * LANES);
        c13.intoArray(c, at1 + 3 * LANES);
        c20.intoArray(c, at2);
        c21.intoArray(c, at2 + LANES);
        c22.intoArray(c, at2 + 2 * LANES);
        c23.intoArray(c, at2 + 3 * LANES);
        c30.intoArray(c, at3);
        c31.intoArray(c, at3 + LANES);
        c32.intoArray(c, at3 + 2 * LANES);
        c33.intoArray(c, at3 + 3 * LANES);
        c40.intoArray(c, at4);
        c41.intoArray(c, at4 + LANES);
        c42.intoArray(c, at4 + 2 * LANES);
        c43.intoArray(c, at4 + 3 * LANES);
        c50.intoArray(c, at5);
        c51.intoArray(c, at5 + LANES);
        c52.intoArray(c, at5 + 2 * LANES);
        c53.intoArray(c, at5 + 3 * LANES);
    }

    private void twoVectors(int row, boolean add) {
        int r0 = row;
        int r1 = Math.min(row + 1, lastRow);
        int r2 = Math.min(row + 2, lastRow);
        int r3 = Math.min(row + 3, lastRow);
        int r4 = Math.min(row + 4, lastRow);
        int r5 = Math.min(row + 5, lastRow);
        int at0 = cOffset + cRows[r0];
        int at1 = cOffset + cRows[r1];
        int at2 = cOffset + cRows[r2];
        int at3 = cOffset + cRows[r3];
        int at4 = cOffset + cRows[r4];
        int at5 = cOffset + cRows[r5];
        float[] start = add ? c : ZEROS;
        int kept = add ? -1 : 0;
        FloatVector c00 = fromArray(SPECIES, start, at0 & kept);
        FloatVector c01 = fromArray(SPECIES, start, (at0 & kept) + LANES);
        FloatVector c10 = fromArray(SPECIES, start, at1 & kept);
        FloatVector c11 = fromArray(SPECIES, start, (at1 & kept) + LANES);
        FloatVector c20 = fromArray(SPECIES, start, at2 & kept);
        FloatVector c21 = fromArray(SPECIES, start, (at2 & kept) + LANES);
        FloatVector c30 = fromArray(SPECIES, start, at3 & kept);
        FloatVector c31 = fromArray(SPECIES, start, (at3 & kept) + LANES);
        FloatVector c40 = fromArray(SPECIES, start, at4 & kept);
        FloatVector c41 = fromArray(SPECIES, start, (at4 & kept) + LANES);
        FloatVector c50 = fromArray(SPECIES, start, at5 & kept);
        FloatVector c51 = fromArray(SPECIES, start, (at5 & kept) + LANES);
        int a0 = aOffset + aRows[r0];
        int a1 = aOffset + aRows[r1];
        int a2 = aOffset + aRows[r2];
        int a3 = aOffset + aRows[r3];
        int a4 = aOffset + aRows[r4];
        int a5 = aOffset + aRows[r5];
        for (int k = 0; k < depth; k++) {
            int inA = (int) levels[k];
            int inB = (int) (levels[k] >> 32);
            FloatVector b0 = fromArray(SPECIES, b, inB);
            FloatVector b1 = fromArray(SPECIES, b, inB + LANES);
            FloatVector x = broadcast(SPECIES, a[a0 + inA]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            x = broadcast(SPECIES, a[a1 + inA]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            x = broadcast(SPECIES, a[a2 + inA]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            x = broadcast(SPECIES, a[a3 + inA]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            x = broadcast(SPECIES, a[a4 + inA]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            x = broadcast(SPECIES, a[a5 + inA]);
            c50 = x.fma(b0, c50);
            c51 = x.fma(b1, c51);
        }
        c00.intoArray(c, at0);
        c01.intoArray(c, at0 + LANES);
        c10.intoArray(c, at1);
        c11.intoArray(c, at1 + LANES);
        c20.intoArray(c, at2);
        c21.intoArray(c, at2 + LANES);
        c30.intoArray(c, at3);
        c31.intoArray(c, at3 + LANES);
        c40.intoArray(c, at4);
        c41.intoArray(c, at4 + LANES);
        c50.intoArray(c, at5);
        c51.intoArray(c, at5 + LANES);
    }

    private void oneVector(int row, boolean add) {
        int r0 = row;
        int r1 = Math.min(row + 1, lastRow);
        int r2 = Math.min(row + 2, lastRow);
        int r3 = Math.min(row + 3, lastRow);
        int r4 = Math.min(row + 4, lastRow);
        int r5 = Math.min(row + 5, lastRow);
        int at0 = cOffset + cRows[r0];
        int at1 = cOffset + cRows[r1];
        int at2 = cOffset + cRows[r2];
        int at3 = cOffset + cRows[r3];
        int at4 = cOffset + cRows[r4];
        int at5 = cOffset + cRows[r5];
        float[] start = add ? c : ZEROS;
        int kept = add ? -1 : 0;
        FloatVector c00 = fromArray(SPECIES, start, at0 & kept);
        FloatVector c10 = fromArray(SPECIES, start, at1 & kept);
        FloatVector c20 = fromArray(SPECIES, start, at2 & kept);
        FloatVector c30 = fromArray(SPECIES, start, at3 & kept);
        FloatVector c40 = fromArray(SPECIES, start, at4 & kept);
        FloatVector c50 = fromArray(SPECIES, start, at5 & kept);
        int a0 = aOffset + aRows[r0];
        int a1 = aOffset + aRows[r1];
        int a2 = aOffset + aRows[r2];
        int a3 = aOffset + aRows[r3];
        int a4 = aOffset + aRows[r4];
        int a5 = aOffset + aRows[r5];
        for (int k = 0; k < depth; k++) {
            int inA = (int) levels[k];
            int inB = (int) (levels[k] >> 32);
            FloatVector b0 = fromArray(SPECIES, b, inB);
            FloatVector x = broadcast(SPECIES, a[a0 + inA]);
            c00 = x.fma(b0, c00);
            x = broadcast(SPECIES, a[a1 + inA]);
            c10 = x.fma(b0, c10);
            x = broadcast(SPECIES, a[a2 + inA]);
            c20 = x.fma(b0, c20);
            x = broadcast(SPECIES, a[a3 + inA]);
            c30 = x.fma(b0, c30);
            x = broadcast(SPECIES, a[a4 + inA]);
            c40 = x.fma(b0, c40);
            x = broadcast(SPECIES, a[a5 + inA]);
            c50 = x.fma(b0, c50);
        }
        c00.intoArray(c, at0);
        c10.intoArray(c, at1);
        c20.intoArray(c, at2);
        c30.intoArray(c, at3);
        c40.intoArray(c, at4);
        c50.intoArray(c, at5);
    }
}
