package org.cog4j.core.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** The hidden file in which a {@link ResultFolder} lists what it wrote: a line of checksum, job and name for each file. */
final class Ledger {
    private static final String NAME = ".cog4j-results";
    private static final String HEADER = "cog4j-results 1";
    private static final String ENCODED = "((?:[^ %]|%\\p{XDigit}{2})*+)";
    private static final Pattern LINE = Pattern.compile("(\\S+) " + ENCODED + " " + ENCODED);

    record Entry(String checksum, String job) {
        /** A file that is about to be written. After a kill it may be the old one or the new. */
        static final Entry CLAIMED = new Entry("?", "");

        static Entry of(Path file, String job) {
            try (InputStream plain = Files.newInputStream(file);
                    CheckedInputStream in = new CheckedInputStream(plain, new CRC32())) {
                in.transferTo(OutputStream.nullOutputStream());
                return new Entry(Long.toHexString(in.getChecksum().getValue()), job);
            } catch (IOException e) {
                throw InvalidInputException.in(file, e);
            }
        }

        boolean describes(Path file) {
            return Files.isRegularFile(file) && (equals(CLAIMED) || equals(of(file, job)));
        }
    }

    private Ledger() {}

    static Map<String, Entry> read(Path folder) {
        Path file = folder.resolve(NAME);
        Map<String, Entry> entries = new TreeMap<>();
        if (!Files.exists(file)) {
            return entries;
        }
        List<String> lines;
        try {
            lines = Files.readAllLines(file, ISO_8859_1);
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
        if (lines.indexOf(HEADER) != 0) {
            throw InvalidInputException.in(file, "is damaged or from a later cog4j; use another folder");
        }
        lines.stream()
                .map(LINE::matcher)
                .filter(Matcher::matches)
                .forEach(line -> entries.put(
                        URLDecoder.decode(line.group(3), UTF_8),
                        new Entry(line.group(1), URLDecoder.decode(line.group(2), UTF_8))));
        return entries;
    }

    static void write(Path folder, Map<String, Entry> entries) {
        StringBuilder text = new StringBuilder(HEADER + "\n");
        entries.forEach((name, entry) -> text.append(entry.checksum + " " + URLEncoder.encode(entry.job, UTF_8) + " "
                + URLEncoder.encode(name, UTF_8) + "\n"));
        AtomicFile.write(folder.resolve(NAME), temporary -> Files.writeString(temporary, text, ISO_8859_1));
    }
}
