package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import org.cog4j.core.io.InvalidInputException;

/** Hands out a channel's bytes in pieces of an exact size, from one buffer. */
final class ByteInput {
    static final int CAPACITY = 1 << 18;

    private final ReadableByteChannel channel;
    private final ByteBuffer buffer;
    private long remaining;

    ByteInput(ReadableByteChannel channel, long length, ByteBuffer buffer) {
        this.channel = channel;
        this.remaining = length;
        this.buffer = buffer.clear().limit(0);
    }

    long remaining() {
        return remaining;
    }

    /** Returns up to {@link #CAPACITY} bytes, valid until the next call, as a little-endian buffer. */
    ByteBuffer next(int count) throws IOException {
        if (buffer.remaining() < count) {
            buffer.compact();
            while (buffer.position() < count) {
                if (channel.read(buffer) < 0) {
                    throw new InvalidInputException("it ends too early; it may not have been copied whole");
                }
            }
            buffer.flip();
        }
        ByteBuffer piece = buffer.slice(buffer.position(), count);
        buffer.position(buffer.position() + count);
        remaining -= count;
        return piece.order(ByteOrder.LITTLE_ENDIAN);
    }

    String text(int bytes, Charset charset) throws IOException {
        return charset.decode(next(bytes)).toString();
    }
}
