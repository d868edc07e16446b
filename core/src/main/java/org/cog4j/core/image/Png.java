package org.cog4j.core.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import javax.imageio.ImageReadParam;
import javax.imageio.spi.ImageReaderSpi;

/** Decodes PNG files with the JDK's reader, and adds what that leaves out: checksums and orientation. */
final class Png {
    static final String SIGNATURE = "\211PNG\r\n\032\n";

    private static final ImageReaderSpi DECODER = ImageFile.decoder("png", "com.sun.imageio");
    private static final Set<String> NEEDED = Set.of("IHDR", "PLTE", "tRNS", "IDAT", "eXIf");
    private static final int RGB = 2;
    private static final int PALETTE = 3;

    private Png() {}

    /** Decodes a file, whose bytes are changed on the way. */
    static Image decode(byte[] bytes, int background) throws IOException {
        Map<String, ByteBuffer> chunks = verifiedChunks(bytes);
        ByteBuffer header = chunks.get("IHDR");
        if (header == null || header.limit() != 13) {
            throw new IOException("is corrupt (it does not state its size)");
        }
        int width = header.getInt(0);
        int height = header.getInt(4);
        int bits = header.get(8);
        int colourType = header.get(9);
        Image.checkedLength(width, height);
        int[] clearColour = colourType == PALETTE ? new int[0] : takeClearColour(chunks, bytes);

        Image image = ImageFile.decodeWith(DECODER, bytes, reader -> {
            ImageReadParam param = new ImageReadParam();
            param.setDestinationType(reader.getRawImageType(0));
            BufferedImage picture = reader.read(0, param);
            if (colourType == RGB && bits == 8 && clearColour.length == 0) {
                return new Image(
                        width, height, ((DataBufferByte) picture.getRaster().getDataBuffer()).getData());
            }
            return colourType == PALETTE
                    ? Flattener.flatten(picture, background)
                    : Flattener.flatten(picture.getRaster(), (1 << bits) - 1, clearColour, background);
        });
        return Orientation.fromExif(chunks.getOrDefault("eXIf", ByteBuffer.allocate(0)))
                .upright(image);
    }

    /** Returns the content of the first chunk of each type that bears on the pixels. */
    private static Map<String, ByteBuffer> verifiedChunks(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        Map<String, ByteBuffer> chunks = new HashMap<>();
        for (int at = SIGNATURE.length(); at + 12 <= bytes.length; at += 12 + file.getInt(at)) {
            int length = file.getInt(at);
            String type = new String(bytes, at + 4, 4, ISO_8859_1);
            if (length < 0 || length > bytes.length - at - 12) {
                break;
            }
            if (type.equals("IEND")) {
                return chunks;
            }
            if (NEEDED.contains(type)) {
                CRC32 checksum = new CRC32();
                checksum.update(bytes, at + 4, 4 + length);
                if ((int) checksum.getValue() != file.getInt(at + 8 + length)) {
                    throw new IOException(
                            "is corrupt (the checksum of its " + type + " chunk at byte " + at + " is wrong)");
                }
                chunks.putIfAbsent(type, file.slice(at + 8, length));
            }
        }
        throw ImageFile.truncated();
    }

    /** Returns the samples of the colour that is transparent, if any, and hides it from the reader, which errs on it. */
    private static int[] takeClearColour(Map<String, ByteBuffer> chunks, byte[] bytes) {
        ByteBuffer chunk = chunks.get("tRNS");
        if (chunk == null) {
            return new int[0];
        }
        bytes[chunk.arrayOffset() - 1] = 's';
        return chunk.asCharBuffer().chars().toArray();
    }
}
