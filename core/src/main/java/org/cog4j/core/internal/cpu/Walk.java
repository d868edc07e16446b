package org.cog4j.core.internal.cpu;

import java.util.Arrays;
import org.cog4j.core.backend.BufferView;

/** Walks a view in row-major order, in runs along its last axis, after merging the axes that lie end to end. */
final class Walk {
    private final float[] values;
    private final int offset;
    private final int[] shape;
    private final int[] strides;

    Walk(int[] fullShape, BufferView view) {
        values = CpuBuffer.reading(view.buffer());
        offset = view.offset();
        int[] lengths = new int[fullShape.length + 1];
        int[] steps = new int[fullShape.length + 1];
        lengths[0] = steps[0] = 1;
        int last = 0;
        for (int axis = 0; axis < fullShape.length; axis++) {
            if (fullShape[axis] > 1) {
                if (lengths[last] > 1 && steps[last] != (long) view.stride(axis) * fullShape[axis]) {
                    lengths[++last] = 1;
                }
                lengths[last] *= fullShape[axis];
                steps[last] = view.stride(axis);
            }
        }
        shape = Arrays.copyOf(lengths, last + 1);
        strides = Arrays.copyOf(steps, last + 1);
    }

    /** Says whether element i of the walk is element i of the array. */
    boolean isWholeArray() {
        return offset == 0 && shape.length == 1 && strides[0] == 1;
    }

    float[] values() {
        return values;
    }

    /** Copies elements {@code from} to {@code to} of the walk into {@code run}, starting at {@code at}. */
    void gather(int from, int to, float[] run, int at) {
        move(from, to, run, at, true);
    }

    void scatter(int from, int to, float[] run, int at) {
        move(from, to, run, at, false);
    }

    private void move(int from, int to, float[] run, int at, boolean gather) {
        int last = shape.length - 1;
        int stride = strides[last];
        int[] index = new int[shape.length];
        int position = offset;
        for (int axis = last, rest = from; axis >= 0; rest /= shape[axis--]) {
            index[axis] = rest % shape[axis];
            position += index[axis] * strides[axis];
        }
        for (int next = at, end = at + to - from; next < end; ) {
            int length = Math.min(end - next, shape[last] - index[last]);
            if (gather) {
                copy(values, position, stride, run, next, 1, length);
            } else {
                copy(run, next, 1, values, position, stride, length);
            }
            next += length;
            index[last] += length;
            position += length * stride;
            for (int axis = last; axis > 0 && index[axis] == shape[axis]; axis--) {
                position += strides[axis - 1] - shape[axis] * strides[axis];
                index[axis] = 0;
                index[axis - 1]++;
            }
        }
    }

    private static void copy(
            float[] source, int from, int fromStride, float[] target, int to, int toStride, int length) {
        if (fromStride == 1 && toStride == 1) {
            System.arraycopy(source, from, target, to, length);
        } else if (fromStride == 0 && toStride == 1) {
            Arrays.fill(target, to, to + length, source[from]);
        } else {
            for (int i = 0; i < length; i++) {
                target[to + i * toStride] = source[from + i * fromStride];
            }
        }
    }
}
