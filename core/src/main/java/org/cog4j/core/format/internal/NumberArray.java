package org.cog4j.core.format.internal;

import java.util.List;
import java.util.stream.Collectors;

/**
 * An array of any rank, held as one row per index of its first axis, with the last axis running fastest within a row.
 * An array of rank 0 or 1 is a single row.
 */
public record NumberArray(List<Integer> shape, List<Numbers> rows) {
    static final NumberArray EMPTY = new NumberArray(List.of(0, 0), List.of());

    public static double product(List<Integer> sizes) {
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

    public static String describe(List<Integer> shape) {
        return shape.isEmpty() ? "1" : shape.stream().map(String::valueOf).collect(Collectors.joining(" × "));
    }
}
