package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.jhdf.checksum.ChecksumUtils;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Appends the objects of an HDF5 file, each after those it refers to. jHDF's writer can neither stream rows nor write
 * strings of variable length, the only kind that h5py hands to Python as text. Sections are those of the HDF5 File
 * Format Specification, version 3.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is freshly allocated.
final class Hdf5Output {
    /** The type of UTF-8 strings of variable length (IV.A.2.d). Each value refers to a heap, in 16 bytes. */
    static final byte[] TEXT = {0x19, 1, 1, 0, 16, 0, 0, 0, 0x10, 0, 0, 0, 1, 0, 0, 0, 0, 0, 8, 0};

    private static final int SUPERBLOCK_BYTES = 48;
    private static final int MIN_HEAP_BYTES = 4096;
    private static final int HEAP_OBJECTS = 1 << 12;
    private static final long NOWHERE = -1;

    private final FileChannel file;

    Hdf5Output(FileChannel file) throws IOException {
        this.file = file.position(SUPERBLOCK_BYTES);
    }

    /** Values of an HDF5 type, in C order. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Values(byte[] type, List<Integer> shape, byte[] bytes) {}

    static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Appends bytes, and returns their address. */
    long append(byte[] bytes) throws IOException {
        long address = file.position();
        Channels.newOutputStream(file).write(bytes);
        return address;
    }

    /** Puts strings into global heaps (III.E), and returns the references that stand for them. */
    byte[] heap(List<String> strings) throws IOException {
        ByteBuffer references = buffer(16 * strings.size());
        for (int first = 0; first < strings.size(); first += HEAP_OBJECTS) {
            List<byte[]> objects = strings.subList(first, Math.min(strings.size(), first + HEAP_OBJECTS)).stream()
                    .map(text -> text.getBytes(UTF_8))
                    .toList();
            int used =
                    objects.stream().mapToInt(text -> 16 + aligned(text.length)).sum();
            ByteBuffer heap = buffer(Math.max(MIN_HEAP_BYTES, used + 32));
            heap.put("GCOL".getBytes(ISO_8859_1)).putInt(1).putLong(heap.capacity());
            for (int i = 0; i < objects.size(); i++) {
                byte[] text = objects.get(i);
                heap.putLong(i + 1).putLong(text.length).put(text).position(aligned(heap.position()));
                references.putInt(text.length).putLong(file.position()).putInt(i + 1);
            }
            int free = heap.remaining();
            append(heap.putLong(0).putLong(free).array());
        }
        return references.array();
    }

    private static int aligned(int bytes) {
        return (bytes + 7) & -8;
    }

    long dataset(Values values) throws IOException {
        return dataset(values.type, values.shape, append(values.bytes));
    }

    /** Makes a contiguous dataset of all that was written from {@code start} on. */
    long dataset(byte[] type, List<Integer> shape, long start) throws IOException {
        ByteBuffer layout =
                buffer(18).put((byte) 3).put((byte) 1).putLong(start).putLong(file.position() - start);
        byte[] noFillValue = {3, 0x0a};
        return object(List.of(
                message(0x01, space(shape)),
                message(0x03, type),
                message(0x05, noFillValue),
                message(0x08, layout.array())));
    }

    /** Makes a group of earlier objects. An attribute, with its name, takes under 64 kB. */
    long group(Map<String, Long> members, Map<String, Values> attributes) throws IOException {
        List<byte[]> messages = new ArrayList<>();
        messages.add(message(
                0x02,
                buffer(18).putShort((short) 0).putLong(NOWHERE).putLong(NOWHERE).array()));
        messages.add(message(0x0a, new byte[2]));
        members.forEach((name, address) -> {
            byte[] text = name.getBytes(UTF_8);
            ByteBuffer link = buffer(13 + text.length).put(new byte[] {1, 0x11, 1});
            messages.add(message(
                    0x06,
                    link.putShort((short) text.length)
                            .put(text)
                            .putLong(address)
                            .array()));
        });
        attributes.forEach((name, values) -> {
            byte[] text = (name + '\0').getBytes(UTF_8);
            byte[] space = space(values.shape);
            ByteBuffer attribute = buffer(9 + text.length + values.type.length + space.length + values.bytes.length);
            attribute.putShort((short) 3).putShort((short) text.length);
            attribute.putShort((short) values.type.length).putShort((short) space.length);
            messages.add(message(
                    0x0c,
                    attribute
                            .put((byte) 1)
                            .put(text)
                            .put(values.type)
                            .put(space)
                            .put(values.bytes)
                            .array()));
        });
        return object(messages);
    }

    /** Writes the superblock (II.A), in version 2. */
    void finish(long rootGroup) throws IOException {
        ByteBuffer block = buffer(SUPERBLOCK_BYTES).put("\211HDF\r\n\32\n\2\10\10\0".getBytes(ISO_8859_1));
        block.putLong(0).putLong(NOWHERE).putLong(file.position()).putLong(rootGroup);
        file.position(0);
        append(withChecksum(block));
    }

    private static byte[] space(List<Integer> shape) {
        ByteBuffer space = buffer(4 + Long.BYTES * shape.size());
        space.put(new byte[] {2, (byte) shape.size(), 0, (byte) (shape.isEmpty() ? 0 : 1)});
        shape.forEach(space::putLong);
        return space.array();
    }

    private static byte[] message(int type, byte[] content) {
        ByteBuffer message = buffer(4 + content.length).put((byte) type).putShort((short) content.length);
        return message.put((byte) 0).put(content).array();
    }

    /** Appends an object header (IV.A.1.b). */
    private long object(List<byte[]> messages) throws IOException {
        int size = messages.stream().mapToInt(message -> message.length).sum();
        ByteBuffer header =
                buffer(14 + size).put("OHDR\2\2".getBytes(ISO_8859_1)).putInt(size);
        messages.forEach(header::put);
        return append(withChecksum(header));
    }

    private static byte[] withChecksum(ByteBuffer content) {
        byte[] bytes = new byte[content.position()];
        content.get(0, bytes);
        return buffer(bytes.length + Integer.BYTES)
                .put(bytes)
                .putInt(ChecksumUtils.checksum(bytes))
                .array();
    }
}
