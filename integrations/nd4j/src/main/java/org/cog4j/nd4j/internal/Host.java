package org.cog4j.nd4j.internal;

import java.lang.ref.Reference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Pointer;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.concurrency.AffinityManager;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Moves values between Java arrays and ND4J, whatever its default type and order and whichever workspace is open. */
public final class Host {
    private Host() {}

    /** Returns a new row-major array that belongs to no workspace. */
    public static INDArray blank(DataType type, long... shape) {
        return outsideWorkspaces(() -> Nd4j.createUninitialized(type, shape, 'c'));
    }

    static <T> T outsideWorkspaces(Supplier<T> work) {
        try (MemoryWorkspace none = Nd4j.getMemoryManager().scopeOutOfWorkspaces()) {
            return work.get();
        }
    }

    /** Copies values to the part of a {@link #blank} array of their type that starts at an offset. */
    public static void write(float[] values, INDArray target, long offset) {
        change(target, memory -> new FloatPointer(memory).position(offset).put(values));
    }

    public static void write(double[] values, INDArray target, long offset) {
        change(target, memory -> new DoublePointer(memory).position(offset).put(values));
    }

    static void write(int[] values, INDArray target) {
        change(target, memory -> new IntPointer(memory).put(values));
    }

    /** Returns a {@link #blank} array with the values of any other. */
    public static INDArray copyOf(INDArray array, DataType type) {
        return outsideWorkspaces(() -> blank(type, array.shape()).assign(array));
    }

    /** Fills {@code values} from the part of a {@link #blank} array of floats that starts at an offset. */
    public static void read(INDArray array, long offset, float[] values) {
        onHost(array, memory -> new FloatPointer(memory).position(offset).get(values));
    }

    public static void read(INDArray array, long offset, double[] values) {
        onHost(array, memory -> new DoublePointer(memory).position(offset).get(values));
    }

    private static void change(INDArray array, Consumer<Pointer> writer) {
        onHost(array, writer);
        Nd4j.getAffinityManager().tagLocation(array, AffinityManager.Location.HOST);
    }

    private static void onHost(INDArray array, Consumer<Pointer> action) {
        Nd4j.getExecutioner().commit();
        Nd4j.getAffinityManager().ensureLocation(array, AffinityManager.Location.HOST);
        try {
            action.accept(array.data().addressPointer());
        } finally {
            Reference.reachabilityFence(array);
        }
    }
}
