package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.jhdf.object.datatype.DataType;
import io.jhdf.object.datatype.FixedPoint;
import io.jhdf.object.datatype.FloatingPoint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cog4j.core.format.internal.Hdf5Output.Values;
import org.cog4j.core.io.InvalidInputException;

/** Writes HDF5 files the way rsatoolbox does: one matrix, which is streamed, and groups of descriptors. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is freshly allocated.
public final class Hdf5Writer {
    private static final int MAX_ATTRIBUTE_STRINGS = 4000;
    private static final int MAX_NAME_LENGTH = 255;

    /**
     * Values and lists by name. Those that are all numbers are saved as numbers.
     *
     * @param keptAsText the lists that are strings even so
     */
    public record Group(Map<String, String> values, Map<String, List<String>> lists, Set<String> keptAsText) {
        public static final Group EMPTY = ofValues(Map.of());

        public static Group ofValues(Map<String, String> values) {
            return new Group(values, Map.of(), Set.of());
        }

        public static Group ofLists(Map<String, List<String>> lists, String keptAsText) {
            return new Group(Map.of(), lists, Set.of(keptAsText));
        }
    }

    private final Hdf5Output out;
    private final Map<String, Long> members = new LinkedHashMap<>();
    private final Map<String, Values> attributes = new LinkedHashMap<>();

    private Hdf5Writer(Hdf5Output out) {
        this.out = out;
    }

    public static void write(Path file, String name, int count, RowSource rows, Group top, Map<String, Group> groups)
            throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            Hdf5Output out = new Hdf5Output(channel);
            Hdf5Writer root = new Hdf5Writer(out);
            long start = channel.position();
            Numbers first = RowOutput.write(Channels.newOutputStream(channel), row -> new byte[0], rows);
            byte[] type = bytes(first.isFloat() ? FloatingPoint.FLOAT : FloatingPoint.DOUBLE);
            root.members.put(name, out.dataset(type, List.of(count, first.length()), start));
            for (String group : groups.keySet().stream().sorted().toList()) {
                root.members.put(group, new Hdf5Writer(out).write(groups.getOrDefault(group, Group.EMPTY)));
            }
            out.finish(root.write(top));
        }
    }

    private long write(Group group) throws IOException {
        for (Map.Entry<String, String> value : group.values.entrySet()) {
            add(value.getKey(), List.of(value.getValue()), List.of(), false);
        }
        for (Map.Entry<String, List<String>> list : group.lists.entrySet()) {
            String name = list.getKey();
            add(name, list.getValue(), List.of(list.getValue().size()), group.keptAsText.contains(name));
        }
        return out.group(members, attributes);
    }

    /** rsatoolbox decodes a dataset of strings as ASCII, so other text goes into an attribute while it fits. */
    private void add(String name, List<String> values, List<Integer> shape, boolean asText) throws IOException {
        if (name.isEmpty() || name.equals(".") || name.contains("/") || name.length() > MAX_NAME_LENGTH) {
            throw new InvalidInputException("HDF5 allows no descriptor named '" + name + "'; rename it");
        }
        if (!asText && values.stream().allMatch(Hdf5Writer::survivesAsNumber)) {
            members.put(name, out.dataset(numbers(values, shape)));
        } else if (!shape.isEmpty() && values.stream().allMatch(US_ASCII.newEncoder()::canEncode)) {
            members.put(name, out.dataset(ascii(values)));
        } else if (values.size() <= MAX_ATTRIBUTE_STRINGS) {
            attributes.put(name, new Values(Hdf5Output.TEXT, shape, out.heap(values)));
        } else {
            members.put(name, out.dataset(new Values(Hdf5Output.TEXT, shape, out.heap(values))));
        }
    }

    private static boolean survivesAsNumber(String text) {
        return text.matches("-?\\d+(\\.\\d+(E-?\\d+)?)?")
                && Cells.format(Double.parseDouble(text)).equals(text);
    }

    private static Values numbers(List<String> values, List<Integer> shape) {
        boolean whole = values.stream().allMatch(Cells::isWhole);
        ByteBuffer bytes = Hdf5Output.buffer(Long.BYTES * values.size());
        for (String value : values) {
            bytes.putLong(whole ? Long.parseLong(value) : Double.doubleToLongBits(Double.parseDouble(value)));
        }
        return new Values(bytes(whole ? new FixedPoint(Long.BYTES) : FloatingPoint.DOUBLE), shape, bytes.array());
    }

    private static Values ascii(List<String> values) {
        int width = values.stream().mapToInt(String::length).reduce(1, Math::max);
        ByteBuffer bytes = Hdf5Output.buffer(Math.multiplyExact(width, values.size()));
        for (int i = 0; i < values.size(); i++) {
            bytes.put(i * width, values.get(i).getBytes(US_ASCII));
        }
        byte[] paddedWithZeros =
                Hdf5Output.buffer(8).putInt(0x0113).putInt(width).array();
        return new Values(paddedWithZeros, List.of(values.size()), bytes.array());
    }

    private static byte[] bytes(DataType type) {
        ByteBuffer encoded = type.toBuffer();
        byte[] bytes = new byte[encoded.remaining()];
        encoded.get(bytes);
        return bytes;
    }
}
