package org.cog4j.core.format.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/**
 * An array of any rank, held as one row per index of its first axis, with the last axis running fastest within a row.
 * An array of rank 0 or 1 is a single row.
 */
public record NumberArray(List<Integer> shape, List<Numbers> rows) {
    private static final int SHARED_VALUES = 1 << 26;
    private static final int BLOCK_VALUES = 1 << 16;
    private static final int MIN_BLOCK_COLUMNS = 16;

    /** Gives an array's values in the order in which they are stored. */
    @FunctionalInterface
    interface Source {
        void fillWithNext(Numbers target) throws IOException;
    }

    static NumberArray read(
            List<Integer> shape, boolean floats, boolean columnMajor, Source source, MemoryBudget budget)
            throws IOException {
        int count = shape.size() < 2 ? 1 : shape.get(0);
        List<Integer> rowShape = shape.size() < 2 ? shape : shape.subList(1, shape.size());
        double length = product(rowShape);
        budget.spend(count * (length * (floats ? Float.BYTES : Double.BYTES) + MemoryBudget.OBJECT_BYTES));
        if (length >= Integer.MAX_VALUE - 8) {
            throw new InvalidInputException("an array of " + describe(shape) + " has over 2^31 values in a row");
        }
        List<Numbers> rows = new ArrayList<>(count);
        int rowsPerArray = (int) Math.max(1, SHARED_VALUES / Math.max(1, length));
        while (rows.size() < count) {
            rows.addAll(Numbers.zeros(Math.min(rowsPerArray, count - rows.size()), (int) length, floats));
        }
        if (columnMajor && count > 0) {
            fillByColumns(rows, rowShape, source);
        } else {
            for (Numbers row : rows) {
                source.fillWithNext(row);
            }
        }
        return new NumberArray(shape, rows);
    }

    /** Transposes a block of columns at a time, so that both sides stay in the cache. */
    private static void fillByColumns(List<Numbers> rows, List<Integer> rowShape, Source source) throws IOException {
        int count = rows.size();
        int length = rows.get(0).length();
        int step = Math.max(MIN_BLOCK_COLUMNS, BLOCK_VALUES / count);
        double[] block = {};
        for (int first = 0; first < length; first += Math.min(step, length - first)) {
            int[] places = IntStream.range(first, first + Math.min(step, length - first))
                    .map(column -> rowMajorIndex(column, rowShape))
                    .toArray();
            int blockLength = Math.multiplyExact(count, places.length);
            block = block.length == blockLength ? block : new double[blockLength];
            source.fillWithNext(Numbers.of(block));
            for (int i = 0; i < count; i++) {
                Numbers row = rows.get(i);
                for (int column = 0; column < places.length; column++) {
                    row.set(places[column], block[column * count + i]);
                }
            }
        }
    }

    private static int rowMajorIndex(int columnMajorIndex, List<Integer> shape) {
        int rest = columnMajorIndex;
        int index = 0;
        for (int size : shape) {
            index = index * size + rest % size;
            rest /= size;
        }
        return index;
    }

    static double product(List<Integer> sizes) {
        return sizes.stream().mapToDouble(size -> size).reduce(1, (a, b) -> a * b);
    }

    /** Returns the number of values. */
    public long size() {
        return (long) product(shape);
    }

    /** Returns a value by its index with the last axis running fastest. */
    public double get(long index) {
        int length = rows.get(0).length();
        return rows.get((int) (index / length)).get((int) (index % length));
    }

    /** Returns the shape without the axes of length 1, which MATLAB adds freely. */
    public List<Integer> squeezedShape() {
        return shape.stream().filter(size -> size != 1).toList();
    }

    public boolean isVector() {
        return squeezedShape().size() <= 1;
    }

    @Override
    public String toString() {
        return describe(shape);
    }

    static String describe(List<Integer> shape) {
        return shape.isEmpty() ? "1" : shape.stream().map(String::valueOf).collect(Collectors.joining(" × "));
    }
}
