package org.cog4j.core.format.internal;

import java.util.function.Consumer;

/** Rows that are made one after another, so that a writer need not hold them all. */
@FunctionalInterface
public interface RowSource {
    /** Hands over each row in order. All have the same length and precision; none is kept by a streaming writer. */
    void feed(Consumer<Numbers> writer);
}
