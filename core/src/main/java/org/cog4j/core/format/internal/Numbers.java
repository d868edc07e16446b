package org.cog4j.core.format.internal;

import java.nio.Buffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Objects;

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

    static Numbers zeros(int length, boolean floats) {
        return floats ? of(new float[length]) : of(new double[length]);
    }

    /** Returns a part of the row, without copying it. */
    public abstract Numbers slice(int from, int count);

    /** Copies {@code count} values that lie {@code stride} apart, in their precision. */
    public final Numbers everyNth(int first, int stride, int count) {
        Numbers picked = zeros(count, isFloat());
        for (int i = 0; i < count; i++) {
            picked.set(i, get(first + i * stride));
        }
        return picked;
    }

    /** As {@link #set} at each place, with every {@code stride}th value of a row of the same precision. */
    abstract void setAll(int[] places, Numbers source, int first, int stride);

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
        public Numbers slice(int from, int count) {
            return new Floats(values, offset + Objects.checkFromIndexSize(from, count, length), count);
        }

        @Override
        void setAll(int[] places, Numbers source, int first, int stride) {
            float[] stored = ((Floats) source).values;
            for (int i = 0, at = source.offset + first; i < places.length; i++, at += stride) {
                values[offset + places[i]] = stored[at];
            }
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
        public Numbers slice(int from, int count) {
            return new Doubles(values, offset + Objects.checkFromIndexSize(from, count, length), count);
        }

        @Override
        void setAll(int[] places, Numbers source, int first, int stride) {
            double[] stored = ((Doubles) source).values;
            for (int i = 0, at = source.offset + first; i < places.length; i++, at += stride) {
                values[offset + places[i]] = stored[at];
            }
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
