package org.cog4j.core.work;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * Spreads independent pieces of work over the cores. Callers cut work into pieces by its size alone, never by the
 * number of threads, so that results are the same on every machine.
 */
public final class Parallel {
    private static final ThreadLocal<Boolean> INSIDE = ThreadLocal.withInitial(() -> false);
    private static final ExecutorService HELPERS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "cog4j-worker");
        thread.setDaemon(true);
        return thread;
    });
    private static volatile int threads = Runtime.getRuntime().availableProcessors();

    private Parallel() {}

    /** Returns the most threads that one piece of work uses; at first, the number of cores. */
    public static int threads() {
        return threads;
    }

    /** Sets the most threads that one piece of work uses, for the whole process. */
    public static void useThreads(int count) {
        if (count < 1) {
            throw new InvalidInputException("the number of threads must be at least 1, not " + count);
        }
        threads = count;
    }

    /**
     * Runs {@code piece} for 0 to {@code count - 1} and waits for all. A nested call runs on its caller's thread. If
     * pieces fail, the rest are skipped and the failure of the lowest index is thrown.
     */
    public static void forEach(int count, IntConsumer piece) {
        int helpers = Math.min(threads, count) - 1;
        if (helpers <= 0 || INSIDE.get()) {
            for (int i = 0; i < count; i++) {
                piece.accept(i);
            }
            return;
        }
        Job job = new Job(count, piece);
        for (int i = 0; i < helpers; i++) {
            HELPERS.execute(job);
        }
        job.run();
        job.await();
    }

    private static final class Job implements Runnable {
        private final int count;
        private final IntConsumer piece;
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicInteger finished = new AtomicInteger();
        private volatile int failedPiece = Integer.MAX_VALUE;
        private @Nullable Throwable failure;

        Job(int count, IntConsumer piece) {
            this.count = count;
            this.piece = piece;
        }

        @Override
        public void run() {
            INSIDE.set(true);
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                try {
                    if (i < failedPiece) {
                        piece.accept(i);
                    }
                } catch (RuntimeException | Error e) {
                    fail(i, e);
                }
                finished.incrementAndGet();
            }
            INSIDE.set(false);
        }

        private synchronized void fail(int index, Throwable cause) {
            if (index < failedPiece) {
                failure = cause;
                failedPiece = index;
            }
        }

        void await() {
            while (finished.get() < count) {
                Thread.onSpinWait();
            }
            if (failure instanceof RuntimeException e) {
                throw e;
            }
            if (failure instanceof Error e) {
                throw e;
            }
        }
    }
}
