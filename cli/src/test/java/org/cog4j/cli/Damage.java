package org.cog4j.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** Random changes to a file. Its lengths and checksums are then mended, so that the damage reaches the parser behind them. */
final class Damage {
    private static final List<String> NUMBERS = List.of(
            "0",
            "-1",
            "1",
            "3",
            "64",
            "4096",
            "65535",
            "99999999",
            "2147483647",
            "4294967296",
            "1e999",
            "0.5",
            "NaN",
            "null",
            "[]",
            "");
    private static final List<String> MARKS = List.of(
            ",",
            ";",
            "\t",
            " ",
            "\n",
            "\r",
            "\"",
            "#",
            "-",
            ".",
            "[",
            "{",
            "\0",
            "\377",
            "\377\377\377\177",
            "\0\0\0\0",
            "\177\377\377\377");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private final Random random;

    Damage(long seed) {
        random = new Random(seed);
    }

    byte[] to(byte[] sound) {
        String bytes = new String(sound, ISO_8859_1);
        if (bytes.startsWith("{\"", Long.BYTES) && random.nextInt(8) > 0) {
            return toSafetensorsHeader(sound, bytes);
        }
        byte[] damaged = change(bytes).getBytes(ISO_8859_1);
        return bytes.startsWith("PNG", 1) ? withPngChecksums(damaged) : damaged;
    }

    private byte[] toSafetensorsHeader(byte[] sound, String bytes) {
        int end = Long.BYTES
                + ByteBuffer.wrap(sound).order(ByteOrder.LITTLE_ENDIAN).getInt();
        byte[] header = change(bytes.substring(Long.BYTES, end)).getBytes(ISO_8859_1);
        return ByteBuffer.allocate(Long.BYTES + header.length + sound.length - end)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(header.length)
                .put(header)
                .put(sound, end, sound.length - end)
                .array();
    }

    static byte[] withPngChecksums(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        for (int at = 8; at + 12 <= bytes.length; at += 12 + file.getInt(at)) {
            int length = file.getInt(at);
            if (length < 0 || length > bytes.length - at - 12) {
                break;
            }
            CRC32 checksum = new CRC32();
            checksum.update(bytes, at + 4, 4 + length);
            file.putInt(at + 8 + length, (int) checksum.getValue());
        }
        return bytes;
    }

    private String change(String sound) {
        StringBuilder bytes = new StringBuilder(sound);
        do {
            int at = random.nextInt(bytes.length());
            int end = Math.min(bytes.length(), at + 1 + random.nextInt(24));
            String mark = oneOf(MARKS);
            switch (random.nextInt(10)) {
                case 0 -> bytes.setLength(at);
                case 1 -> bytes.delete(at, end);
                case 2 -> bytes.insert(at, bytes.substring(at, end));
                case 3 -> bytes.insert(at, mark);
                case 4, 5 -> bytes.replace(at, at + mark.length(), mark);
                case 6, 7 -> bytes.setCharAt(at, (char) (bytes.charAt(at) ^ 1 << random.nextInt(8)));
                default -> changeNumber(bytes);
            }
        } while (!bytes.isEmpty() && random.nextInt(3) == 0);
        return bytes.toString();
    }

    private void changeNumber(StringBuilder bytes) {
        List<MatchResult> numbers = NUMBER.matcher(bytes.toString()).results().toList();
        if (!numbers.isEmpty()) {
            MatchResult number = oneOf(numbers);
            bytes.replace(number.start(), number.end(), oneOf(NUMBERS));
        }
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
