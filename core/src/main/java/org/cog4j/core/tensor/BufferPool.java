package org.cog4j.core.tensor;

import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.Buffer;

/** The idle buffers of one outermost scope. A step that repeats the last one gets the same buffers in the same order. */
final class BufferPool {
    record Entry(long number, Buffer buffer) {}

    private record Idle(Entry entry, long step) implements Comparable<Idle> {
        @Override
        public int compareTo(Idle other) {
            return Long.compare(entry.number, other.entry.number);
        }
    }

    private final Backend backend;
    private final Map<Integer, PriorityQueue<Idle>> bySize = new HashMap<>();
    private long allocated;
    private long step;
    private long trimmedAt;

    BufferPool(Backend backend) {
        this.backend = backend;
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
        return new Entry(allocated++, backend.allocate(size));
    }

    void give(Entry entry) {
        bySize.computeIfAbsent(entry.buffer.size(), size -> new PriorityQueue<>())
                .add(new Idle(entry, step));
    }

    void endStep() {
        step++;
        backend.endStep();
    }

    void close() {
        backend.endStep();
        freeIdleBefore(Long.MAX_VALUE);
    }

    private void freeIdleBefore(long firstKeptStep) {
        for (PriorityQueue<Idle> queue : bySize.values()) {
            queue.stream().filter(idle -> idle.step < firstKeptStep).forEach(idle -> backend.free(idle.entry.buffer));
            queue.removeIf(idle -> idle.step < firstKeptStep);
        }
        bySize.values().removeIf(PriorityQueue::isEmpty);
    }
}
