package org.cog4j.core.tensor;

import java.util.Arrays;

/** Arithmetic on shapes. */
final class Shapes {
    private static final int MAX_SIZE = Integer.MAX_VALUE - 8;

    private Shapes() {}

    static int size(int[] shape) {
        return size(shape, 0, shape.length);
    }

    static int size(int[] shape, int fromAxis, int toAxis) {
        long size = 1;
        for (int axis = fromAxis; axis < toAxis; axis++) {
            size *= shape[axis];
            if (size < 1 || size > MAX_SIZE) {
                throw new IllegalArgumentException(
                        "a tensor holds 1 to " + MAX_SIZE + " values, so it cannot have shape " + text(shape));
            }
        }
        return (int) size;
    }

    /** Resolves an axis that may count from the end. */
    static int axis(int[] shape, int axis) {
        if (axis < -shape.length || axis >= shape.length) {
            throw new IllegalArgumentException("shape " + text(shape) + " has no axis " + axis);
        }
        return axis < 0 ? axis + shape.length : axis;
    }

    static int[] with(int[] shape, int axis, int length) {
        int[] changed = shape.clone();
        changed[axis] = length;
        return changed;
    }

    static int[] strides(int[] shape) {
        return stridesWithin(shape, shape.length);
    }

    /** Returns the strides that repeat an array over a shape of the given rank. */
    static int[] stridesWithin(int[] shape, int rank) {
        int[] strides = new int[rank];
        int stride = 1;
        for (int back = 1; back <= shape.length; back++) {
            int length = shape[shape.length - back];
            strides[rank - back] = length == 1 ? 0 : stride;
            stride *= length;
        }
        return strides;
    }

    /** Applies NumPy's rule: shapes align at their last axes, and a length of 1 is repeated. */
    static int[] broadcast(int[] a, int[] b) {
        int rank = Math.max(a.length, b.length);
        int[] shape = padded(a, rank);
        int[] other = padded(b, rank);
        for (int axis = 0; axis < rank; axis++) {
            if (shape[axis] != other[axis] && shape[axis] != 1 && other[axis] != 1) {
                throw new IllegalArgumentException("shapes " + text(a) + " and " + text(b) + " do not broadcast");
            }
            shape[axis] = Math.max(shape[axis], other[axis]);
        }
        return shape;
    }

    static int[] padded(int[] shape, int rank) {
        int[] padded = new int[rank];
        Arrays.fill(padded, 1);
        System.arraycopy(shape, 0, padded, rank - shape.length, shape.length);
        return padded;
    }

    static void require(String what, int[] actual, int... expected) {
        if (!Arrays.equals(actual, expected)) {
            throw new IllegalArgumentException(what + " must have shape " + text(expected) + ", not " + text(actual));
        }
    }

    static String text(int[] shape) {
        return Arrays.toString(shape);
    }
}
