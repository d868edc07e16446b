package org.cog4j.nd4j.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.cog4j.core.backend.Buffer;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Values in ND4J's memory, outside every workspace. Arrays made from it are views, whose order is always 'c'. */
final class Nd4jBuffer implements Buffer, AutoCloseable {
    private static final long VALUES_BETWEEN_COLLECTIONS = 1L << 27;

    /** Values allocated and not closed since this class last asked for a collection. */
    private static final AtomicLong GROWTH = new AtomicLong();

    private static final int MOST_VIEWS = 256;

    private record Layout(long offset, List<Long> shape, List<Long> strides) {}

    private final INDArray vector;
    private final Runnable release;

    /** Kept for the reason that {@link Scratch} gives: in ND4J even a view has a native handle. */
    private final Map<Layout, INDArray> views;

    private Nd4jBuffer(INDArray vector, Map<Layout, INDArray> views, Runnable release) {
        this.vector = vector;
        this.views = views;
        this.release = release;
    }

    static Nd4jBuffer allocate(DataType type, int size) {
        // The collector cannot see native memory, so tensors dropped outside a scope would never prompt it.
        if (GROWTH.addAndGet(size) > VALUES_BETWEEN_COLLECTIONS) {
            GROWTH.set(0);
            System.gc();
        }
        INDArray vector = Host.blank(type, size);
        return new Nd4jBuffer(vector, new ConcurrentHashMap<>(), () -> {
            GROWTH.updateAndGet(growth -> Math.max(0, growth - size));
            vector.close();
        });
    }

    /** Returns the start of this buffer as one that, when closed, runs {@code giveBack} and frees nothing. */
    Nd4jBuffer lend(int size, Runnable giveBack) {
        return new Nd4jBuffer(array(this, size), views, giveBack);
    }

    static INDArray vector(Buffer buffer) {
        return ((Nd4jBuffer) buffer).vector;
    }

    static INDArray array(Buffer buffer, long... shape) {
        return arrayAt(buffer, 0, shape);
    }

    static INDArray arrayAt(Buffer buffer, long offset, long... shape) {
        return strided(buffer, offset, shape, rowMajor(shape));
    }

    static INDArray strided(Buffer buffer, long offset, long[] shape, long[] strides) {
        Map<Layout, INDArray> views = ((Nd4jBuffer) buffer).views;
        if (views.size() > MOST_VIEWS) {
            views.clear();
        }
        return views.computeIfAbsent(new Layout(offset, listOf(shape), listOf(strides)), layout -> {
            // ND4J ignores the strides whenever it has an element-wise stride, so it must not guess one.
            long elementWiseStride = Arrays.equals(strides, rowMajor(shape)) ? 1 : 0;
            return Nd4j.create(vector(buffer).data(), shape, strides, offset, elementWiseStride, 'c');
        });
    }

    private static List<Long> listOf(long[] values) {
        return LongStream.of(values).boxed().toList();
    }

    private static long[] rowMajor(long[] shape) {
        long[] strides = new long[shape.length];
        long stride = 1;
        for (int axis = shape.length - 1; axis >= 0; axis--) {
            strides[axis] = stride;
            stride *= shape[axis];
        }
        return strides;
    }

    @Override
    public int size() {
        return (int) vector.length();
    }

    @Override
    public void close() {
        release.run();
    }
}
