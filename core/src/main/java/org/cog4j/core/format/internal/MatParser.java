package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import us.hebi.matlab.mat.format.BufferAllocator;
import us.hebi.matlab.mat.format.Mat5Reader;
import us.hebi.matlab.mat.format.Mat5Tag;
import us.hebi.matlab.mat.format.Mat5Type;
import us.hebi.matlab.mat.types.MatlabType;
import us.hebi.matlab.mat.types.Source;
import us.hebi.matlab.mat.types.Sources;

/**
 * The MAT File Library's parser, held to a memory budget. It refuses struct arrays of more than two dimensions, such as
 * RDMs by subject and session, so each array's header is shown to it with a struct array's dimensions flattened.
 */
final class MatParser extends Mat5Reader {
    private static final int MAX_HEADER_INTS = 64;

    private final MemoryBudget budget;
    private int arrayClass;
    private boolean dimensionsAreNext;

    MatParser(Source source, MemoryBudget budget) {
        super(source);
        this.budget = budget;
        disableSubsystemProcessing();
        setMaxInflateBufferSize(1 << 16);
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

    @Override
    protected Mat5Reader createChildReader(Source inflated) {
        return new MatParser(inflated, budget);
    }

    @Override
    protected Mat5Tag readTagWithExpectedType(Mat5Type expected) throws IOException {
        Mat5Tag tag = super.readTagWithExpectedType(expected);
        boolean isDimensions = dimensionsAreNext && expected == Mat5Type.Int32;
        dimensionsAreNext = expected == Mat5Type.UInt32;
        if (dimensionsAreNext) {
            int[] flags = readInts(tag);
            arrayClass = flags[0] & 0xff;
            return replay(expected, flags);
        }
        if (!isDimensions) {
            budget.fresh().spend(expected == Mat5Type.Matrix ? 0 : tag.getNumBytes());
            return tag;
        }
        int[] dimensions = readInts(tag);
        double count = NumberArray.product(IntStream.of(dimensions).boxed().toList());
        boolean isStruct = arrayClass == MatlabType.Structure.id();
        if (isStruct || arrayClass == MatlabType.Cell.id()) {
            budget.spend(count * MemoryBudget.OBJECT_BYTES);
        }
        return replay(expected, isStruct ? new int[] {1, (int) count} : dimensions);
    }

    private int[] readInts(Mat5Tag tag) throws IOException {
        if (tag.getNumElements() > MAX_HEADER_INTS) {
            throw new IOException("an array's header has " + tag.getNumElements() + " numbers");
        }
        int[] values = new int[tag.getNumElements()];
        source.readInts(values, 0, values.length);
        source.skip(tag.getPadding());
        return values;
    }

    private static Mat5Tag replay(Mat5Type type, int[] values) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate((values.length + 3) * Integer.BYTES);
        bytes.asIntBuffer().put(type.id()).put(values.length * Integer.BYTES).put(values);
        return Mat5Tag.readTag(Sources.wrap(bytes));
    }
}
