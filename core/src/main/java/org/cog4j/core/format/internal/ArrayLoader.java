package org.cog4j.core.format.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;

/** Brings a stored array into rows, on all cores where its source allows. */
final class ArrayLoader {
    /** Rows share arrays of nearly this size, which the garbage collector, unlike many small ones, does not move. */
    private static final int SHARED_BYTES = (1 << 25) - 64;

    private static final int PIECE_VALUES = 1 << 19;
    private static final int BLOCK_VALUES = 1 << 16;
    private static final int MIN_BLOCK_COLUMNS = 16;
    private static final int BLOCKS_PER_PIECE = 8;

    private final int count;
    private final int length;
    private final boolean floats;
    private final NumberSource source;
    private final int rowsPerArray;
    private final Numbers[] arrays;

    private ArrayLoader(int count, int length, boolean floats, NumberSource source) {
        this.count = count;
        this.length = length;
        this.floats = floats;
        this.source = source;
        rowsPerArray = Math.max(1, SHARED_BYTES / (floats ? Float.BYTES : Double.BYTES) / Math.max(1, length));
        arrays = new Numbers[pieces(count, rowsPerArray)];
        Parallel.forEach(
                arrays.length,
                i -> arrays[i] = Numbers.zeros(Math.min(rowsPerArray, count - i * rowsPerArray) * length, floats));
    }

    static NumberArray load(
            List<Integer> shape, boolean floats, boolean columnMajor, NumberSource source, MemoryBudget budget)
            throws IOException {
        int count = shape.size() < 2 ? 1 : shape.get(0);
        List<Integer> rowShape = shape.size() < 2 ? shape : shape.subList(1, shape.size());
        double length = NumberArray.product(rowShape);
        budget.spend(count * (length * (floats ? Float.BYTES : Double.BYTES) + MemoryBudget.OBJECT_BYTES));
        if (length >= Integer.MAX_VALUE - 8) {
            throw new InvalidInputException(
                    "an array of " + NumberArray.describe(shape) + " has over 2^31 values in a row");
        }
        ArrayLoader loader = new ArrayLoader(count, (int) length, floats, source);
        List<Numbers> rows = loader.rows();
        if (columnMajor && count > 0 && shape.stream().filter(size -> size > 1).count() > 1) {
            loader.fillByColumns(rows, rowShape);
        } else {
            loader.fillByRows();
        }
        return new NumberArray(shape, rows);
    }

    static NumberArray zeros(List<Integer> shape, MemoryBudget budget) throws IOException {
        return load(shape, false, false, (first, target) -> {}, budget);
    }

    private List<Numbers> rows() {
        List<Numbers> rows = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            rows.add(arrays[i / rowsPerArray].slice(i % rowsPerArray * length, length));
        }
        return rows;
    }

    private void fillByRows() throws IOException {
        for (int i = 0; i < arrays.length; i++) {
            Numbers array = arrays[i];
            long first = (long) i * rowsPerArray * length;
            forEach(pieces(array.length(), PIECE_VALUES), piece -> {
                int from = piece * PIECE_VALUES;
                source.fill(first + from, array.slice(from, Math.min(PIECE_VALUES, array.length() - from)));
            });
        }
    }

    /** Transposes a block of columns at a time, so that both sides stay in the cache. */
    private void fillByColumns(List<Numbers> rows, List<Integer> rowShape) throws IOException {
        int width = Math.max(1, Math.min(length, Math.max(MIN_BLOCK_COLUMNS, BLOCK_VALUES / count)));
        int blocks = pieces(length, width);
        forEach(pieces(blocks, BLOCKS_PER_PIECE), piece -> {
            Numbers block = Numbers.zeros(Math.multiplyExact(count, width), floats);
            for (int b = piece * BLOCKS_PER_PIECE; b < Math.min(blocks, (piece + 1) * BLOCKS_PER_PIECE); b++) {
                int[] places = new int[Math.min(width, length - b * width)];
                for (int column = 0; column < places.length; column++) {
                    places[column] = rowMajorIndex(b * width + column, rowShape);
                }
                source.fill((long) b * width * count, block.slice(0, places.length * count));
                for (int i = 0; i < count; i++) {
                    rows.get(i).setAll(places, block, i, count);
                }
            }
        });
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

    private static int pieces(int total, int step) {
        return (int) (((long) total + step - 1) / step);
    }

    private interface Piece {
        void load(int index) throws IOException;
    }

    private void forEach(int pieces, Piece piece) throws IOException {
        if (!source.allowsAnyOrder()) {
            for (int i = 0; i < pieces; i++) {
                piece.load(i);
            }
            return;
        }
        Parallel.forEach(pieces, i -> {
            try {
                piece.load(i);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
