package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Gives an array's values, counted in the order in which they are stored. */
@FunctionalInterface
interface NumberSource {
    void fill(long first, Numbers target) throws IOException;

    /** Tells whether several threads may ask at once. Otherwise each call takes up where the last one ended. */
    default boolean allowsAnyOrder() {
        return false;
    }

    /** Decodes bytes that are in memory, in their buffer's order. */
    static NumberSource of(ByteBuffer bytes, ElementType type) {
        return (first, target) -> type.decode(
                bytes.slice((int) first * type.width, target.length() * type.width)
                        .order(bytes.order()),
                target);
    }

    static NumberSource inAnyOrder(NumberSource source) {
        return new NumberSource() {
            @Override
            public void fill(long first, Numbers target) throws IOException {
                source.fill(first, target);
            }

            @Override
            public boolean allowsAnyOrder() {
                return true;
            }
        };
    }
}
