package org.cog4j.core.backend;

/** Part of a buffer seen as an array: element (i, j, …) lies at {@code offset + i·stride(0) + j·stride(1) + …}. */
public final class BufferView {
    private final Buffer buffer;
    private final int offset;
    private final int[] strides;

    /** A stride is never negative; 0 repeats the values along its axis. */
    public BufferView(Buffer buffer, int offset, int[] strides) {
        this.buffer = buffer;
        this.offset = offset;
        this.strides = strides.clone();
    }

    public Buffer buffer() {
        return buffer;
    }

    public int offset() {
        return offset;
    }

    public int stride(int axis) {
        return strides[axis];
    }
}
