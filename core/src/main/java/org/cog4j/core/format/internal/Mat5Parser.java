package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import us.hebi.matlab.mat.format.BufferAllocator;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.format.Mat5Reader;
import us.hebi.matlab.mat.format.Mat5Tag;
import us.hebi.matlab.mat.format.Mat5Type;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.MatlabType;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Source;
import us.hebi.matlab.mat.types.Sources;

/**
 * The MAT File Library's parser for one variable, held to a memory budget. The library refuses three kinds of array, so
 * it is shown their headers changed. A struct array of over two dimensions, such as RDMs by subject and session, is
 * flattened. The others are passed off as cell arrays and decoded here: char arrays, whose length Octave and SciPy count
 * in other units, and sparse logical arrays, whose values MATLAB mislabels.
 */
final class Mat5Parser extends Mat5Reader {
    /** Comes after each line of a char array. */
    static final String LINE_END = "\0";

    private static final int CLASS_BITS = 0xff;
    private static final int LOGICAL_FLAG = 0x200;
    private static final int MAX_AXES = 64;

    private final MemoryBudget budget;
    private final List<Integer> shape = new ArrayList<>();
    private Mat5Type previous = Mat5Type.Matrix;
    private @Nullable String name;
    private int arrayClass;
    private long arrayEnd;

    Mat5Parser(Source source, MemoryBudget budget) {
        super(source);
        this.budget = budget;
        setBufferAllocator(new BufferAllocator() {
            @Override
            public ByteBuffer allocate(int bytes) {
                budget.spend(bytes);
                return ByteBuffer.allocate(bytes);
            }

            @Override
            public void release(ByteBuffer buffer) {}
        });
    }

    MatFile.Entry readVariable() throws IOException {
        Array value = readNestedArray();
        return new MatFile.Entry(Objects.requireNonNullElse(name, ""), false, value);
    }

    /** An array starts with its size (Matrix), flags (UInt32), dimensions (Int32) and name (Int8). */
    @Override
    protected Mat5Tag readTagWithExpectedType(Mat5Type type) throws IOException {
        Mat5Tag tag = Mat5Tag.readTag(source);
        boolean isShape = previous == Mat5Type.UInt32 && type == Mat5Type.Int32;
        previous = type;
        if (type == Mat5Type.Matrix) {
            require(tag.getType() == type);
            arrayEnd = source.getPosition() + tag.getNumBytes();
            return tag;
        }
        if (type == Mat5Type.Int32 && !isShape && is(MatlabType.Sparse)) {
            // Indices, which the library reads from the source and not from their tag.
            return tag;
        }
        ByteBuffer content = content(tag);
        if (type == Mat5Type.UInt32) {
            int flags = content.getInt(0);
            arrayClass = flags & CLASS_BITS;
            if (is(MatlabType.Character) || (is(MatlabType.Sparse) && (flags & LOGICAL_FLAG) != 0)) {
                content.putInt(0, (flags & ~CLASS_BITS) | MatlabType.Cell.id());
            }
        } else if (isShape) {
            shape.clear();
            while (content.hasRemaining()) {
                shape.add(content.getInt());
                require(shape.size() <= MAX_AXES && shape.get(shape.size() - 1) >= 0);
            }
            if (is(MatlabType.Structure) || is(MatlabType.Object)) {
                content.putInt(0, 1).putInt(4, (int) NumberArray.product(shape)).limit(8);
            }
        } else if (type == Mat5Type.Int8 && name == null) {
            name = UTF_8.decode(content).toString();
        }
        return replay(type, content.rewind());
    }

    @Override
    protected Array readCell(EntryHeader header) throws IOException {
        if (is(MatlabType.Cell)) {
            budget.spend(NumberArray.product(shape) * Variables.OWN_BYTES);
            return super.readCell(header);
        }
        Array array = is(MatlabType.Character) ? readLines() : readSparseLogical();
        source.skip(arrayEnd - source.getPosition());
        return array;
    }

    /** Returns a char array as one string, with {@link #LINE_END} after each line. */
    private Array readLines() throws IOException {
        Mat5Tag tag = Mat5Tag.readTag(source);
        int width = switch (tag.getType()) {
            case Utf16 -> Short.BYTES;
            case Utf32 -> Integer.BYTES;
            default -> tag.getType().bytes();
        };
        List<String> lines = MatVariables.lines(shape, content(tag), width, source.order(), budget);
        return Mat5.newString(lines.isEmpty() ? "" : String.join(LINE_END, lines) + LINE_END);
    }

    private Array readSparseLogical() throws IOException {
        IntBuffer rows = content(Mat5Tag.readTag(source)).asIntBuffer();
        IntBuffer columnStarts = content(Mat5Tag.readTag(source)).asIntBuffer();
        budget.spend(NumberArray.product(shape));
        Matrix dense = Mat5.newLogical(shape.get(0), shape.get(1));
        for (int column = 0; column < dense.getNumCols(); column++) {
            while (rows.position() < columnStarts.get(column + 1)) {
                dense.setBoolean(rows.get(), column, true);
            }
        }
        return dense;
    }

    @Override
    protected Array[][] readValues(EntryHeader header, int fields, String[] fieldNames) throws IOException {
        budget.spend((double) header.getNumElements() * fields * Variables.OWN_BYTES);
        return super.readValues(header, fields, fieldNames);
    }

    private boolean is(MatlabType type) {
        return arrayClass == type.id();
    }

    private ByteBuffer content(Mat5Tag tag) throws IOException {
        ByteBuffer content = bufferAllocator.allocate(tag.getNumBytes()).order(source.order());
        source.readByteBuffer(content);
        source.skip(tag.getPadding());
        return content.flip();
    }

    private Mat5Tag replay(Mat5Type type, ByteBuffer content) throws IOException {
        ByteBuffer element = ByteBuffer.allocate(content.remaining() + 16).order(source.order());
        element.putInt(type.id()).putInt(content.remaining()).put(content);
        return Mat5Tag.readTag(Sources.wrap(element.rewind()).order(source.order()));
    }

    private static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new IllegalStateException("an array's header is malformed");
        }
    }
}
