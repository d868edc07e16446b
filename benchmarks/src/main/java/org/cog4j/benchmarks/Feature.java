package org.cog4j.benchmarks;

import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * Something that a user does, at any size.
 *
 * @param name holds "N" for the size
 * @param power of N with which the job itself grows, as an RDM's pairs do with the square of its conditions
 * @param job makes the input of a size, and returns the work to be timed
 */
record Feature(String name, int usual, int power, IntFunction<Runnable> job) {
    static <T> Feature of(String name, int usual, IntFunction<T> input, Consumer<T> work) {
        return new Feature(name, usual, 1, size -> {
            T made = input.apply(size);
            return () -> work.accept(made);
        });
    }

    Feature withPower(int exponent) {
        return new Feature(name, usual, exponent, job);
    }
}
