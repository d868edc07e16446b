package org.cog4j.nd4j.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import org.nd4j.linalg.api.buffer.DataType;

/**
 * Memory that one operation borrows, with any contents. Each thread reuses its own: even a closed array leaves a native
 * handle until the next garbage collection, and hundreds of those per step make the heap swell.
 */
final class Scratch {
    /** Larger buffers are freed at once, so that an idle thread holds little. */
    private static final int LARGEST_KEPT = 1 << 22;

    private static final ThreadLocal<Deque<Nd4jBuffer>> FLOATS = ThreadLocal.withInitial(ArrayDeque::new);
    private static final ThreadLocal<Deque<Nd4jBuffer>> INTS = ThreadLocal.withInitial(ArrayDeque::new);

    private Scratch() {}

    static Nd4jBuffer floats(int size) {
        return borrow(FLOATS.get(), DataType.FLOAT, size);
    }

    static Nd4jBuffer ints(int size) {
        return borrow(INTS.get(), DataType.INT32, size);
    }

    private static Nd4jBuffer borrow(Deque<Nd4jBuffer> idle, DataType type, int size) {
        if (size > LARGEST_KEPT) {
            return Nd4jBuffer.allocate(type, size);
        }
        if (!idle.isEmpty() && idle.getFirst().size() < size) {
            idle.pop().close();
            idle.push(Nd4jBuffer.allocate(type, size));
        }
        Nd4jBuffer buffer = idle.isEmpty() ? Nd4jBuffer.allocate(type, size) : idle.pop();
        return buffer.lend(size, () -> idle.push(buffer));
    }
}
