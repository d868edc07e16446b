package org.cog4j.core.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.NpyHeader;
import org.cog4j.core.format.internal.NpyWriter;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;

/** An array of any shape, as NumPy saves it. The last axis varies fastest. Immutable. */
public final class Npy {
    private final byte[] bytes;

    private Npy(byte[] bytes) {
        this.bytes = bytes;
    }

    /** NumPy reads it as {@code float32}. */
    public static Npy of(float[] values, int... shape) {
        return file("f4", values.length, shape, data -> data.asFloatBuffer().put(values));
    }

    /** NumPy reads it as {@code int32}. */
    public static Npy of(int[] values, int... shape) {
        return file("i4", values.length, shape, data -> data.asIntBuffer().put(values));
    }

    /** Returns the content of a {@code .npy} file. */
    public byte[] toBytes() {
        return bytes.clone();
    }

    /** Saves a {@code .npy} file, whole or not at all. */
    public void write(Path file) {
        AtomicFile.write(requireExtension(file, ".npy"), temporary -> Files.write(temporary, bytes));
    }

    /** Saves named arrays as a compressed {@code .npz} file, whole or not at all. */
    public static void writeArchive(Path file, Map<String, Npy> arrays) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        arrays.forEach((name, array) -> files.put(name, array.bytes));
        AtomicFile.write(requireExtension(file, ".npz"), temporary -> NpyWriter.compress(temporary, files));
    }

    private static Path requireExtension(Path file, String extension) {
        if (!FileFormat.extension(file).equals(extension)) {
            throw InvalidInputException.in(file, "the name must end in " + extension);
        }
        return file;
    }

    private static Npy file(String type, int count, int[] shape, Consumer<ByteBuffer> fill) {
        if (Arrays.stream(shape).asLongStream().reduce(1, Math::multiplyExact) != count) {
            throw new IllegalArgumentException(count + " values do not fill the shape " + Arrays.toString(shape));
        }
        byte[] header = NpyHeader.bytes(type, Arrays.stream(shape).boxed().toList());
        byte[] file = new byte[Math.toIntExact(header.length + 4L * count)];
        fill.accept(ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).put(header));
        return new Npy(file);
    }
}
