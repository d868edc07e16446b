package org.cog4j.stimuli.export;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Library;
import org.cog4j.core.random.Seed;

/** {@code export.json}: how an export was made, and checksums by which a later one knows what it may replace. */
final class Receipt {
    static final String NAME = "export.json";

    private static final String FORMAT = "cog4j export";
    private static final int FORMAT_VERSION = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** File managers leave these in any folder that they show. */
    private static final Set<String> LITTER = Set.of(".DS_Store", "Thumbs.db", "desktop.ini");

    private final JsonNode checksums;

    private Receipt(JsonNode checksums) {
        this.checksums = checksums;
    }

    /** Returns an empty receipt if the folder has none. */
    static Receipt in(Path folder) throws IOException {
        Path file = folder.resolve(NAME);
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
            return new Receipt(JSON.createObjectNode());
        }
        JsonNode receipt;
        try {
            receipt = JSON.readTree(file.toFile());
        } catch (JsonProcessingException e) {
            throw inTheWay(file);
        }
        if (!receipt.path("format").asText().equals(FORMAT)) {
            throw inTheWay(file);
        }
        if (receipt.path("formatVersion").asInt() != FORMAT_VERSION) {
            throw InvalidInputException.in(
                    file, "needs cog4j " + receipt.path("libraryVersion").asText() + " or later");
        }
        return new Receipt(receipt.path("checksums"));
    }

    static void write(Path file, Path folder, List<String> entries, Map<String, Object> settings) throws IOException {
        ObjectNode receipt = JSON.createObjectNode();
        receipt.put("format", FORMAT).put("formatVersion", FORMAT_VERSION).put("libraryVersion", Library.version());
        receipt.putPOJO("settings", new TreeMap<>(settings));
        ObjectNode checksums = receipt.putObject("checksums");
        for (String entry : entries) {
            checksums.put(entry, checksum(folder.resolve(entry)));
        }
        Files.writeString(file, JSON.writerWithDefaultPrettyPrinter().writeValueAsString(receipt) + "\n");
    }

    boolean lists(String entry) {
        return checksums.has(entry);
    }

    /** Requires a file or folder to be just as the earlier export left it, or to hold nothing. */
    void requireUnchanged(Path folder, String entry) throws IOException {
        String actual = checksum(folder.resolve(entry));
        if (!actual.equals("0") && !actual.equals(checksums.path(entry).asText())) {
            throw inTheWay(folder.resolve(entry));
        }
    }

    private static InvalidInputException inTheWay(Path path) {
        return InvalidInputException.in(
                path,
                "is not from an earlier export, or has been changed since, and will not be replaced;"
                        + " move it away, or export to another folder");
    }

    /** Sums over the names and contents of all files, so that neither their order nor their number matters. */
    private static String checksum(Path entry) throws IOException {
        long sum = 0;
        byte[] buffer = new byte[1 << 16];
        try (Stream<Path> tree = Files.walk(entry)) {
            for (Iterator<Path> paths = tree.iterator(); paths.hasNext(); ) {
                Path path = paths.next();
                if (Files.isRegularFile(path, NOFOLLOW_LINKS)) {
                    sum += checksum(path, entry.relativize(path).toString(), buffer);
                } else if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
                    throw inTheWay(path);
                }
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return Long.toHexString(sum);
    }

    private static long checksum(Path file, String name, byte[] buffer) throws IOException {
        if (LITTER.contains(name)) {
            return 0;
        }
        CRC32 crc = new CRC32();
        try (InputStream in = Files.newInputStream(file)) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                crc.update(buffer, 0, length);
            }
        }
        return Seed.of(crc.getValue()).derive(name).value();
    }
}
