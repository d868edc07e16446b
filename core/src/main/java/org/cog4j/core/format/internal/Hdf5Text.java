package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.jhdf.ObjectHeader;
import io.jhdf.WritableDatasetImpl;
import io.jhdf.api.Attribute;
import io.jhdf.api.Group;
import io.jhdf.api.Node;
import io.jhdf.api.WritableAttributeImpl;
import io.jhdf.api.WritableDataset;
import io.jhdf.object.datatype.DataType;
import io.jhdf.object.datatype.VariableLength;
import io.jhdf.object.message.DataLayoutMessage.ContiguousDataLayoutMessage;
import io.jhdf.object.message.DataSpace;
import io.jhdf.object.message.DataSpaceMessage;
import io.jhdf.object.message.DataTypeMessage;
import io.jhdf.object.message.FillValueMessage;
import io.jhdf.object.message.Message;
import io.jhdf.storage.HdfFileChannel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.List;

/**
 * The type of UTF-8 strings of variable length, which jHDF reads but cannot write. No other strings reach rsatoolbox as
 * text unless they are ASCII. Sections are those of the HDF5 File Format Specification, version 3.
 */
final class Hdf5Text extends VariableLength {
    /** An attribute takes under 64 kB, and each string 16 bytes of it. */
    static final int MAX_STRINGS = 4000;

    /** The datatype message (IV.A.2.d). */
    private static final byte[] TYPE = {0x19, 1, 1, 0, 16, 0, 0, 0, 0x10, 0, 0, 0, 1, 0, 0, 0, 0, 0, 8, 0};

    private static final int MIN_HEAP_BYTES = 4096;

    private final ByteBuffer references;

    private Hdf5Text(List<String> strings, FileChannel file) throws IOException {
        super(toType());
        references = buffer(16 * strings.size());
        for (int first = 0; first < strings.size(); first += MAX_STRINGS) {
            appendHeap(strings.subList(first, Math.min(strings.size(), first + MAX_STRINGS)), file);
        }
    }

    /** Writes a global heap (III.E), and notes where each string is. */
    private void appendHeap(List<String> strings, FileChannel file) throws IOException {
        List<byte[]> objects =
                strings.stream().map(text -> text.getBytes(UTF_8)).toList();
        int used = objects.stream().mapToInt(text -> 16 + aligned(text.length)).sum();
        ByteBuffer heap = buffer(Math.max(MIN_HEAP_BYTES, used + 32));
        heap.put("GCOL".getBytes(US_ASCII)).putInt(1).putLong(heap.capacity());
        for (int i = 0; i < objects.size(); i++) {
            byte[] text = objects.get(i);
            heap.putLong(i + 1).putLong(text.length).put(text).position(aligned(heap.position()));
            references.putInt(text.length).putLong(file.position()).putInt(i + 1);
        }
        int free = heap.remaining();
        append(heap.putLong(0).putLong(free).clear(), file);
    }

    static Attribute attribute(Node owner, String name, List<String> strings, boolean isList, FileChannel file)
            throws IOException {
        DataType type = new Hdf5Text(strings, file);
        return new WritableAttributeImpl(name, owner, isList ? strings.toArray(String[]::new) : strings.get(0)) {
            @Override
            public DataType getDataType() {
                return type;
            }
        };
    }

    static WritableDataset dataset(Group owner, String name, List<String> strings, FileChannel file)
            throws IOException {
        Hdf5Text type = new Hdf5Text(strings, file);
        Message layout = ContiguousDataLayoutMessage.create(file.position(), type.references.capacity());
        append(type.references.rewind(), file);
        return new WritableDatasetImpl(strings.toArray(String[]::new), name, owner) {
            @Override
            public long write(HdfFileChannel storage, long position) {
                Message space = DataSpaceMessage.create(DataSpace.fromObject(getData()));
                List<Message> messages = List.of(DataTypeMessage.create(type), space, FillValueMessage.NO_FILL, layout);
                return position
                        + storage.write(new ObjectHeader.ObjectHeaderV2(position, messages).toBuffer(), position);
            }
        };
    }

    @Override
    public ByteBuffer toBuffer() {
        return toType();
    }

    @Override
    public ByteBuffer encodeData(Object strings) {
        return references.rewind();
    }

    private static void append(ByteBuffer bytes, FileChannel file) throws IOException {
        while (bytes.hasRemaining()) {
            file.write(bytes);
        }
    }

    private static ByteBuffer toType() {
        return buffer(TYPE.length).put(TYPE).flip();
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int aligned(int bytes) {
        return (bytes + 7) & -8;
    }
}
