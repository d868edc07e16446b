package org.cog4j.core.format.internal;

import java.nio.Buffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** A row of numbers in the precision in which they came. It wraps an array, or a part of one, without copying it. */
public abstract sealed class Numbers {
    final int offset;
    final int length;

    private Numbers(int offset, int length) {
        this.offset = offset;
        this.length = length;
    }

    public static Numbers of(float[] values) {
        return new Floats(values, 0, values.length);
    }

    public static Numbers of(double[] values) {
        return new Doubles(values, 0, values.length);
    }

    /** Returns rows that share one array, which the garbage collector, unlike many small ones, does not move. */
    static List<Numbers> zeros(int rows, int length, boolean floats) {
        float[] narrow = new float[floats ? rows * length : 0];
        double[] wide = new double[floats ? 0 : rows * length];
        return IntStream.range(0, rows)
                .mapToObj(i -> floats ? new Floats(narrow, i * length, length) : new Doubles(wide, i * length, length))
                .toList();
    }

    /** Only for filling a row that nobody else holds yet. */
    abstract void set(int index, double value);

    public final int length() {
        return length;
    }

    public abstract double get(int index);

    /** Copies {@code count} values to the start of {@code target}. */
    public abstract void copyTo(int from, int count, double[] target);

    /** Returns a view of the row: a {@link FloatBuffer} or a {@link DoubleBuffer}. */
    abstract Buffer buffer();

    /** Returns the wrapped array if it is just this row's doubles, else a copy. */
    public double[] doubles() {
        double[] copy = new double[length];
        copyTo(0, length, copy);
        return copy;
    }

    public final boolean isFloat() {
        return this instanceof Floats;
    }

    final int place(int index) {
        return offset + Objects.checkIndex(index, length);
    }

    private static final class Floats extends Numbers {
        private final float[] values;

        Floats(float[] values, int offset, int length) {
            super(offset, length);
            this.values = values;
        }

        @Override
        void set(int index, double value) {
            values[place(index)] = (float) value;
        }

        @Override
        public double get(int index) {
            return values[place(index)];
        }

        @Override
        Buffer buffer() {
            return FloatBuffer.wrap(values).slice(offset, length);
        }

        @Override
        public void copyTo(int from, int count, double[] target) {
            int start = offset + Objects.checkFromIndexSize(from, count, length);
            for (int i = 0; i < count; i++) {
                target[i] = values[start + i];
            }
        }
    }

    private static final class Doubles extends Numbers {
        private final double[] values;

        Doubles(double[] values, int offset, int length) {
            super(offset, length);
            this.values = values;
        }

        @Override
        void set(int index, double value) {
            values[place(index)] = value;
        }

        @Override
        public double get(int index) {
            return values[place(index)];
        }

        @Override
        Buffer buffer() {
            return DoubleBuffer.wrap(values).slice(offset, length);
        }

        @Override
        public void copyTo(int from, int count, double[] target) {
            System.arraycopy(values, offset + Objects.checkFromIndexSize(from, count, length), target, 0, count);
        }

        @Override
        public double[] doubles() {
            return length == values.length ? values : super.doubles();
        }
    }
}
