package org.cog4j.cuda;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import org.bytedeco.cuda.global.cudart;

/**
 * Pools device memory. A freed block can be reused at once, because operations take effect in order. The lowest
 * address is reused first, so that repeated work gets the same blocks.
 */
final class Memory {
    /** The Java heap does not feel device memory, so garbage is also collected when the pool outgrows a limit. */
    private static final long LEAST_LIMIT = 1L << 30;

    private final Runnable finishWork;
    private final Map<Long, Queue<Long>> idleByBytes = new HashMap<>();
    private final Map<Long, Lease> leases = new HashMap<>();
    private final ReferenceQueue<DeviceBuffer> collected = new ReferenceQueue<>();
    private long reserved;
    private long limit = LEAST_LIMIT;

    private static final class Lease extends WeakReference<DeviceBuffer> {
        final long address;
        final long bytes;

        Lease(DeviceBuffer buffer, long bytes, ReferenceQueue<DeviceBuffer> queue) {
            super(buffer, queue);
            this.address = buffer.address;
            this.bytes = bytes;
        }
    }

    /** {@code finishWork} runs all recorded operations and waits for them. */
    Memory(Runnable finishWork) {
        this.finishWork = finishWork;
    }

    /** Returns the bytes taken from the driver, whether in use or idle. */
    long reserved() {
        return reserved;
    }

    DeviceBuffer allocate(int size) {
        for (var gone = collected.poll(); gone != null; gone = collected.poll()) {
            end((Lease) gone);
        }
        long bytes = blockBytes(size);
        Long idle = idle(bytes).poll();
        DeviceBuffer buffer = new DeviceBuffer(idle != null ? idle : reserve(bytes), size);
        leases.put(buffer.address, new Lease(buffer, bytes, collected));
        return buffer;
    }

    void free(DeviceBuffer buffer) {
        buffer.dropForms(this);
        end(Objects.requireNonNull(leases.get(buffer.address)));
    }

    /** Collects garbage, and gives all idle blocks back to the driver. */
    void reclaim() {
        finishWork.run();
        System.gc();
        leases.values().stream().filter(lease -> lease.refersTo(null)).toList().forEach(this::end);
        idleByBytes.forEach((bytes, addresses) -> addresses.forEach(address -> {
            Device.check(cudart.cuMemFree(address));
            reserved -= bytes;
        }));
        idleByBytes.clear();
        limit = Math.max(LEAST_LIMIT, 2 * reserved);
    }

    /** Rounds up by at most an eighth, so that similar sizes share blocks. */
    private static long blockBytes(int size) {
        long bytes = (long) size * Float.BYTES;
        long grain = Math.max(512, Long.highestOneBit(bytes) / 8);
        return (bytes + grain - 1) / grain * grain;
    }

    private long reserve(long bytes) {
        long[] address = new long[1];
        if (reserved + bytes > limit || cudart.cuMemAlloc(address, bytes) != cudart.CUDA_SUCCESS) {
            reclaim();
            int status = cudart.cuMemAlloc(address, bytes);
            if (status == cudart.CUDA_ERROR_OUT_OF_MEMORY) {
                Device.Bytes card = Device.memory();
                throw Device.outOfMemory(": " + (bytes >> 20) + " MB more are needed, " + (card.free() >> 20) + " of "
                        + (card.total() >> 20) + " MB are free, and tensors hold " + (reserved >> 20) + " MB");
            }
            Device.check(status);
        }
        reserved += bytes;
        return address[0];
    }

    private void end(Lease lease) {
        if (leases.remove(lease.address, lease)) {
            idle(lease.bytes).add(lease.address);
        }
    }

    private Queue<Long> idle(long bytes) {
        return idleByBytes.computeIfAbsent(bytes, unused -> new PriorityQueue<>());
    }
}
