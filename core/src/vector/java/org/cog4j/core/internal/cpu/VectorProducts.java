package org.cog4j.core.internal.cpu;

import static org.cog4j.core.internal.cpu.VectorKernels.LANES;
import static org.cog4j.core.internal.cpu.VectorKernels.SPECIES;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * The matrix product, in register tiles of six rows. The tiles are spelt out because the JIT keeps a vector in a
 * register only while it stays in a local variable of one method.
 */
final class VectorProducts {
    private static final int ROWS = 6;

    /** A tile of four vectors takes 29 registers. AVX-512 and ARM have 32, but AVX2 has 16. */
    private static final int MOST_VECTORS =
            LANES >= 16 || System.getProperty("os.arch").equals("aarch64") ? 4 : 2;

    private static final Scratch<float[]> TILE = Scratch.ofFloats();
    private static final Scratch<float[]> EDGE = Scratch.ofFloats();

    private VectorProducts() {}

    static void multiply(Matrix a, Matrix b, Matrix c, int rows, int depth, int columns, boolean add) {
        for (int column = 0, width; column < columns; column += width) {
            int vectors = Math.min(MOST_VECTORS, Integer.highestOneBit((columns - column) / LANES));
            width = vectors == 0 ? columns - column : vectors * LANES;
            Matrix strip = b.from(0, column);
            if (vectors == 0) {
                strip = Matrix.rowMajor(EDGE.atLeast(depth * LANES), 0, LANES);
                Arrays.fill(strip.values(), 0, depth * LANES, 0);
                b.from(0, column).copyTo(strip, depth, width);
            }
            multiplyStrip(a, strip, c.from(0, column), rows, depth, width, add);
        }
    }

    private static void multiplyStrip(Matrix a, Matrix b, Matrix c, int rows, int depth, int width, boolean add) {
        int tileWidth = Math.max(width, LANES);
        float[] tile = TILE.atLeast(ROWS * tileWidth);
        for (int row = 0; row < rows; row += ROWS) {
            int height = Math.min(ROWS, rows - row);
            boolean direct = !add && height == ROWS && width == tileWidth;
            float[] target = direct ? c.values() : tile;
            int at = direct ? c.at(row, 0) : 0;
            int step = direct ? c.rowStride() : tileWidth;
            switch (tileWidth / LANES) {
                case 4 -> fourVectors(a, row, height, b, depth, target, at, step);
                case 2 -> twoVectors(a, row, height, b, depth, target, at, step);
                default -> oneVector(a, row, height, b, depth, target, at, step);
            }
            for (int i = 0; i < height && !direct; i++) {
                if (add) {
                    VectorKernels.addTo(c.values(), c.at(row + i, 0), tile, i * tileWidth, width);
                } else {
                    System.arraycopy(tile, i * tileWidth, c.values(), c.at(row + i, 0), width);
                }
            }
        }
    }

