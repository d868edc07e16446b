package org.cog4j.core.format.internal;

import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Optional;

/** How a binary file stores one number. */
enum ElementType {
    INT8("i1"),
    INT16("i2"),
    INT32("i4"),
    INT64("i8"),
    UINT8("u1"),
    UINT16("u2"),
    UINT32("u4"),
    UINT64("u8"),
    FLOAT16("f2"),
    FLOAT32("f4"),
    FLOAT64("f8");

    final String numpyCode;
    final int width;

    ElementType(String numpyCode) {
        this.numpyCode = numpyCode;
        this.width = numpyCode.charAt(1) - '0';
    }

    /** Finds a type by NumPy's code: its kind and its width in bytes, such as {@code f8}. */
    static Optional<ElementType> of(String numpyCode) {
        return numpyCode.equals("b1")
                ? Optional.of(INT8)
                : Arrays.stream(values())
                        .filter(type -> type.numpyCode.equals(numpyCode))
                        .findFirst();
    }

    static ElementType of(Numbers row) {
        return row.isFloat() ? FLOAT32 : FLOAT64;
    }

    /** Tells whether a float holds every value exactly. */
    boolean fitsFloat() {
        return width <= 2 || this == FLOAT32;
    }

    /** Fills {@code target} from the start of {@code bytes}, in that buffer's byte order. */
    void decode(ByteBuffer bytes, Numbers target) {
        if (this == FLOAT32 && target.buffer() instanceof FloatBuffer floats) {
            floats.put(bytes.asFloatBuffer());
        } else if (this == FLOAT64 && target.buffer() instanceof DoubleBuffer doubles) {
            doubles.put(bytes.asDoubleBuffer());
        } else if (this == INT16 && target.buffer() instanceof FloatBuffer floats) {
            widen(bytes, floats.array(), floats.arrayOffset());
        } else {
            for (int i = 0; i < target.length(); i++) {
                target.set(i, get(bytes, i * width));
            }
        }
    }

    /** Scanners save 16-bit integers, so these get a loop that the JIT vectorises. */
    private static void widen(ByteBuffer bytes, float[] target, int offset) {
        short[] values = new short[bytes.remaining() / Short.BYTES];
        bytes.asShortBuffer().get(values);
        for (int i = 0; i < values.length; i++) {
            target[offset + i] = values[i];
        }
    }

    double get(ByteBuffer bytes, int at) {
        return switch (this) {
            case INT8 -> bytes.get(at);
            case INT16 -> bytes.getShort(at);
            case INT32 -> bytes.getInt(at);
            case INT64 -> (double) bytes.getLong(at);
            case UINT8 -> Byte.toUnsignedInt(bytes.get(at));
            case UINT16 -> bytes.getChar(at);
            case UINT32 -> (double) Integer.toUnsignedLong(bytes.getInt(at));
            case UINT64 -> unsigned(bytes.getLong(at));
            case FLOAT16 -> Half.toFloat(bytes.getShort(at));
            case FLOAT32 -> bytes.getFloat(at);
            case FLOAT64 -> bytes.getDouble(at);
        };
    }

    static double unsigned(long bits) {
        return bits >= 0 ? (double) bits : 2.0 * (double) ((bits >>> 1) | (bits & 1));
    }
}
