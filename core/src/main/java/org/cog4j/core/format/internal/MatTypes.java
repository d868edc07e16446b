package org.cog4j.core.format.internal;

import java.util.Map;

/** The numbers by which version 5 of MATLAB's format names how data are stored, and the class of an array. */
final class MatTypes {
    static final int HEADER_BYTES = 128;
    static final int VERSION_5 = 0x0100;

    static final int INT8 = 1;
    static final int INT32 = 5;
    static final int UINT32 = 6;
    static final int SINGLE = 7;
    static final int DOUBLE = 9;
    static final int MATRIX = 14;
    static final int COMPRESSED = 15;
    static final int UTF8 = 16;
    static final int UTF16 = 17;
    static final int UTF32 = 18;

    static final Map<Integer, ElementType> ELEMENTS = Map.ofEntries(
            Map.entry(INT8, ElementType.INT8),
            Map.entry(2, ElementType.UINT8),
            Map.entry(3, ElementType.INT16),
            Map.entry(4, ElementType.UINT16),
            Map.entry(INT32, ElementType.INT32),
            Map.entry(UINT32, ElementType.UINT32),
            Map.entry(SINGLE, ElementType.FLOAT32),
            Map.entry(DOUBLE, ElementType.FLOAT64),
            Map.entry(12, ElementType.INT64),
            Map.entry(13, ElementType.UINT64),
            Map.entry(UTF8, ElementType.UINT8),
            Map.entry(UTF16, ElementType.UINT16),
            Map.entry(UTF32, ElementType.UINT32));

    static final int CELL_CLASS = 1;
    static final int STRUCT_CLASS = 2;
    static final int OBJECT_CLASS = 3;
    static final int CHAR_CLASS = 4;
    static final int SPARSE_CLASS = 5;
    static final int DOUBLE_CLASS = 6;
    static final int SINGLE_CLASS = 7;
    static final int FUNCTION_CLASS = 16;
    static final int OPAQUE_CLASS = 17;

    static final int LOGICAL_FLAG = 0x200;
    static final int COMPLEX_FLAG = 0x800;

    private MatTypes() {}

    /** Elements start at multiples of eight bytes. */
    static long padded(long bytes) {
        return (bytes + 7) & -8;
    }
}
