package org.cog4j.metrics.rsa;

import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;

/** Runs many samples on all cores, reporting progress and heeding an interrupt between batches. */
final class Batches {
    private static final int SIZE = 64;

    private Batches() {}

    static void run(String task, int samples, Progress progress, IntConsumer sample) {
        for (int done = 0; done < samples; done += SIZE) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException(task + " was interrupted");
            }
            int first = done;
            int count = Math.min(SIZE, samples - done);
            Parallel.forEach(count, i -> sample.accept(first + i));
            progress.update(task, first + count, samples);
        }
    }
}
