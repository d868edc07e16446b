package org.cog4j.core.internal.cpu;

import java.util.Arrays;
import org.cog4j.core.internal.cpu.DoubleProducts.RowReader;
import org.cog4j.core.work.Parallel;

/**
 * Inner products among a few long rows: of those before {@code left} with those from {@code right} on, and of each with
 * itself. Each row is read once, and none is transposed. The order of a sum depends on the rows' length alone.
 */
public record LongRows(RowReader reader, int rows, int length, int left, int right) {
    /** Pieces are padded with zeros to a multiple of this, so that the loops have no remainder. */
    private static final int STEP = 32;

    private static final int BLOCK = 36 * STEP;
    private static final int MOST_SLICES = 32;

    /** A tile may reach this far beyond the last row and column. */
    private static final int SPARE = 3;

    private static final DoubleLoops LOOPS = DoubleLoops.best();
    private static final Scratch<double[][]> PIECES = new Scratch<>(count -> new double[count][BLOCK]);

    /** Returns the product of rows i and j at {@code [i][j - right]}, and the rows' squares in the last array. */
    public double[][] products() {
        double[][][] partial = new double[Math.max(1, Math.min(MOST_SLICES, Ranges.ceilDiv(length, BLOCK)))][][];
        Parallel.forEach(
                partial.length,
                slice -> partial[slice] = sum(
                        Ranges.start(slice, partial.length, length), Ranges.start(slice + 1, partial.length, length)));
        return BlockedProduct.total(partial);
    }

    private double[][] sum(int from, int to) {
        double[][] pieces = PIECES.atLeast(rows + SPARE);
        double[][] sums = new double[left + 2][rows + SPARE];
        double[] squares = sums[left + 1];
        for (int start = from; start < to; start += BLOCK) {
            int count = Math.min(BLOCK, to - start);
            int padded = Ranges.ceilDiv(count, STEP) * STEP;
            for (int i = 0; i < rows; i++) {
                reader.copyRow(i, start, count, pieces[i]);
                Arrays.fill(pieces[i], count, padded, 0);
                squares[i] += LOOPS.dot(pieces[i], pieces[i], 0, padded);
            }
            for (int j = right; j < rows; j += 4) {
                for (int i = 0; i < left; i += 2) {
                    LOOPS.addTwoByFour(pieces, i, j, padded, sums, j - right);
                }
            }
        }
        return sums;
    }
}
