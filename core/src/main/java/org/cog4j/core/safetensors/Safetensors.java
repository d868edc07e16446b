package org.cog4j.core.safetensors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;

/**
 * The content of a safetensors file: named arrays and a few items of text. Both maps keep their order.
 *
 * @param arrays the arrays by name
 * @param metadata free text by key
 */
public record Safetensors(Map<String, FloatArray> arrays, Map<String, String> metadata) {
    /** Small enough to stay in the processor's cache between the file and the array. */
    private static final int CHUNK_BYTES = 1 << 18;

    public Safetensors {
        if (arrays.containsKey(Header.METADATA)) {
            throw new InvalidInputException("an array cannot be named " + Header.METADATA);
        }
        arrays = Collections.unmodifiableMap(new LinkedHashMap<>(arrays));
        metadata = Collections.unmodifiableMap(new LinkedHashMap<>(metadata));
    }

    /**
     * Reads a whole file, with arrays in the order of their data. Floats of 16 to 64 bits, integers and booleans all
     * become the nearest float32.
     *
     * @throws InvalidInputException if the file is missing, truncated, damaged or of another format
     */
    public static Safetensors read(Path file) {
        try (FileChannel in = FileChannel.open(file)) {
            Header header = readHeader(in);
            long expected = in.position() + header.dataBytes();
            if (expected < 0 || in.size() < expected) {
                throw truncated(in, Long.toUnsignedString(expected));
            }
            if (in.size() > expected) {
                throw new IOException(
                        "is damaged: it has " + in.size() + " bytes, but its header describes " + expected);
            }
            ByteBuffer chunk = chunk();
            Map<String, FloatArray> arrays = new LinkedHashMap<>();
            for (Header.Entry entry : header.entries()) {
                arrays.put(entry.name(), readArray(in, entry, chunk));
            }
            return new Safetensors(arrays, header.metadata());
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }

    /** Writes the arrays as float32. The file appears whole or not at all, and only once its data are on the disk. */
    public void write(Path file) {
        AtomicFile.write(file, temporary -> {
            byte[] header = Header.format(arrays, metadata);
            ByteBuffer chunk = chunk();
            try (FileChannel out = FileChannel.open(temporary, CREATE, WRITE)) {
                drain(chunk.putLong(header.length).flip(), out);
                drain(ByteBuffer.wrap(header), out);
                for (FloatArray array : arrays.values()) {
                    float[] values = array.values();
                    for (int done = 0, count; done < values.length; done += count) {
                        count = Math.min(values.length - done, CHUNK_BYTES / Float.BYTES);
                        chunk.clear().asFloatBuffer().put(values, done, count);
                        drain(chunk.limit(count * Float.BYTES), out);
                    }
                }
                out.force(true);
            }
        });
    }

    private static Header readHeader(FileChannel in) throws IOException {
        if (in.size() <= Long.BYTES) {
            throw truncated(in, "more");
        }
        ByteBuffer start = fill(ByteBuffer.allocate(Long.BYTES), in);
        long length = start.order(ByteOrder.LITTLE_ENDIAN).getLong();
        if (length < 0 || length > Header.MAX_BYTES) {
            throw new IOException(describeOtherFormat(new String(start.array(), ISO_8859_1)));
        }
        if (in.size() < Long.BYTES + length) {
            throw truncated(in, "at least " + (Long.BYTES + length));
        }
        return Header.parse(fill(ByteBuffer.allocate((int) length), in).array());
    }

    private static String describeOtherFormat(String start) {
        if (start.equals("version ")) {
            return "is a Git LFS pointer, not the weights; fetch them with 'git lfs pull'";
        }
        if (start.startsWith("PK\3\4") || start.matches("(?s)\\x80[\\x02-\\x05].*")) {
            return "looks like a PyTorch pickle, not safetensors; convert it with Python's safetensors.torch.save_file";
        }
        return "is not a safetensors file: its header would exceed the format's limit of " + Header.MAX_BYTES
                + " bytes";
    }

    private static FloatArray readArray(FileChannel in, Header.Entry entry, ByteBuffer chunk) throws IOException {
        ElementType type = entry.type();
        float[] values = new float[(int) FloatArray.size(entry.shape())];
        for (int done = 0, count; done < values.length; done += count) {
            count = Math.min(values.length - done, CHUNK_BYTES / type.bytes);
            type.convert(fill(chunk.clear().limit(count * type.bytes), in), values, done, count);
        }
        return new FloatArray(entry.shape(), values);
    }

    private static IOException truncated(FileChannel in, String needed) throws IOException {
        return new EOFException(
                "is truncated: it has " + in.size() + " bytes but needs " + needed + "; download or copy it again");
    }

    private static ByteBuffer chunk() {
        return ByteBuffer.allocateDirect(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer fill(ByteBuffer buffer, FileChannel in) throws IOException {
        while (buffer.hasRemaining()) {
            if (in.read(buffer) < 0) {
                throw truncated(in, "more");
            }
        }
        return buffer.flip();
    }

    private static void drain(ByteBuffer buffer, FileChannel out) throws IOException {
        while (buffer.hasRemaining()) {
            out.write(buffer);
        }
    }
}
