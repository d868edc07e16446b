package org.cog4j.examples.study.towers;

import org.cog4j.core.random.Seed;

/** The towers that train the readouts, those that choose among them, and those that score them. None is in two. */
record Splits(Benchmark training, Benchmark validation, Benchmark test) {
    static Splits of(Effort effort, Seed seed) {
        return new Splits(
                new Benchmark(effort.training(), seed.derive("training")),
                new Benchmark(effort.validation(), seed.derive("validation")),
                new Benchmark(effort.test(), seed.derive("test")));
    }
}
