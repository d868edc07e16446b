package org.cog4j.core.tensor;

import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.Buffer;
import org.jspecify.annotations.Nullable;

/** One use of a buffer, from its allocation to the end of its scope. Reshaped tensors share it. */
final class Storage {
    final Backend backend;
    private @Nullable Buffer buffer;

    /** Counts the changes in place, which only a parameter undergoes. */
    long changes;

    Storage(Backend backend, Buffer buffer) {
        this.backend = backend;
        this.buffer = buffer;
    }

    /** Allocates outside any scope, leaving the memory to the garbage collector. */
    static Storage lasting(Backend backend, int size) {
        return new Storage(backend, backend.allocate(size));
    }

    Buffer buffer() {
        if (buffer == null) {
            throw new IllegalStateException(
                    "this tensor's scope has closed; call keep() or toArray() inside the scope to use it afterwards");
        }
        return buffer;
    }

    void expire() {
        buffer = null;
    }
}
