package org.cog4j.nd4j.internal;

import static org.cog4j.nd4j.internal.Nd4jBuffer.array;

import java.util.Arrays;
import org.cog4j.core.backend.BufferView;
import org.nd4j.linalg.api.ndarray.INDArray;

/** A shape with the fewest axes on which two views can still be walked. ND4J is far quicker on one or two axes. */
final class Axes {
    private final long[] lengths;

    /** For each merged axis, the last of the original axes in it. */
    private final int[] innermost;

    private Axes(long[] lengths, int[] innermost) {
        this.lengths = lengths;
        this.innermost = innermost;
    }

    static Axes merged(int[] shape, BufferView a, BufferView b) {
        long[] lengths = new long[shape.length];
        int[] innermost = new int[shape.length];
        int count = 0;
        for (int axis = 0; axis < shape.length; axis++) {
            if (shape[axis] == 1) {
                continue;
            }
            boolean continues = count > 0
                    && a.stride(innermost[count - 1]) == (long) a.stride(axis) * shape[axis]
                    && b.stride(innermost[count - 1]) == (long) b.stride(axis) * shape[axis];
            if (!continues) {
                lengths[count++] = 1;
            }
            lengths[count - 1] *= shape[axis];
            innermost[count - 1] = axis;
        }
        return new Axes(count == 0 ? new long[] {1} : Arrays.copyOf(lengths, count), Arrays.copyOf(innermost, count));
    }

    long[] lengths() {
        return lengths;
    }

    INDArray strided(BufferView view) {
        return Nd4jBuffer.strided(view.buffer(), view.offset(), lengths, strides(view));
    }

    /** Returns a view of a whole buffer with length 1 where it is repeated, for ND4J to broadcast. */
    INDArray unrepeated(BufferView view) {
        long[] shape = strides(view);
        Arrays.setAll(shape, axis -> shape[axis] == 0 ? 1 : lengths[axis]);
        return array(view.buffer(), shape);
    }

    private long[] strides(BufferView view) {
        return innermost.length == 0
                ? new long[] {1}
                : Arrays.stream(innermost).mapToLong(view::stride).toArray();
    }
}
