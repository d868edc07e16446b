package org.cog4j.core.train;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.io.Require;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.work.Progress;

/**
 * One pass over items 0, 1, … in order and without training, such as to encode images. Each batch has its own {@link
 * Scope#step()}, whose memory the next reuses. An interrupt ends the pass with a {@link CancellationException}. Immutable.
 */
public final class BatchLoop {
    private final int items;
    private final int batchSize;
    private final boolean even;
    private final String task;
    private final Progress progress;

    private BatchLoop(int items, int batchSize, boolean even, String task, Progress progress) {
        this.items = items;
        this.batchSize = batchSize;
        this.even = even;
        this.task = task;
        this.progress = progress;
    }

    /** Takes full batches, and then what is left. */
    public static BatchLoop of(int items, int batchSize) {
        Require.positive("the batch size", batchSize);
        return new BatchLoop(items, batchSize, false, "", Progress.NONE);
    }

    /** Takes as many batches, but of sizes that differ by one at most. */
    public BatchLoop withEvenBatches() {
        return new BatchLoop(items, batchSize, true, task, progress);
    }

    /** Reports the items done. */
    public BatchLoop withProgress(String task, Progress progress) {
        return new BatchLoop(items, batchSize, even, task, progress);
    }

    /** Gives {@code work} the numbers of each batch's items. */
    public void run(Backend backend, Consumer<int[]> work) {
        run(
                backend,
                batch -> {
                    work.accept(batch);
                    return batch;
                },
                batch -> {});
    }

    /** Also hands each batch's result to {@code receiver}, outside the loop's scopes, so it must hold no tensor. */
    public <T> void run(Backend backend, Function<int[], T> work, Consumer<T> receiver) {
        progress.update(task, 0, items);
        try (Scope loop = Scope.on(backend)) {
            for (int batch = 0; start(batch) < items; batch++) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException("interrupted after " + start(batch) + " of " + items + " items");
                }
                int end = start(batch + 1);
                T result;
                try (Scope step = Scope.step()) {
                    result = work.apply(IntStream.range(start(batch), end).toArray());
                }
                loop.runOutside(() -> {
                    receiver.accept(result);
                    progress.update(task, end, items);
                });
            }
        }
    }

    private int start(long batch) {
        int batches = Math.max(0, items - 1) / batchSize + 1;
        return (int) Math.min(items, even ? batch * items / batches : batch * batchSize);
    }
}
