package org.cog4j.core.tensor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.Buffer;

/** The idle buffers of one outermost scope. A step that repeats the last one gets the same buffers in the same order. */
final class BufferPool {
    record Entry(BufferPool pool, long number, Buffer buffer) {}

    private record Idle(Entry entry, long step) implements Comparable<Idle> {
        @Override
        public int compareTo(Idle other) {
            return Long.compare(entry.number, other.entry.number);
        }
    }

    private final Backend backend;
    private final Map<Integer, PriorityQueue<Idle>> bySize = new HashMap<>();
    private final List<BufferPool> branches = new ArrayList<>();
    private long allocated;
    private long step;
    private long trimmedAt;

    BufferPool(Backend backend) {
        this.backend = backend;
    }

    /** Returns a pool that another thread can use meanwhile. It lasts as long as this one. */
    BufferPool branch(int number) {
        while (branches.size() <= number) {
            branches.add(new BufferPool(backend));
        }
        return branches.get(number);
    }

    Entry take(int size) {
        PriorityQueue<Idle> idle = bySize.get(size);
        if (idle != null && !idle.isEmpty()) {
            return idle.remove().entry;
        }
        // The work has changed shape. Dropping what it has not used keeps the pool at the size of one step.
        if (trimmedAt < step) {
            freeIdleBefore(step);
            trimmedAt = step;
        }
        return new Entry(this, allocated++, backend.allocate(size));
    }

    void give(Entry entry) {
        bySize.computeIfAbsent(entry.buffer.size(), size -> new PriorityQueue<>())
                .add(new Idle(entry, step));
    }

    void endStep() {
        step++;
        branches.forEach(branch -> branch.step++);
        backend.endStep();
    }

    void close() {
        backend.endStep();
        freeIdleBefore(Long.MAX_VALUE);
        branches.forEach(BufferPool::close);
    }

    private void freeIdleBefore(long firstKeptStep) {
        for (PriorityQueue<Idle> queue : bySize.values()) {
            queue.stream().filter(idle -> idle.step < firstKeptStep).forEach(idle -> backend.free(idle.entry.buffer));
            queue.removeIf(idle -> idle.step < firstKeptStep);
        }
        bySize.values().removeIf(PriorityQueue::isEmpty);
    }
}
