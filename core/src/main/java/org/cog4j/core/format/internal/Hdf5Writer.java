package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.jhdf.Superblock;
import io.jhdf.WritableGroupImpl;
import io.jhdf.WritableHdfFile;
import io.jhdf.api.WritableGroup;
import io.jhdf.exceptions.HdfException;
import io.jhdf.storage.HdfFileChannel;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.FloatBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.cog4j.core.io.InvalidInputException;

/** Writes HDF5 files the way rsatoolbox does: one matrix, which is collected in memory, and groups of descriptors. */
public final class Hdf5Writer {
    /** jHDF writes a damaged link for a longer name. */
    private static final int MAX_NAME_BYTES = 254;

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

    private Hdf5Writer() {}

    public static void write(Path file, String name, RowSource rows, Group top, Map<String, Group> groups)
            throws IOException {
        // Not through HdfFile.write, which stamps its version after the last dataset, over any group that follows.
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            channel.position(WritableHdfFile.ROOT_GROUP_ADDRESS);
            WritableGroup root = new WritableGroupImpl(null, "/");
            describe(root, top, channel);
            for (String group : new TreeSet<>(groups.keySet())) {
                describe(root.putGroup(group), groups.getOrDefault(group, Group.EMPTY), channel);
            }
            root.putDataset(name, matrix(rows));
            long rootAddress = channel.position();
            Superblock.SuperblockV2V3 superblock = new Superblock.SuperblockV2V3(0, rootAddress);
            HdfFileChannel storage = new HdfFileChannel(channel, superblock);
            root.write(storage, rootAddress);
            storage.write(superblock.toBuffer(channel.size()), 0);
        } catch (HdfException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getMessage(), e);
        }
    }

    private static Object matrix(RowSource source) {
        List<Numbers> rows = new ArrayList<>();
        source.feed(rows::add);
        if ((long) rows.get(0).length() * ElementType.of(rows.get(0)).width >= Integer.MAX_VALUE - 8) {
            throw new InvalidInputException(
                    "a pattern or RDM of over 2 GB cannot be saved as .h5; save to .npz instead");
        }
        return rows.get(0).isFloat()
                ? rows.stream().map(Hdf5Writer::floats).toArray(float[][]::new)
                : rows.stream().map(Numbers::doubles).toArray(double[][]::new);
    }

    /** Copies only a row that shares its array. */
    private static float[] floats(Numbers row) {
        float[] held = ((FloatBuffer) row.buffer()).array();
        return held.length == row.length ? held : Arrays.copyOfRange(held, row.offset, row.offset + row.length);
    }

    private static void describe(WritableGroup target, Group group, FileChannel file) throws IOException {
        for (Map.Entry<String, String> value : group.values.entrySet()) {
            add(target, value.getKey(), List.of(value.getValue()), false, false, file);
        }
        for (Map.Entry<String, List<String>> list : group.lists.entrySet()) {
            add(target, list.getKey(), list.getValue(), true, group.keptAsText.contains(list.getKey()), file);
        }
    }

    /** rsatoolbox decodes a dataset of strings as ASCII, so other text goes into an attribute while it fits. */
    private static void add(
            WritableGroup target, String name, List<String> values, boolean isList, boolean asText, FileChannel file)
            throws IOException {
        if (name.isBlank() || name.equals(".") || name.contains("/") || name.getBytes(UTF_8).length > MAX_NAME_BYTES) {
            throw new InvalidInputException("HDF5 allows no descriptor named '" + name + "'; rename it");
        }
        if (!asText && values.stream().allMatch(Hdf5Writer::survivesAsNumber)) {
            Object numbers = values.stream().allMatch(Cells::isWhole)
                    ? values.stream().mapToLong(Long::parseLong).toArray()
                    : values.stream().mapToDouble(Double::parseDouble).toArray();
            target.putDataset(name, isList ? numbers : Array.get(numbers, 0));
        } else if (isList && values.stream().allMatch(US_ASCII.newEncoder()::canEncode)) {
            target.putDataset(name, values.toArray(String[]::new));
        } else if (values.size() <= Hdf5Text.MAX_STRINGS) {
            target.getAttributes().put(name, Hdf5Text.attribute(target, name, values, isList, file));
        } else {
            target.putDataset(name, Hdf5Text.dataset(target, name, values, file));
        }
    }

    private static boolean survivesAsNumber(String text) {
        return text.matches("-?\\d+(\\.\\d+(E-?\\d+)?)?")
                && Cells.format(Double.parseDouble(text)).equals(text);
    }
}
