package org.cog4j.core.tensor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;

/**
 * Owns the tensors that this thread makes until it closes; using one afterwards throws. Scopes nest, and an inner scope
 * hands its memory to the outermost for reuse, so a loop with a scope per step allocates only in its first step.
 *
 * <pre>{@code
 * try (Scope loop = Scope.on(backend)) {
 *     for (float[] batch : batches) {
 *         try (Scope step = Scope.step()) {
 *             results.add(network.forward(Tensor.of(batch, 32, 64, 64, 3)).toArray());
 *         }
 *     }
 * }
 * }</pre>
 *
 * Outside any scope, tensors last until they are garbage collected. Other threads, such as those of a parallel loop, do not see this thread's scopes.
 */
public final class Scope implements AutoCloseable {
    private static final ThreadLocal<@Nullable Scope> CURRENT = new ThreadLocal<>();

    private record Owned(Storage storage, BufferPool.Entry entry) {}

    private final Backend backend;
    private final @Nullable Scope enclosing;
    /** The nearest enclosing scope on the same backend. */
    private final @Nullable Scope parent;

    private final BufferPool pool;
    private final List<Owned> owned = new ArrayList<>();
    private boolean isStep;
    private boolean closed;

    private Scope(Backend backend) {
        this.backend = backend;
        enclosing = CURRENT.get();
        parent = innermostOn(backend);
        pool = parent == null ? new BufferPool(backend) : parent.pool;
        isStep = parent != null && parent.parent == null;
    }

    /** A branch of another thread's scope, with a pool of its own. */
    private Scope(Backend backend, BufferPool pool) {
        this.backend = backend;
        this.pool = pool;
        enclosing = null;
        parent = null;
    }

    /** Opens a scope on the backend of the enclosing one, or on {@link Backends#preferred()}. */
    public static Scope open() {
        return on(currentBackend());
    }

    /** Opens a scope in which new tensors and parameters are on the given backend. */
    public static Scope on(Backend backend) {
        Scope scope = new Scope(backend);
        CURRENT.set(scope);
        return scope;
    }

    /**
     * Opens a scope for one step of a loop, such as a batch. When it closes, a GPU backend may replay the last step's work
     * at one go, and memory that steps have stopped using is freed. A scope directly inside the outermost is always one.
     */
    public static Scope step() {
        Scope scope = open();
        scope.isStep = scope.parent != null;
        return scope;
    }

    /** Computes a tensor and releases all others made on the way, unless its gradient will need them. */
    public static Tensor compute(Supplier<Tensor> computation) {
        return chain(computation, List.of());
    }

    /** As {@link #compute}, passing the tensor on through some functions, and releasing each one's input in turn. */
    public static Tensor chain(Supplier<Tensor> start, List<? extends UnaryOperator<Tensor>> functions) {
        Scope scope = open();
        try {
            Tensor result = scope.retainOnly(start.get());
            for (UnaryOperator<Tensor> function : functions) {
                result = scope.retainOnly(function.apply(result));
            }
            scope.handOver();
            return result;
        } finally {
            scope.leave();
        }
    }

    /** Runs a caller's callback as if this scope were not open, so that the tensors it makes are the caller's own. */
    public void runOutside(Runnable callback) {
        Scope inside = CURRENT.get();
        CURRENT.set(enclosing);
        try {
            callback.run();
        } finally {
            CURRENT.set(inside);
        }
    }

    public Backend backend() {
        return backend;
    }

    @Override
    public void close() {
        if (!closed) {
            leave();
            if (isStep) {
                pool.endStep();
            } else if (parent != null) {
                // A loop is often itself inside a scope, and a GPU must still learn where its steps end.
                backend.endStep();
            }
        }
    }

    /** Runs pieces of work side by side. The tensors that they make belong to the current scope afterwards. */
    static void branch(int count, IntConsumer piece) {
        Scope trunk = CURRENT.get();
        if (trunk == null) {
            throw new IllegalStateException("shards need an open scope");
        }
        List<Scope> branches = IntStream.range(0, count)
                .mapToObj(i -> new Scope(trunk.backend, trunk.pool.branch(i)))
                .toList();
        try {
            Parallel.forEach(count, i -> {
                Scope before = CURRENT.get();
                CURRENT.set(branches.get(i));
                try {
                    piece.accept(i);
                } finally {
                    CURRENT.set(before);
                }
            });
        } finally {
            branches.forEach(branch -> trunk.owned.addAll(branch.owned));
        }
    }

    static Backend currentBackend() {
        Scope scope = CURRENT.get();
        return scope == null ? Backends.preferred() : scope.backend;
    }

    static Storage allocate(Backend backend, int size) {
        Scope scope = innermostOn(backend);
        if (scope == null) {
            return Storage.lasting(backend, size);
        }
        BufferPool.Entry entry = scope.pool.take(size);
        Storage storage = new Storage(backend, entry.buffer());
        scope.owned.add(new Owned(storage, entry));
        return storage;
    }

    void releaseUnless(Predicate<Storage> needed) {
        int kept = 0;
        for (Owned each : owned) {
            if (needed.test(each.storage)) {
                owned.set(kept++, each);
            } else {
                each.storage.expire();
                each.entry.pool().give(each.entry);
            }
        }
        owned.subList(kept, owned.size()).clear();
    }

    /** Gives what this scope still owns to its parent or, without one, to the garbage collector. */
    void handOver() {
        if (parent != null) {
            parent.owned.addAll(owned);
        }
        owned.clear();
    }

    /** Closes a scope that is only part of a step. */
    void leave() {
        if (CURRENT.get() != this) {
            throw new IllegalStateException("scopes must close in reverse order, on the thread that opened them");
        }
        closed = true;
        CURRENT.set(enclosing);
        releaseUnless(storage -> false);
        if (parent == null) {
            pool.close();
        }
    }

    private Tensor retainOnly(Tensor result) {
        if (!result.isTracked()) {
            releaseUnless(storage -> storage == result.storage());
        }
        return result;
    }

    private static @Nullable Scope innermostOn(Backend backend) {
        Scope scope = CURRENT.get();
        while (scope != null && !scope.backend.equals(backend)) {
            scope = scope.enclosing;
        }
        return scope;
    }
}
