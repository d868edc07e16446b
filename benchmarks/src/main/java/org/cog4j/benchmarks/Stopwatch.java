package org.cog4j.benchmarks;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.cog4j.core.work.Progress;

/** The way in which every contestant is timed; {@code peers.py} has the same. */
final class Stopwatch {
    private Stopwatch() {}

    /** Repeats a job for some seconds to warm up, then as long again, and returns the median milliseconds of the latter. */
    static double median(double seconds, Runnable job) {
        repeat(seconds, 1, job);
        return median(repeat(seconds, 3, job));
    }

    /** Repeats a job for some seconds, and at least so often, and returns the fewest milliseconds. */
    static double best(double seconds, int fewest, Runnable job) {
        return DoubleStream.of(repeat(seconds, fewest, job)).min().orElseThrow();
    }

    static double median(double[] values) {
        double[] sorted = DoubleStream.of(values).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** Runs training that reports each of its steps, and returns the median milliseconds of the second half of them. */
    static double medianStep(int steps, Consumer<Progress> training) {
        long[] ends = new long[steps + 1];
        training.accept((task, done, total) -> ends[(int) done] = System.nanoTime());
        double[] times = new double[steps / 2];
        Arrays.setAll(times, i -> (ends[steps - i] - ends[steps - i - 1]) / 1e6);
        return median(times);
    }

    static double once(Runnable job) {
        long start = System.nanoTime();
        job.run();
        return (System.nanoTime() - start) / 1e6;
    }

    static void print(double... milliseconds) {
        System.out.println(
                Arrays.stream(milliseconds).mapToObj(Double::toString).collect(Collectors.joining(" ")));
    }

    private static double[] repeat(double seconds, int fewest, Runnable job) {
        DoubleStream.Builder times = DoubleStream.builder();
        long end = System.nanoTime() + (long) (seconds * 1e9);
        for (int count = 0; count < fewest || System.nanoTime() < end; count++) {
            times.add(once(job));
        }
        return times.build().toArray();
    }
}
