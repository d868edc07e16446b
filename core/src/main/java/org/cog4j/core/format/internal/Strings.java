package org.cog4j.core.format.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** Decodes the strings of binary files. */
final class Strings {
    private Strings() {}

    /** Returns the Unicode encoding whose code units have this many bytes. */
    static Charset unicode(int width, ByteOrder order) {
        return width == 1
                ? StandardCharsets.UTF_8
                : Charset.forName("UTF-" + Byte.SIZE * width + (order.equals(ByteOrder.BIG_ENDIAN) ? "BE" : "LE"));
    }

    /** Decodes strings that are each padded with zeros to {@code width} bytes. */
    static List<String> padded(ByteBuffer bytes, int count, int width, Charset charset) {
        return IntStream.range(0, count)
                .mapToObj(i -> charset.decode(bytes.slice(i * width, width)).toString())
                .map(text -> text.indexOf('\0') < 0 ? text : text.substring(0, text.indexOf('\0')))
                .toList();
    }
}
