package org.cog4j.core.work;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cog4j.core.io.Require;
import org.jspecify.annotations.Nullable;

/**
 * Spreads independent pieces of work over the cores. Where the cut into pieces could change a result, as in a sum,
 * callers cut by the size of the work alone, so that results do not depend on the number of threads.
 */
public final class Parallel {
    /** A network's operations follow each other within microseconds, sooner than a sleeping thread wakes. */
    private static final long SPIN_NANOS = 200_000;

    private static final int BATCH_FOR_EACH_THREAD = 32;

    private static final ThreadLocal<Boolean> INSIDE = ThreadLocal.withInitial(() -> false);
    private static final Queue<Job> OPEN = new ConcurrentLinkedQueue<>();
    private static final List<Thread> HELPERS = new CopyOnWriteArrayList<>();
    private static volatile int threads = Runtime.getRuntime().availableProcessors();

    private Parallel() {}

    /** Returns the most threads that one piece of work uses; at first, the number of cores. */
    public static int threads() {
        return threads;
    }

    /** Sets the most threads that one piece of work uses, for the whole process. */
    public static void useThreads(int count) {
        Require.atLeast("the number of threads", count, 1);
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
        OPEN.add(job);
        for (int i = 0; i < helpers; i++) {
            LockSupport.unpark(helper(i));
        }
        job.run();
        job.await();
    }

    /** As {@link #forEach(int, IntConsumer)}, and returns the pieces' results in order, as an unmodifiable list. */
    public static <T> List<T> map(int count, IntFunction<? extends T> piece) {
        return collect(count, piece, each -> forEach(count, each));
    }

    /**
     * As {@link #forEach(int, IntConsumer)}, for long work: between batches of pieces it reports, on the caller's thread.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public static void forEach(String task, int count, Progress progress, IntConsumer piece) {
        for (int done = 0, batch; done < count; done += batch) {
            Interruption.check(task);
            int first = done;
            batch = (int) Math.min(count - done, (long) BATCH_FOR_EACH_THREAD * threads);
            forEach(batch, i -> piece.accept(first + i));
            progress.update(task, done + batch, count);
        }
    }

    /** As {@link #forEach(String, int, Progress, IntConsumer)}, and returns the pieces' results in order. */
    public static <T> List<T> map(String task, int count, Progress progress, IntFunction<? extends T> piece) {
        return collect(count, piece, each -> forEach(task, count, progress, each));
    }

    private static <T> List<T> collect(int count, IntFunction<? extends T> piece, Consumer<IntConsumer> loop) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        loop.accept(i -> results.set(i, piece.apply(i)));
        return IntStream.range(0, count).mapToObj(results::get).toList();
    }

    private static synchronized Thread helper(int index) {
        if (index == HELPERS.size()) {
            Thread thread = new Thread(() -> help(index), "cog4j-worker-" + index);
            thread.setDaemon(true);
            thread.start();
            HELPERS.add(thread);
        }
        return HELPERS.get(index);
    }

    private static void help(int index) {
        long idleSince = System.nanoTime();
        while (true) {
            Job job = index + 1 < threads ? OPEN.peek() : null;
            if (job != null) {
                job.run();
                idleSince = System.nanoTime();
            } else {
                Thread.interrupted();
                pause(idleSince);
            }
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // Yielding only gives the core to the JIT; nothing relies on it.
    private static void pause(long idleSince) {
        if (System.nanoTime() - idleSince < SPIN_NANOS) {
            Thread.yield();
        } else {
            LockSupport.park();
        }
    }

    private static final class Job {
        private final int count;
        private final IntConsumer piece;
        private final Thread caller = Thread.currentThread();
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicInteger finished = new AtomicInteger();
        private volatile int failedPiece = Integer.MAX_VALUE;
        private @Nullable Throwable failure;

        Job(int count, IntConsumer piece) {
            this.count = count;
            this.piece = piece;
        }

        void run() {
            INSIDE.set(true);
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                try {
                    if (i < failedPiece) {
                        piece.accept(i);
                    }
                } catch (Throwable e) {
                    fail(i, e);
                }
                if (finished.incrementAndGet() == count) {
                    LockSupport.unpark(caller);
                }
            }
            OPEN.remove(this);
            INSIDE.set(false);
        }

        private synchronized void fail(int index, Throwable cause) {
            if (index < failedPiece) {
                failure = cause;
                failedPiece = index;
            }
        }

        void await() {
            long idleSince = System.nanoTime();
            while (finished.get() < count) {
                pause(idleSince);
            }
            if (failure instanceof Error e) {
                throw e;
            }
            if (failure != null) {
                throw failure instanceof RuntimeException e ? e : new IllegalStateException(failure);
            }
        }
    }
}
