package org.cog4j.core.safetensors;

import java.util.Arrays;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * Numbers with a shape, the last axis varying fastest. Weights are large, so the values are never copied: neither the
 * giver nor a reader may change them.
 */
public final class FloatArray {
    private final int[] shape;
    private final float[] values;

    /** Wraps {@code values}, whose number must be the product of {@code shape}; an empty shape holds one value. */
    public FloatArray(int[] shape, float[] values) {
        if (size(shape) != values.length) {
            throw new InvalidInputException(values.length + " values do not fill the shape " + Arrays.toString(shape));
        }
        this.shape = shape.clone();
        this.values = values;
    }

    /** Returns the product of the lengths, as a double since it cannot wrap round, or NaN if one is negative. */
    static double size(int[] shape) {
        double size = 1;
        for (int length : shape) {
            size *= length < 0 ? Double.NaN : length;
        }
        return size;
    }

    /** Returns the length of each axis. */
    public int[] shape() {
        return shape.clone();
    }

    /** Returns the values themselves, not a copy. */
    public float[] values() {
        return values;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FloatArray that
                && Arrays.equals(shape, that.shape)
                && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(shape) + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return "FloatArray" + Arrays.toString(shape);
    }
}
