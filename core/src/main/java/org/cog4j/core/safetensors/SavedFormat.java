package org.cog4j.core.safetensors;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Library;

/**
 * A kind of safetensors file that cog4j saves. Its header starts with {@code format}, {@code formatVersion} and {@code
 * libraryVersion}, and goes on with the owner's entries, sorted so that equal runs give equal files.
 *
 * @param name such as {@code cog4j-autoencoder}
 * @param version the one that is written, from 1. Earlier ones are read too.
 * @param description what the file is, for messages, such as "a saved autoencoder"
 */
public record SavedFormat(String name, int version, String description) {
    private static final String FORMAT = "format";
    private static final String FORMAT_VERSION = "formatVersion";
    private static final String LIBRARY_VERSION = "libraryVersion";

    /** Saves the content under this format's header, whole or not at all. */
    public void write(Path file, Safetensors content) {
        Map<String, String> header = new LinkedHashMap<>();
        header.put(FORMAT, name);
        header.put(FORMAT_VERSION, Integer.toString(version));
        header.put(LIBRARY_VERSION, Library.version());
        new TreeMap<>(content.metadata()).forEach(header::putIfAbsent);
        new Safetensors(content.arrays(), header).write(file);
    }

    /** As {@link #write}, for a checkpoint. An interrupt would break off the write, so it is held back until the file is whole. */
    public void writeDespiteInterrupt(Path file, Safetensors content) {
        boolean interrupted = Thread.interrupted();
        try {
            write(file, content);
        } catch (InvalidInputException e) {
            if (!Thread.interrupted()) {
                throw e;
            }
            interrupted = true;
            write(file, content);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** As {@link #read(Path, Function)}, for a file that lies beside a class in its jar. */
    public <T> T read(Class<?> owner, String resource, Function<SavedContent, T> assemble) {
        try (InputStream bytes = Objects.requireNonNull(owner.getResourceAsStream(resource), resource)) {
            Path copy = Files.createTempFile(name, ".safetensors");
            try {
                Files.copy(bytes, copy, StandardCopyOption.REPLACE_EXISTING);
                return read(copy, assemble);
            } finally {
                Files.delete(copy);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Reads a file of this format, and makes something of its content.
     *
     * @param assemble whatever it refuses with an {@link IllegalArgumentException} is reported as damage to the file,
     *     unless the message already starts with the file's name
     * @throws InvalidInputException if the file is missing, damaged, of another format or from a later cog4j
     */
    public <T> T read(Path file, Function<SavedContent, T> assemble) {
        Safetensors saved = Safetensors.read(file);
        Map<String, String> header = new LinkedHashMap<>(saved.metadata());
        String format = take(header, FORMAT);
        String written = take(header, FORMAT_VERSION);
        String library = take(header, LIBRARY_VERSION);
        if (!name.equals(format)) {
            throw InvalidInputException.in(file, "is not " + description + "; its format is " + format);
        }
        if (!written.matches("[1-9]\\d{0,8}")) {
            throw InvalidInputException.in(file, "is damaged: its format's version is " + written);
        }
        if (Integer.parseInt(written) > version) {
            throw InvalidInputException.in(file, "needs cog4j " + library + " or later");
        }
        try {
            return assemble.apply(new SavedContent(Integer.parseInt(written), saved.arrays(), header));
        } catch (IllegalArgumentException e) {
            boolean named = String.valueOf(e.getMessage()).startsWith(file + ": ");
            throw named ? e : new InvalidInputException(file + ": is damaged: " + e.getMessage(), e);
        }
    }

    private static String take(Map<String, String> header, String key) {
        String value = header.remove(key);
        return value == null ? "not stated" : value;
    }
}
