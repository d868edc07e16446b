package org.cog4j.core.format.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** A part of a file. It neither moves nor closes the channel, so that several parts can be read at once. */
final class FileRange extends InputStream {
    /** The JDK copies each read through a native buffer of its size. */
    private static final int MAX_READ = 1 << 18;

    private final FileChannel channel;
    private final long end;
    private long position;

    FileRange(FileChannel channel, long start, long end) {
        this.channel = channel;
        this.position = start;
        this.end = end;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] target, int from, int length) throws IOException {
        if (position == end) {
            return -1;
        }
        int wanted = (int) Math.min(Math.min(length, MAX_READ), end - position);
        int count = channel.read(ByteBuffer.wrap(target, from, wanted), position);
        position += Math.max(0, count);
        return count;
    }
}
