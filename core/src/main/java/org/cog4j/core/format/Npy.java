package org.cog4j.core.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.Consumer;
import org.cog4j.core.format.internal.NpyHeader;

/** Encodes an array of any shape as the bytes of a {@code .npy} file. The last axis varies fastest. */
public final class Npy {
    private Npy() {}

    /** NumPy reads it as {@code float32}. */
    public static byte[] of(float[] values, int... shape) {
        return file("f4", values.length, shape, data -> data.asFloatBuffer().put(values));
    }

    /** NumPy reads it as {@code int32}. */
    public static byte[] of(int[] values, int... shape) {
        return file("i4", values.length, shape, data -> data.asIntBuffer().put(values));
    }

    private static byte[] file(String type, int count, int[] shape, Consumer<ByteBuffer> fill) {
        if (Arrays.stream(shape).asLongStream().reduce(1, Math::multiplyExact) != count) {
            throw new IllegalArgumentException(count + " values do not fill the shape " + Arrays.toString(shape));
        }
        byte[] header = NpyHeader.bytes(type, Arrays.stream(shape).boxed().toList());
        byte[] file = new byte[Math.toIntExact(header.length + 4L * count)];
        fill.accept(ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).put(header));
        return file;
    }
}
