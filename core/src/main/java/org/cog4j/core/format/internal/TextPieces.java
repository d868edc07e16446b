package org.cog4j.core.format.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/** A long UTF-8 table cut at line ends, so that all cores can read it. There are no pieces where that would not pay. */
record TextPieces(Path file, int count) {
    /** Stands on a line after each piece. It is swallowed if the piece was cut inside a quoted cell. */
    static final byte END = 0x7f;

    private static final long BYTES = 1 << 19;
    private static final int MOST_COLUMNS = 100;

    static TextPieces of(Path file, int columns) throws IOException {
        long count = Files.size(file) / BYTES;
        if (count < 2 || columns > MOST_COLUMNS) {
            return new TextPieces(file, 0);
        }
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
            int first = bytes.read();
            boolean hasWideByteOrderMark = first == 0 || first >= 0xfe;
            return new TextPieces(file, hasWideByteOrderMark ? 0 : Math.toIntExact(count));
        }
    }

    /** Returns whole lines, and then {@link #END}. */
    InputStream get(int index) throws IOException {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
            long from = start(bytes, index);
            int length = Math.toIntExact(start(bytes, index + 1) - from);
            byte[] piece = new byte[length + 2];
            bytes.seek(from);
            bytes.readFully(piece, 0, length);
            if (length > 0 && piece[length - 1] != '\n') {
                piece[length++] = '\n';
            }
            piece[length] = END;
            return new ByteArrayInputStream(piece, 0, length + 1);
        }
    }

    private long start(RandomAccessFile bytes, int index) throws IOException {
        if (index == 0 || index == count) {
            return index == 0 ? 0 : bytes.length();
        }
        bytes.seek(index * BYTES);
        bytes.readLine();
        return bytes.getFilePointer();
    }
}
