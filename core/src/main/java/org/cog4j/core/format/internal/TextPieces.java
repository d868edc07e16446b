package org.cog4j.core.format.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;

/** Cuts a long UTF-8 table at line ends, so that all cores can read it. A cut may fall inside a quoted cell. */
final class TextPieces {
    private TextPieces() {}

    /** Returns at most so many pieces, none of them empty; or none, if there would be only one or the text is wider. */
    static List<InputStream> of(FileChannel channel, long most) throws IOException {
        int first = new FileRange(channel, 0, 1).read();
        if (most < 2 || first == 0 || first >= 0xfe) {
            return List.of();
        }
        long size = channel.size();
        List<InputStream> pieces = new ArrayList<>();
        for (long from = 0, to; from < size; from = to) {
            to = nextLine(channel, from + size / most);
            pieces.add(new FileRange(channel, from, to));
        }
        return pieces.size() < 2 ? List.of() : pieces;
    }

    private static long nextLine(FileChannel channel, long from) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(1 << 14);
        for (long at = from; channel.read(bytes.clear(), at) > 0; at += bytes.position()) {
            for (int i = 0; i < bytes.position(); i++) {
                if (bytes.get(i) == '\n') {
                    return at + i + 1;
                }
            }
        }
        return channel.size();
    }
}
