package org.cog4j.core.safetensors;

import java.nio.ByteBuffer;
import org.cog4j.core.format.internal.Half;

/** The element types that can be read, named as the format names them. */
enum ElementType {
    BOOL(1),
    U8(1),
    I8(1),
    U16(2),
    I16(2),
    F16(2),
    BF16(2),
    U32(4),
    I32(4),
    F32(4),
    U64(8),
    I64(8),
    F64(8);

    final int bytes;

    ElementType(int bytes) {
        this.bytes = bytes;
    }

    /** Converts the next {@code count} elements of {@code source}, each to the nearest float. */
    void convert(ByteBuffer source, float[] target, int offset, int count) {
        if (this == F32) {
            source.asFloatBuffer().get(target, offset, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            target[offset + i] = next(source);
        }
    }

    private float next(ByteBuffer source) {
        return switch (this) {
            case BOOL, U8 -> Byte.toUnsignedInt(source.get());
            case I8 -> source.get();
            case U16 -> Short.toUnsignedInt(source.getShort());
            case I16 -> source.getShort();
            case F16 -> Half.toFloat(source.getShort());
            case BF16 -> Float.intBitsToFloat(source.getShort() << 16);
            case U32 -> (float) Integer.toUnsignedLong(source.getInt());
            case I32 -> (float) source.getInt();
            case F32 -> source.getFloat();
            case U64 -> fromUnsigned(source.getLong());
            case I64 -> (float) source.getLong();
            case F64 -> (float) source.getDouble();
        };
    }

    private static float fromUnsigned(long bits) {
        return bits >= 0 ? (float) bits : 2 * (float) ((bits >>> 1) | (bits & 1));
    }
}
