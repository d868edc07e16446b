package org.cog4j.core.format.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.function.Function;

/** Writes rows of numbers one after another, little-endian and in their own precision. */
final class RowOutput {
    private final OutputStream out;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 18).order(ByteOrder.LITTLE_ENDIAN);
    private boolean started;

    private RowOutput(OutputStream out) {
        this.out = out;
    }

    /** The header comes first. It is made from the first row, which tells the length and precision of all. */
    static void write(OutputStream out, Function<Numbers, byte[]> header, RowSource rows) throws IOException {
        RowOutput output = new RowOutput(out);
        try {
            rows.feed(row -> {
                try {
                    if (!output.started) {
                        out.write(header.apply(row));
                        output.started = true;
                    }
                    output.add(row);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        output.flush();
    }

    private void add(Numbers row) throws IOException {
        int width = ElementType.of(row).width;
        for (int from = 0; from < row.length(); ) {
            int count = Math.min(row.length() - from, buffer.remaining() / width);
            if (row.buffer() instanceof FloatBuffer floats) {
                buffer.asFloatBuffer().put(floats.slice(from, count));
            } else {
                buffer.asDoubleBuffer().put(((DoubleBuffer) row.buffer()).slice(from, count));
            }
            buffer.position(buffer.position() + count * width);
            from += count;
            if (buffer.remaining() < width) {
                flush();
            }
        }
    }

    private void flush() throws IOException {
        out.write(buffer.array(), 0, buffer.position());
        buffer.clear();
    }
}
