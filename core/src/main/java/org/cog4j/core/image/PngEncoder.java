package org.cog4j.core.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Encodes 8-bit RGB. The JDK's writer takes two to five times as long, for files of a like size. */
final class PngEncoder {
    private static final byte RGB = 2;
    private static final byte DIFFERENCE_FROM_LEFT = 1;
    private static final byte METRES = 1;
    private static final int CHUNK_BYTES = 1 << 16;

    private PngEncoder() {}

    /** Differences between neighbours suit the gradual changes of a photograph. */
    static byte[] photograph(Image image) {
        return encode(image, filtered(image), 0);
    }

    /** A figure repeats a few colours, which differences would hide from the compression. */
    static byte[] figure(Image image, int dotsPerInch) {
        int length = 3 * image.width();
        byte[] rows = new byte[(length + 1) * image.height()];
        for (int y = 0; y < image.height(); y++) {
            System.arraycopy(image.rgb(), y * length, rows, y * (length + 1) + 1, length);
        }
        return encode(image, rows, dotsPerInch);
    }

    /** A resolution of 0 is left unstated. */
    private static byte[] encode(Image image, byte[] rows, int dotsPerInch) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(Png.SIGNATURE.getBytes(ISO_8859_1));
        ByteBuffer header = ByteBuffer.allocate(13);
        header.putInt(image.width()).putInt(image.height()).put((byte) 8).put(RGB);
        chunk(out, "IHDR", header.array(), header.capacity());
        if (dotsPerInch > 0) {
            int perMetre = (int) Math.round(dotsPerInch / 0.0254);
            chunk(
                    out,
                    "pHYs",
                    ByteBuffer.allocate(9)
                            .putInt(perMetre)
                            .putInt(perMetre)
                            .put(METRES)
                            .array(),
                    9);
        }
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            deflater.setInput(rows);
            deflater.finish();
            byte[] packed = new byte[CHUNK_BYTES];
            while (!deflater.finished()) {
                chunk(out, "IDAT", packed, deflater.deflate(packed));
            }
        } finally {
            deflater.end();
        }
        chunk(out, "IEND", new byte[0], 0);
        return out.toByteArray();
    }

    private static byte[] filtered(Image image) {
        byte[] rgb = image.rgb();
        int length = 3 * image.width();
        byte[] rows = new byte[rgb.length + image.height()];
        for (int y = 0; y < image.height(); y++) {
            int from = y * length;
            int to = from + y + 1;
            rows[to - 1] = DIFFERENCE_FROM_LEFT;
            System.arraycopy(rgb, from, rows, to, 3);
            for (int i = 3; i < length; i++) {
                rows[to + i] = (byte) (rgb[from + i] - rgb[from + i - 3]);
            }
        }
        return rows;
    }

    private static void chunk(ByteArrayOutputStream out, String type, byte[] content, int length) {
        ByteBuffer chunk = ByteBuffer.allocate(length + 12);
        chunk.putInt(length).put(type.getBytes(ISO_8859_1)).put(content, 0, length);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, length + 4);
        out.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }
}
