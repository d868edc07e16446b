package org.cog4j.core.format.internal;

import org.jspecify.annotations.Nullable;

/** A row of numbers in the precision in which they came. It wraps its array without copying it. */
public abstract sealed class Numbers {
    private Numbers() {}

    public static Numbers of(float[] values) {
        return new Floats(values);
    }

    public static Numbers of(double[] values) {
        return new Doubles(values);
    }

    static Numbers zeros(int length, boolean floats) {
        return floats ? of(new float[length]) : of(new double[length]);
    }

    /** Only for filling a row that nobody else holds yet. */
    abstract void set(int index, double value);

    public abstract int length();

    public abstract double get(int index);

    /** Copies {@code length} values to the start of {@code target}. */
    public abstract void copyTo(int from, int length, double[] target);

    /** Returns the wrapped array if it holds floats. */
    abstract float @Nullable [] floats();

    /** Returns the wrapped array if it holds doubles, else a widened copy. */
    public abstract double[] doubles();

    public final boolean isFloat() {
        return floats() != null;
    }

    private static final class Floats extends Numbers {
        private final float[] values;

        Floats(float[] values) {
            this.values = values;
        }

        @Override
        void set(int index, double value) {
            values[index] = (float) value;
        }

        @Override
        public int length() {
            return values.length;
        }

        @Override
        public double get(int index) {
            return values[index];
        }

        @Override
        public void copyTo(int from, int length, double[] target) {
            for (int i = 0; i < length; i++) {
                target[i] = values[from + i];
            }
        }

        @Override
        float[] floats() {
            return values;
        }

        @Override
        public double[] doubles() {
            double[] widened = new double[values.length];
            copyTo(0, values.length, widened);
            return widened;
        }
    }

    private static final class Doubles extends Numbers {
        private final double[] values;

        Doubles(double[] values) {
            this.values = values;
        }

        @Override
        void set(int index, double value) {
            values[index] = value;
        }

        @Override
        public int length() {
            return values.length;
        }

        @Override
        public double get(int index) {
            return values[index];
        }

        @Override
        public void copyTo(int from, int length, double[] target) {
            System.arraycopy(values, from, target, 0, length);
        }

        @Override
        float @Nullable [] floats() {
            return null;
        }

        @Override
        public double[] doubles() {
            return values;
        }
    }
}
