package org.cog4j.core.internal.cpu;

import java.util.function.IntFunction;

/** A working array for each thread, reused from call to call, whose contents are whatever was left there. */
final class Scratch<T> {
    @SuppressWarnings("ThreadLocalUsage") // Every Scratch is itself a static field.
    private final ThreadLocal<Held<T>> held = new ThreadLocal<>();

    private final IntFunction<T> allocate;

    private record Held<T>(T array, int length) {}

    Scratch(IntFunction<T> allocate) {
        this.allocate = allocate;
    }

    static Scratch<float[]> ofFloats() {
        return new Scratch<>(float[]::new);
    }

    T atLeast(int length) {
        Held<T> current = held.get();
        if (current == null || current.length < length) {
            current = new Held<>(allocate.apply(length), length);
            held.set(current);
        }
        return current.array;
    }
}
