package org.cog4j.core.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** The segments before a JPEG's pixel data. ImageIO's own metadata is slow, and refuses many cameras' files. */
final class JpegHeader {
    private static final byte MARKER = (byte) 0xff;
    private static final int LAST_SEQUENTIAL_FRAME = 0xc1;
    private static final int START_OF_SCAN = 0xda;
    private static final int APP0 = 0xe0;
    private static final int APP1 = 0xe1;
    private static final int APP2 = 0xe2;
    private static final int APP14 = 0xee;
    private static final int COMMENT = 0xfe;
    private static final byte[] ALL_FREQUENCIES = {0, 63, 0};
    private static final byte JFIF_VERSION = 1;
    private static final byte[] JFIF_START = HexFormat.of().parseHex("ffd8ffe000104a46494600010100000100010000");

    /** Its content lies from {@code start} up to {@code end}; any stray bytes lie from {@code gap} up to its marker. */
    private record Segment(int type, int gap, int start, int end) {}

    private final ByteBuffer bytes;
    private final List<Segment> segments = new ArrayList<>();
    private final Segment frame;

    JpegHeader(byte[] file) throws IOException {
        bytes = ByteBuffer.wrap(file);
        Segment segment = segmentAfter(2);
        segments.add(segment);
        while (segment.type() != START_OF_SCAN) {
            segment = segmentAfter(segment.end());
            segments.add(segment);
        }
        frame = segments.stream()
                .filter(JpegHeader::isFrame)
                .findFirst()
                .orElseThrow(() -> new IOException("is corrupt (it does not state its size)"));
    }

    private Segment segmentAfter(int gap) throws IOException {
        for (int at = gap; at + 4 <= bytes.limit(); at++) {
            if (bytes.get(at) == MARKER && bytes.get(at + 1) != MARKER && bytes.get(at + 1) != 0) {
                int length = Math.max(2, bytes.getChar(at + 2));
                if (at + 2 + length > bytes.limit()) {
                    break;
                }
                return new Segment(bytes.get(at + 1) & 0xff, gap, at + 4, at + 2 + length);
            }
        }
        throw ImageFile.truncated();
    }

    /** Frames have the types C0 to CF, except for three that are multiples of four and hold tables. */
    private static boolean isFrame(Segment segment) {
        int type = segment.type();
        return (type == 0xc0 || (type >> 4 == 0xc && type % 4 != 0)) && segment.end() - segment.start() >= 6;
    }

    int height() {
        return bytes.getChar(frame.start() + 1);
    }

    int width() {
        return bytes.getChar(frame.start() + 3);
    }

    int channels() {
        return bytes.get(frame.start() + 5) & 0xff;
    }

    boolean hasProfile() {
        return find(APP2, "ICC_PROFILE\0").hasRemaining();
    }

    boolean isYcck() {
        ByteBuffer adobe = find(APP14, "Adobe");
        return adobe.limit() > 6 && adobe.get(6) == 2;
    }

    Orientation orientation() {
        return Orientation.fromExif(find(APP1, "Exif\0\0"));
    }

    /** Returns what follows the name in the first segment of this type and name, or nothing. */
    private ByteBuffer find(int type, String name) {
        for (Segment segment : segments) {
            int content = segment.start() + name.length();
            if (segment.type() == type
                    && content <= segment.end()
                    && new String(bytes.array(), segment.start(), name.length(), ISO_8859_1).equals(name)) {
                return bytes.slice(content, segment.end() - content);
            }
        }
        return ByteBuffer.allocate(0);
    }

    /**
     * Rewrites what has no bearing on the pixels. Colour profiles become comments, so that the decoder neither applies
     * them nor fails on them. Harmless oddities of cameras' files are put right, so that any warning means damage.
     */
    byte[] tidied() {
        ByteBuffer jfif = find(APP0, "JFIF\0");
        // JFIF means YCbCr to other readers, whatever an Adobe segment says.
        boolean overrulesAdobe = channels() == 3 && jfif.hasRemaining();
        for (Segment segment : segments) {
            // Stray bytes become legal padding.
            Arrays.fill(bytes.array(), segment.gap(), segment.start() - 4, MARKER);
            if (segment.type() == APP2 || (segment.type() == APP14 && overrulesAdobe)) {
                bytes.put(segment.start() - 3, (byte) COMMENT);
            }
            if (segment.type() == START_OF_SCAN && frame.type() <= LAST_SEQUENTIAL_FRAME) {
                bytes.put(segment.end() - ALL_FREQUENCIES.length, ALL_FREQUENCIES);
            }
        }
        if (jfif.hasRemaining()) {
            jfif.put(0, JFIF_VERSION);
        } else if (jdkWouldGuessRgb()) {
            return ByteBuffer.allocate(JFIF_START.length + bytes.limit() - 2)
                    .put(JFIF_START)
                    .put(bytes.slice(2, bytes.limit() - 2))
                    .array();
        }
        return bytes.array();
    }

    /** Without JFIF or Adobe to go by, other readers assume YCbCr unless the channels are named R, G and B. */
    private boolean jdkWouldGuessRgb() {
        int firstChannel = bytes.get(frame.start() + 6);
        return channels() == 3
                && firstChannel != 1
                && firstChannel != 'R'
                && !find(APP14, "Adobe").hasRemaining();
    }
}
