package org.cog4j.core.internal.cpu;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.cog4j.core.internal.cpu.VectorKernels.LANES;
import static org.cog4j.core.internal.cpu.VectorKernels.SPECIES;

import jdk.incubator.vector.FloatVector;

/**
 * A strip of a matrix product, one to four vectors wide, computed in tiles of six rows.
 *
 * <p>The tiles are spelt out, each around one flat loop. On JDK 17 a vector that enters a helper method, a nested
 * loop or a branch may leave its register for the heap, which costs a factor of thirty.
 */
final class RegisterTiles {
    private static final int ROWS = 6;

    /** Ends the levels. Under the serial and parallel collectors, a counted loop can be compiled four times slower. */
    private static final long END = Long.MIN_VALUE;

    private static final Scratch<long[]> LEVELS = new Scratch<>(long[]::new);
    private static final Scratch<float[]> SPARE = Scratch.ofFloats();
    private static final int[] SPARE_ROWS = Matrix.steps(ROWS, 4 * LANES);

    private final float[] a;
    private final int aOffset;
    private final int[] aRows;
    private final float[] b;
    private final Matrix c;
    private final int lastRow;

    /** For each step in depth, the column of a and, in the high half, the row of b. One table spares a register. */
    private final long[] levels;

    /** Takes a tile that is to be added, or is short of rows. */
    private final float[] spare = SPARE.atLeast(ROWS * 4 * LANES);

    RegisterTiles(Matrix a, int[] aColumns, Matrix b, Matrix c) {
        this.a = a.values();
        aOffset = a.offset();
        aRows = a.rows();
        this.b = b.values();
        this.c = c;
        lastRow = aRows.length - 1;
        int depth = aColumns.length;
        levels = LEVELS.atLeast(depth + 1);
        levels[depth] = END;
        for (int k = 0; k < depth; k++) {
            levels[k] = ((long) b.at(k) << 32) | Integer.toUnsignedLong(aColumns[k]);
        }
    }

    /** Sets c to a·b, or adds a·b to it. */
    void multiply(int vectors, boolean add) {
        for (int row = 0; row <= lastRow; row += ROWS) {
            if (!add && row + ROWS <= lastRow + 1) {
                tile(vectors, row, c.values(), c.offset(), c.rows(), row);
                continue;
            }
            tile(vectors, row, spare, 0, SPARE_ROWS, 0);
            for (int i = 0; i < ROWS && row + i <= lastRow; i++) {
                if (add) {
                    addRow(vectors, SPARE_ROWS[i], c.at(row + i));
                } else {
                    System.arraycopy(spare, SPARE_ROWS[i], c.values(), c.at(row + i), vectors * LANES);
                }
            }
        }
    }

    /** As {@link #multiply}, for fewer columns than a vector holds. */
    void multiplyNarrow(int columns, boolean add) {
        float[] out = c.values();
        for (int row = 0; row <= lastRow; row += ROWS) {
            oneVector(row, spare, 0, SPARE_ROWS, 0);
            for (int i = 0; i < ROWS && row + i <= lastRow; i++) {
                int from = SPARE_ROWS[i];
                int to = c.at(row + i);
                if (add) {
                    for (int column = 0; column < columns; column++) {
                        out[to + column] += spare[from + column];
                    }
                } else {
                    System.arraycopy(spare, from, out, to, columns);
                }
            }
        }
    }

    private void addRow(int vectors, int from, int to) {
        float[] sums = c.values();
        // Counting down by halves keeps the JIT from preparing a long loop for these few steps.
        for (int left = 1 << (vectors - 1), i = 0; left != 0; left >>>= 1, i += LANES) {
            fromArray(SPECIES, sums, to + i)
                    .add(fromArray(SPECIES, spare, from + i))
                    .intoArray(sums, to + i);
        }
    }

    private void tile(int vectors, int row, float[] out, int offset, int[] rows, int first) {
        switch (vectors) {
            case 4 -> fourVectors(row, out, offset, rows, first);
            case 3 -> threeVectors(row, out, offset, rows, first);
            case 2 -> twoVectors(row, out, offset, rows, first);
            default -> oneVector(row, out, offset, rows, first);
        }
    }

