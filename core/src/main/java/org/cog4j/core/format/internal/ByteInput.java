package org.cog4j.core.format.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import org.cog4j.core.io.InvalidInputException;

/** Hands out the bytes of a file or a stream in order, in pieces of an exact size. */
abstract sealed class ByteInput {
    /** No deflated stream unpacks to more than this many times its size. */
    static final int MAX_INFLATION = 1032;

    private static final int CAPACITY = 1 << 18;

    private long position;
    private final long end;

    private ByteInput(long position, long end) {
        this.position = position;
        this.end = end;
    }

    static ByteInput of(FileChannel file, long start) throws IOException {
        return new OfFile(file, start);
    }

    /** The stream ends after {@code length} bytes at the latest. */
    static ByteInput of(InputStream stream, long length) {
        return new OfStream(stream, length);
    }

    static InvalidInputException endsEarly() {
        return new InvalidInputException("it ends too early; it may not have been copied whole");
    }

    abstract ByteBuffer fetch(long from, int count) throws IOException;

    /** Returns the next {@code count} numbers, which must be read before anything that follows them. */
    abstract NumberSource numbers(ElementType type, ByteOrder order, long count);

    /** Reads on to the end of a compressed stream, where its checksum is tested, if that is near. */
    void finish() throws IOException {}

    final long position() {
        return position;
    }

    final long remaining() {
        return end - position;
    }

    /** Passes over bytes, and returns where they start. */
    final long skip(long count) {
        if (count < 0 || count > remaining()) {
            throw endsEarly();
        }
        position += count;
        return position - count;
    }

    /** Returns the next bytes, valid until the next call, as a little-endian buffer. */
    final ByteBuffer next(int count) throws IOException {
        return fetch(skip(count), count).order(ByteOrder.LITTLE_ENDIAN);
    }

    final String text(int bytes, Charset charset) throws IOException {
        return charset.decode(next(bytes)).toString();
    }

    final NumberSource decoded(ElementType type, ByteOrder order, long count, Fetch bytes) {
        long start = skip(Math.multiplyExact(count, type.width));
        return (first, target) -> {
            for (int from = 0; from < target.length(); ) {
                int piece = Math.min(target.length() - from, CAPACITY / type.width);
                ByteBuffer stored = bytes.fetch(start + (first + from) * type.width, piece * type.width);
                type.decode(stored.order(order), target.slice(from, piece));
                from += piece;
            }
        };
    }

    private interface Fetch {
        ByteBuffer fetch(long from, int count) throws IOException;
    }

    private static final class OfFile extends ByteInput {
        private static final int HEADER_BYTES = 1 << 13;
        private static final ThreadLocal<ByteBuffer> DIRECT =
                ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(CAPACITY));

        private final FileChannel file;
        private ByteBuffer window = ByteBuffer.allocate(0);
        private long windowStart;

        OfFile(FileChannel file, long start) throws IOException {
            super(start, file.size());
            this.file = file;
        }

        @Override
        ByteBuffer fetch(long from, int count) throws IOException {
            if (from + count > windowStart + window.limit()) {
                int size = (int) Math.min(Math.max(count, HEADER_BYTES), position() + remaining() - from);
                window = fill(ByteBuffer.allocate(size), from);
                windowStart = from;
            }
            return window.slice((int) (from - windowStart), count);
        }

        @Override
        NumberSource numbers(ElementType type, ByteOrder order, long count) {
            if (count <= HEADER_BYTES / type.width) {
                return decoded(type, order, count, this::fetch);
            }
            return NumberSource.inAnyOrder(decoded(
                    type,
                    order,
                    count,
                    (from, size) -> fill(DIRECT.get().clear().limit(size), from)));
        }

        private ByteBuffer fill(ByteBuffer buffer, long from) throws IOException {
            while (buffer.hasRemaining()) {
                if (file.read(buffer, from + buffer.position()) < 0) {
                    throw endsEarly();
                }
            }
            return buffer.flip();
        }
    }

    private static final class OfStream extends ByteInput {
        private final InputStream stream;
        private byte[] buffer = {};
        private long consumed;

        OfStream(InputStream stream, long length) {
            super(0, length);
            this.stream = stream;
        }

        @Override
        ByteBuffer fetch(long from, int count) throws IOException {
            stream.skipNBytes(from - consumed);
            buffer = buffer.length < count ? new byte[count] : buffer;
            if (stream.readNBytes(buffer, 0, count) < count) {
                throw endsEarly();
            }
            consumed = from + count;
            return ByteBuffer.wrap(buffer).slice(0, count);
        }

        @Override
        void finish() throws IOException {
            stream.readNBytes(1 << 12);
        }

        @Override
        NumberSource numbers(ElementType type, ByteOrder order, long count) {
            return decoded(type, order, count, this::fetch);
        }
    }
}
