package org.cog4j.core.format.internal;

import io.jhdf.Superblock;
import io.jhdf.WritableGroupImpl;
import io.jhdf.WritableHdfFile;
import io.jhdf.api.WritableGroup;
import io.jhdf.exceptions.HdfException;
import io.jhdf.storage.HdfFileChannel;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;

/** Writes HDF5 files the way rsatoolbox does: one matrix, single strings, and groups of lists of strings. */
public final class Hdf5Writer {
    private Hdf5Writer() {}

    public static void write(
            Path file,
            String name,
            List<Numbers> rows,
            Map<String, String> strings,
            Map<String, Map<String, List<String>>> groups)
            throws IOException {
        Object matrix = rows.get(0).isFloat()
                ? rows.stream().map(Hdf5Writer::floats).toArray(float[][]::new)
                : rows.stream().map(Numbers::doubles).toArray(double[][]::new);
        // Not through HdfFile.write, which stamps its version after the last dataset, over any group that follows.
        try (FileChannel channel = FileChannel.open(
                file, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            WritableGroup root = new WritableGroupImpl(null, "/");
            root.putDataset(name, matrix);
            // As attributes, these would reach Python as bytes.
            strings.forEach(root::putDataset);
            groups.forEach((groupName, texts) -> {
                WritableGroup group = root.putGroup(groupName);
                texts.forEach((key, list) -> putStrings(group, key, list));
            });
            Superblock.SuperblockV2V3 superblock = new Superblock.SuperblockV2V3();
            HdfFileChannel storage = new HdfFileChannel(channel, superblock);
            root.write(storage, WritableHdfFile.ROOT_GROUP_ADDRESS);
            storage.write(superblock.toBuffer(channel.size()), 0);
        } catch (HdfException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** rsatoolbox fails on a dataset of strings that are not ASCII, but opens a group with the keys 0, 1, …. */
    private static void putStrings(WritableGroup parent, String name, List<String> strings) {
        if (strings.stream().allMatch(StandardCharsets.US_ASCII.newEncoder()::canEncode)) {
            parent.putDataset(name, strings.toArray(String[]::new));
            return;
        }
        WritableGroup list = parent.putGroup(name);
        for (int i = 0; i < strings.size(); i++) {
            list.putAttribute(Integer.toString(i), strings.get(i));
        }
    }

    /** Copies only a row that shares its array. */
    private static float[] floats(Numbers row) {
        FloatBuffer view = (FloatBuffer) row.buffer();
        if (view.array().length == row.length()) {
            return view.array();
        }
        float[] copy = new float[row.length()];
        view.get(copy);
        return copy;
    }
}
