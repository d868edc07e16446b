package org.cog4j.cuda;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.SizeTPointer;

/**
 * Memory and addresses for native calls. It uses direct buffers, because JavaCPP's own allocations fail once the
 * process is a few times the size of the heap, as it soon is with NVIDIA's libraries in it.
 */
final class Native {
    private Native() {}

    /** Returns a pointer that keeps its memory alive. A cast of it does not. */
    static BytePointer bytes(long count) {
        return new BytePointer(direct(Math.toIntExact(count)));
    }

    static BytePointer text(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return bytes(bytes.length + 1L).put(bytes);
    }

    static LongPointer words(long... values) {
        return new LongPointer(direct(Long.BYTES * values.length).asLongBuffer().put(0, values));
    }

    static FloatPointer scalar(float value) {
        return new FloatPointer(direct(Float.BYTES).asFloatBuffer().put(0, value));
    }

    /** Returns a zero for a function to overwrite. */
    static SizeTPointer size() {
        return new Size(words(0));
    }

    static FloatPointer at(long address) {
        return new Address(address);
    }

    /** Returns memory that the GPU copies by itself while the host goes on. It is never freed. */
    static FloatPointer pinned(int floats) {
        Pointer memory = new Pointer();
        Device.check(cudart.cuMemAllocHost(memory, (long) floats * Float.BYTES));
        return new FloatPointer(memory).capacity(floats);
    }

    private static ByteBuffer direct(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    private static final class Address extends FloatPointer {
        Address(long address) {
            super((Pointer) null);
            this.address = address;
        }
    }

    private static final class Size extends SizeTPointer {
        @SuppressWarnings("unused") // Keeps the memory alive.
        private final LongPointer memory;

        Size(LongPointer memory) {
            super(memory);
            this.memory = memory;
        }
    }
}
