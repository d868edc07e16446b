package org.cog4j.core.format.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.cog4j.core.work.Parallel;

/** Compresses on all cores, as a series of gzip members, which every reader joins. It leaves its target open. */
final class ParallelGzip extends OutputStream {
    private static final int MEMBER_BYTES = 1 << 18;
    private static final int BATCH_MEMBERS = 64;

    private final OutputStream target;
    private final List<ByteBuffer> waiting = new ArrayList<>();

    ParallelGzip(OutputStream target) {
        this.target = target;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value});
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        for (int done = 0; done < length; ) {
            if (waiting.isEmpty() || !waiting.get(waiting.size() - 1).hasRemaining()) {
                if (waiting.size() == BATCH_MEMBERS) {
                    flush();
                }
                waiting.add(ByteBuffer.allocate(MEMBER_BYTES));
            }
            ByteBuffer last = waiting.get(waiting.size() - 1);
            int piece = Math.min(length - done, last.remaining());
            last.put(bytes, from + done, piece);
            done += piece;
        }
    }

    @Override
    public void flush() throws IOException {
        byte[][] members = new byte[waiting.size()][];
        Parallel.forEach(members.length, i -> members[i] = member(waiting.get(i)));
        waiting.clear();
        for (byte[] member : members) {
            target.write(member);
        }
    }

    @Override
    public void close() throws IOException {
        flush();
    }

    private static byte[] member(ByteBuffer plain) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream(plain.position());
        try (GZIPOutputStream out = new GZIPOutputStream(packed, 1 << 16) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        }) {
            out.write(plain.array(), plain.arrayOffset(), plain.position());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
