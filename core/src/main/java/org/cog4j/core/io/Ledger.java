package org.cog4j.core.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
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

/**
 * The hidden file in which a {@link ResultFolder} lists what it wrote: a line of name, job and checksum for each file. Lines
 * are appended and a name's last one counts, so that processes can share a folder without locks, which clusters often lack.
 */
final class Ledger {
    private static final String NAME = ".cog4j-results";
    private static final String HEADER = "cog4j-results 1";
    private static final String ENCODED = "((?:[^ %]|%\\p{XDigit}{2})*+)";
    private static final Pattern LINE = Pattern.compile(ENCODED + " " + ENCODED + " (\\S+)");

    /** The file is written anew once it has this many bytes and is mostly outdated lines. */
    private static final int LONG = 1 << 20;

    record Entry(String checksum, String job) {
        /** A file that is about to be written. After a kill it may be the old one or the new. */
        static Entry claimed(String job) {
            return new Entry("?", job);
        }

        /** A file that was claimed but not written. It describes none. */
        static final Entry RELEASED = new Entry("-", "");

        static Entry of(Path file, String job) {
            try (InputStream plain = Files.newInputStream(file);
                    CheckedInputStream in = new CheckedInputStream(plain, new CRC32())) {
                in.transferTo(OutputStream.nullOutputStream());
                return new Entry(Long.toHexString(in.getChecksum().getValue()), job);
            } catch (IOException e) {
                throw InvalidInputException.in(file, e);
            }
        }

        boolean isClaim() {
            return equals(claimed(job));
        }

        boolean describes(Path file) {
            return Files.isRegularFile(file) && (isClaim() || equals(of(file, job)));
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
        // Another process may have just made it, and a full disk may have torn a line.
        if (!lines.isEmpty()
                && !HEADER.startsWith(lines.get(0))
                && !lines.get(0).endsWith(HEADER)) {
            throw InvalidInputException.in(file, "is damaged or from a later cog4j; use another folder");
        }
        lines.stream()
                .map(LINE::matcher)
                .filter(Matcher::matches)
                .forEach(line -> entries.put(
                        URLDecoder.decode(line.group(1), UTF_8),
                        new Entry(line.group(3), URLDecoder.decode(line.group(2), UTF_8))));
        return entries;
    }

    /** Adds or replaces entries, in one write. */
    static void append(Path folder, Map<String, Entry> entries) {
        Path file = folder.resolve(NAME);
        try {
            Files.createDirectories(folder);
            // Not a channel, which an interrupt would close.
            try (OutputStream out = new FileOutputStream(file.toFile(), true)) {
                out.write(text(entries).getBytes(ISO_8859_1));
            }
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }

    /** Drops the lines that no longer count, if they are many. Another run's line may be lost just then, and its file then counts as the user's. */
    static void tidy(Path folder) {
        Path file = folder.resolve(NAME);
        if (file.toFile().length() > LONG) {
            Map<String, Entry> entries = read(folder);
            entries.entrySet()
                    .removeIf(line -> !line.getValue().isClaim() && !Files.exists(folder.resolve(line.getKey())));
            String text = text(entries);
            if (8L * text.length() < file.toFile().length()) {
                AtomicFile.write(file, temporary -> Files.writeString(temporary, text, ISO_8859_1));
            }
        }
    }

    /** Each write starts with the header, which also spoils a line that a full disk left unfinished. */
    private static String text(Map<String, Entry> entries) {
        StringBuilder text = new StringBuilder(HEADER + "\n");
        entries.forEach((name, entry) -> text.append(URLEncoder.encode(name, UTF_8) + " "
                + URLEncoder.encode(entry.job, UTF_8) + " " + entry.checksum + "\n"));
        return text.toString();
    }
}