    private void fourVectors(int row, float[] out, int offset, int[] rows, int first) {
        int a0 = aOffset + aRows[row];
        int a1 = aOffset + aRows[Math.min(row + 1, lastRow)];
        int a2 = aOffset + aRows[Math.min(row + 2, lastRow)];
        int a3 = aOffset + aRows[Math.min(row + 3, lastRow)];
        int a4 = aOffset + aRows[Math.min(row + 4, lastRow)];
        int a5 = aOffset + aRows[Math.min(row + 5, lastRow)];
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector c00 = zero, c01 = zero, c02 = zero, c03 = zero;
        FloatVector c10 = zero, c11 = zero, c12 = zero, c13 = zero;
        FloatVector c20 = zero, c21 = zero, c22 = zero, c23 = zero;
        FloatVector c30 = zero, c31 = zero, c32 = zero, c33 = zero;
        FloatVector c40 = zero, c41 = zero, c42 = zero, c43 = zero;
        FloatVector c50 = zero, c51 = zero, c52 = zero, c53 = zero;
        for (int k = 0; levels[k] != END; k++) {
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
        int at = offset + rows[first];
        c00.intoArray(out, at);
        c01.intoArray(out, at + LANES);
        c02.intoArray(out, at + 2 * LANES);
        c03.intoArray(out, at + 3 * LANES);
        at = offset + rows[first + 1];
        c10.intoArray(out, at);
        c11.intoArray(out, at + LANES);
        c12.intoArray(out, at + 2 * LANES);
        c13.intoArray(out, at + 3 * LANES);
        at = offset + rows[first + 2];
        c20.intoArray(out, at);
        c21.intoArray(out, at + LANES);
        c22.intoArray(out, at + 2 * LANES);
        c23.intoArray(out, at + 3 * LANES);
        at = offset + rows[first + 3];
        c30.intoArray(out, at);
        c31.intoArray(out, at + LANES);
        c32.intoArray(out, at + 2 * LANES);
        c33.intoArray(out, at + 3 * LANES);
        at = offset + rows[first + 4];
        c40.intoArray(out, at);
        c41.intoArray(out, at + LANES);
        c42.intoArray(out, at + 2 * LANES);
        c43.intoArray(out, at + 3 * LANES);
        at = offset + rows[first + 5];
        c50.intoArray(out, at);
        c51.intoArray(out, at + LANES);
        c52.intoArray(out, at + 2 * LANES);
        c53.intoArray(out, at + 3 * LANES);
    }

    private void threeVectors(int row, float[] out, int offset, int[] rows, int first) {
        int a0 = aOffset + aRows[row];
        int a1 = aOffset + aRows[Math.min(row + 1, lastRow)];
        int a2 = aOffset + aRows[Math.min(row + 2, lastRow)];
        int a3 = aOffset + aRows[Math.min(row + 3, lastRow)];
        int a4 = aOffset + aRows[Math.min(row + 4, lastRow)];
        int a5 = aOffset + aRows[Math.min(row + 5, lastRow)];
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector c00 = zero, c01 = zero, c02 = zero;
        FloatVector c10 = zero, c11 = zero, c12 = zero;
        FloatVector c20 = zero, c21 = zero, c22 = zero;
        FloatVector c30 = zero, c31 = zero, c32 = zero;
        FloatVector c40 = zero, c41 = zero, c42 = zero;
        FloatVector c50 = zero, c51 = zero, c52 = zero;
        for (int k = 0; levels[k] != END; k++) {
            int inA = (int) levels[k];
            int inB = (int) (levels[k] >> 32);
            FloatVector b0 = fromArray(SPECIES, b, inB);
            FloatVector b1 = fromArray(SPECIES, b, inB + LANES);
            FloatVector b2 = fromArray(SPECIES, b, inB + 2 * LANES);
            FloatVector x = broadcast(SPECIES, a[a0 + inA]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            c02 = x.fma(b2, c02);
            x = broadcast(SPECIES, a[a1 + inA]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            c12 = x.fma(b2, c12);
            x = broadcast(SPECIES, a[a2 + inA]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            c22 = x.fma(b2, c22);
            x = broadcast(SPECIES, a[a3 + inA]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            c32 = x.fma(b2, c32);
            x = broadcast(SPECIES, a[a4 + inA]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            c42 = x.fma(b2, c42);
            x = broadcast(SPECIES, a[a5 + inA]);
            c50 = x.fma(b0, c50);
            c51 = x.fma(b1, c51);
            c52 = x.fma(b2, c52);
        }
        int at = offset + rows[first];
        c00.intoArray(out, at);
        c01.intoArray(out, at + LANES);
        c02.intoArray(out, at + 2 * LANES);
        at = offset + rows[first + 1];
        c10.intoArray(out, at);
        c11.intoArray(out, at + LANES);
        c12.intoArray(out, at + 2 * LANES);
        at = offset + rows[first + 2];
        c20.intoArray(out, at);
        c21.intoArray(out, at + LANES);
        c22.intoArray(out, at + 2 * LANES);
        at = offset + rows[first + 3];
        c30.intoArray(out, at);
        c31.intoArray(out, at + LANES);
        c32.intoArray(out, at + 2 * LANES);
        at = offset + rows[first + 4];
        c40.intoArray(out, at);
        c41.intoArray(out, at + LANES);
        c42.intoArray(out, at + 2 * LANES);
        at = offset + rows[first + 5];
        c50.intoArray(out, at);
        c51.intoArray(out, at + LANES);
        c52.intoArray(out, at + 2 * LANES);
    }

    private void twoVectors(int row, float[] out, int offset, int[] rows, int first) {
        int a0 = aOffset + aRows[row];
        int a1 = aOffset + aRows[Math.min(row + 1, lastRow)];
        int a2 = aOffset + aRows[Math.min(row + 2, lastRow)];
        int a3 = aOffset + aRows[Math.min(row + 3, lastRow)];
        int a4 = aOffset + aRows[Math.min(row + 4, lastRow)];
        int a5 = aOffset + aRows[Math.min(row + 5, lastRow)];
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector c00 = zero, c01 = zero;
        FloatVector c10 = zero, c11 = zero;
        FloatVector c20 = zero, c21 = zero;
        FloatVector c30 = zero, c31 = zero;
        FloatVector c40 = zero, c41 = zero;
        FloatVector c50 = zero, c51 = zero;
        for (int k = 0; levels[k] != END; k++) {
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
        int at = offset + rows[first];
        c00.intoArray(out, at);
        c01.intoArray(out, at + LANES);
        at = offset + rows[first + 1];
        c10.intoArray(out, at);
        c11.intoArray(out, at + LANES);
        at = offset + rows[first + 2];
        c20.intoArray(out, at);
        c21.intoArray(out, at + LANES);
        at = offset + rows[first + 3];
        c30.intoArray(out, at);
        c31.intoArray(out, at + LANES);
        at = offset + rows[first + 4];
        c40.intoArray(out, at);
        c41.intoArray(out, at + LANES);
        at = offset + rows[first + 5];
        c50.intoArray(out, at);
        c51.intoArray(out, at + LANES);
    }

    private void oneVector(int row, float[] out, int offset, int[] rows, int first) {
        int a0 = aOffset + aRows[row];
        int a1 = aOffset + aRows[Math.min(row + 1, lastRow)];
        int a2 = aOffset + aRows[Math.min(row + 2, lastRow)];
        int a3 = aOffset + aRows[Math.min(row + 3, lastRow)];
        int a4 = aOffset + aRows[Math.min(row + 4, lastRow)];
        int a5 = aOffset + aRows[Math.min(row + 5, lastRow)];
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector c00 = zero;
        FloatVector c10 = zero;
        FloatVector c20 = zero;
        FloatVector c30 = zero;
        FloatVector c40 = zero;
        FloatVector c50 = zero;
        for (int k = 0; levels[k] != END; k++) {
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
        int at = offset + rows[first];
        c00.intoArray(out, at);
        at = offset + rows[first + 1];
        c10.intoArray(out, at);
        at = offset + rows[first + 2];
        c20.intoArray(out, at);
        at = offset + rows[first + 3];
        c30.intoArray(out, at);
        at = offset + rows[first + 4];
        c40.intoArray(out, at);
        at = offset + rows[first + 5];
        c50.intoArray(out, at);
    }
}