    private static void fourVectors(Matrix a, int row, int rows, Matrix b, int depth, float[] c, int at, int cStep) {
        float[] left = a.values();
        float[] right = b.values();
        int aStep = a.columnStride();
        int bStep = b.rowStride();
        int a0 = a.at(row, 0);
        int a1 = rows > 1 ? a0 + a.rowStride() : a0;
        int a2 = rows > 2 ? a1 + a.rowStride() : a0;
        int a3 = rows > 3 ? a2 + a.rowStride() : a0;
        int a4 = rows > 4 ? a3 + a.rowStride() : a0;
        int a5 = rows > 5 ? a4 + a.rowStride() : a0;
        int bk = b.offset();
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector c00 = zero, c01 = zero, c02 = zero, c03 = zero;
        FloatVector c10 = zero, c11 = zero, c12 = zero, c13 = zero;
        FloatVector c20 = zero, c21 = zero, c22 = zero, c23 = zero;
        FloatVector c30 = zero, c31 = zero, c32 = zero, c33 = zero;
        FloatVector c40 = zero, c41 = zero, c42 = zero, c43 = zero;
        FloatVector c50 = zero, c51 = zero, c52 = zero, c53 = zero;
        for (int k = 0, ak = 0; k < depth; k++, ak += aStep, bk += bStep) {
            FloatVector b0 = FloatVector.fromArray(SPECIES, right, bk);
            FloatVector b1 = FloatVector.fromArray(SPECIES, right, bk + LANES);
            FloatVector b2 = FloatVector.fromArray(SPECIES, right, bk + 2 * LANES);
            FloatVector b3 = FloatVector.fromArray(SPECIES, right, bk + 3 * LANES);
            FloatVector x = FloatVector.broadcast(SPECIES, left[a0 + ak]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            c02 = x.fma(b2, c02);
            c03 = x.fma(b3, c03);
            x = FloatVector.broadcast(SPECIES, left[a1 + ak]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            c12 = x.fma(b2, c12);
            c13 = x.fma(b3, c13);
            x = FloatVector.broadcast(SPECIES, left[a2 + ak]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            c22 = x.fma(b2, c22);
            c23 = x.fma(b3, c23);
            x = FloatVector.broadcast(SPECIES, left[a3 + ak]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            c32 = x.fma(b2, c32);
            c33 = x.fma(b3, c33);
            x = FloatVector.broadcast(SPECIES, left[a4 + ak]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            c42 = x.fma(b2, c42);
            c43 = x.fma(b3, c43);
            x = FloatVector.broadcast(SPECIES, left[a5 + ak]);
            c50 = x.fma(b0, c50);
            c51 = x.fma(b1, c51);
            c52 = x.fma(b2, c52);
            c53 = x.fma(b3, c53);
        }
        c00.intoArray(c, at);
        c01.intoArray(c, at + LANES);
        c02.intoArray(c, at + 2 * LANES);
        c03.intoArray(c, at + 3 * LANES);
        c10.intoArray(c, at + cStep);
        c11.intoArray(c, at + cStep + LANES);
        c12.intoArray(c, at + cStep + 2 * LANES);
        c13.intoArray(c, at + cStep + 3 * LANES);
        c20.intoArray(c, at + 2 * cStep);
        c21.intoArray(c, at + 2 * cStep + LANES);
        c22.intoArray(c, at + 2 * cStep + 2 * LANES);
        c23.intoArray(c, at + 2 * cStep + 3 * LANES);
        c30.intoArray(c, at + 3 * cStep);
        c31.intoArray(c, at + 3 * cStep + LANES);
        c32.intoArray(c, at + 3 * cStep + 2 * LANES);
        c33.intoArray(c, at + 3 * cStep + 3 * LANES);
        c40.intoArray(c, at + 4 * cStep);
        c41.intoArray(c, at + 4 * cStep + LANES);
        c42.intoArray(c, at + 4 * cStep + 2 * LANES);
        c43.intoArray(c, at + 4 * cStep + 3 * LANES);
        c50.intoArray(c, at + 5 * cStep);
        c51.intoArray(c, at + 5 * cStep + LANES);
        c52.intoArray(c, at + 5 * cStep + 2 * LANES);
        c53.intoArray(c, at + 5 * cStep + 3 * LANES);
    }

    private static void twoVectors(Matrix a, int row, int rows, Matrix b, int depth, float[] c, int at, int cStep) {
        float[] left = a.values();
        float[] right = b.values();
        int aStep = a.columnStride();
        int bStep = b.rowStride();
        int a0 = a.at(row, 0);
        int a1 = rows > 1 ? a0 + a.rowStride() : a0;
        int a2 = rows > 2 ? a1 + a.rowStride() : a0;
        int a3 = rows > 3 ? a2 + a.rowStride() : a0;
        int a4 = rows > 4 ? a3 + a.rowStride() : a0;
        int a5 = rows > 5 ? a4 + a.rowStride() : a0;
        int bk = b.offset();
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector c00 = zero, c01 = zero;
        FloatVector c10 = zero, c11 = zero;
        FloatVector c20 = zero, c21 = zero;
        FloatVector c30 = zero, c31 = zero;
        FloatVector c40 = zero, c41 = zero;
        FloatVector c50 = zero, c51 = zero;
        for (int k = 0, ak = 0; k < depth; k++, ak += aStep, bk += bStep) {
            FloatVector b0 = FloatVector.fromArray(SPECIES, right, bk);
            FloatVector b1 = FloatVector.fromArray(SPECIES, right, bk + LANES);
            FloatVector x = FloatVector.broadcast(SPECIES, left[a0 + ak]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            x = FloatVector.broadcast(SPECIES, left[a1 + ak]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            x = FloatVector.broadcast(SPECIES, left[a2 + ak]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            x = FloatVector.broadcast(SPECIES, left[a3 + ak]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            x = FloatVector.broadcast(SPECIES, left[a4 + ak]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            x = FloatVector.broadcast(SPECIES, left[a5 + ak]);
            c50 = x.fma(b0, c50);
            c51 = x.fma(b1, c51);
        }
        c00.intoArray(c, at);
        c01.intoArray(c, at + LANES);
        c10.intoArray(c, at + cStep);
        c11.intoArray(c, at + cStep + LANES);
        c20.intoArray(c, at + 2 * cStep);
        c21.intoArray(c, at + 2 * cStep + LANES);
        c30.intoArray(c, at + 3 * cStep);
        c31.intoArray(c, at + 3 * cStep + LANES);
        c40.intoArray(c, at + 4 * cStep);
        c41.intoArray(c, at + 4 * cStep + LANES);
        c50.intoArray(c, at + 5 * cStep);
        c51.intoArray(c, at + 5 * cStep + LANES);
    }

    private static void oneVector(Matrix a, int row, int rows, Matrix b, int depth, float[] c, int at, int cStep) {
        float[] left = a.values();
        float[] right = b.values();
        int aStep = a.columnStride();
        int bStep = b.rowStride();
        int a0 = a.at(row, 0);
        int a1 = rows > 1 ? a0 + a.rowStride() : a0;
        int a2 = rows > 2 ? a1 + a.rowStride() : a0;
        int a3 = rows > 3 ? a2 + a.rowStride() : a0;
        int a4 = rows > 4 ? a3 + a.rowStride() : a0;
        int a5 = rows > 5 ? a4 + a.rowStride() : a0;
        int bk = b.offset();
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector c00 = zero;
        FloatVector c10 = zero;
        FloatVector c20 = zero;
        FloatVector c30 = zero;
        FloatVector c40 = zero;
        FloatVector c50 = zero;
        for (int k = 0, ak = 0; k < depth; k++, ak += aStep, bk += bStep) {
            FloatVector b0 = FloatVector.fromArray(SPECIES, right, bk);
            FloatVector x = FloatVector.broadcast(SPECIES, left[a0 + ak]);
            c00 = x.fma(b0, c00);
            x = FloatVector.broadcast(SPECIES, left[a1 + ak]);
            c10 = x.fma(b0, c10);
            x = FloatVector.broadcast(SPECIES, left[a2 + ak]);
            c20 = x.fma(b0, c20);
            x = FloatVector.broadcast(SPECIES, left[a3 + ak]);
            c30 = x.fma(b0, c30);
            x = FloatVector.broadcast(SPECIES, left[a4 + ak]);
            c40 = x.fma(b0, c40);
            x = FloatVector.broadcast(SPECIES, left[a5 + ak]);
            c50 = x.fma(b0, c50);
        }
        c00.intoArray(c, at);
        c10.intoArray(c, at + cStep);
        c20.intoArray(c, at + 2 * cStep);
        c30.intoArray(c, at + 3 * cStep);
        c40.intoArray(c, at + 4 * cStep);
        c50.intoArray(c, at + 5 * cStep);
    }
}
