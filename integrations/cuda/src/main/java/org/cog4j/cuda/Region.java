package org.cog4j.cuda;

import org.jspecify.annotations.Nullable;

/** Consecutive floats on the device. It holds on to its {@code owner}, so that the memory is not collected under it. */
record Region(long address, long size, @Nullable Object owner) {
    /** A null pointer, for an operand that is absent. */
    static final Region NONE = new Region(0, 0, null);

    /** Regions start at multiples of this many floats, as cuBLAS and cuDNN like. */
    private static final int ALIGNMENT = 64;

    static long aligned(long size) {
        return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }

    long bytes() {
        return size * Float.BYTES;
    }

    Region part(long offset, long partSize) {
        return new Region(address + offset * Float.BYTES, partSize, owner);
    }

    boolean overlaps(Region other) {
        return address < other.address + other.bytes() && other.address < address + bytes();
    }
}
