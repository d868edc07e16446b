package org.cog4j.core.data;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.Hdf5Writer;
import org.cog4j.core.format.internal.Hdf5Writer.Group;
import org.cog4j.core.format.internal.MatWriter;
import org.cog4j.core.format.internal.NpyWriter;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.format.internal.RowSource;
import org.cog4j.core.format.internal.TableWriter;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;
import us.hebi.matlab.mat.types.Array;

/**
 * Saves patterns as they are made, so that they need not fit in memory. Not thread-safe.
 *
 * <pre>{@code
 * PatternWriter.write(Path.of("features.npz"), labels, writer -> batches.forEach(writer::add));
 * }</pre>
 */
public final class PatternWriter {
    private final Labels labels;
    private final Consumer<Numbers> file;
    private int rows;
    private int channels;
    private boolean floats;

    private PatternWriter(Labels labels, Consumer<Numbers> file) {
        this.labels = labels;
        this.file = file;
    }

    /**
     * Writes a file, whole or not at all, from the rows that {@code producer} adds: one per label, in order. The first
     * row sets the precision. A {@code .mat} or {@code .h5} file is collected in memory, and the others are streamed.
     * All but {@code .npy} keep the labels.
     *
     * @return the number of channels
     * @throws InvalidInputException if the file cannot be written, which is tried before the producer starts
     */
    public static int write(Path file, Labels labels, Consumer<PatternWriter> producer) {
        return write(file, labels, Map.of(), List.of(), producer);
    }

    static int write(
            Path file,
            Labels labels,
            Map<String, List<String>> descriptors,
            List<String> channelNames,
            Consumer<PatternWriter> producer) {
        FileFormat format = FileFormat.of(file);
        Map<String, List<String>> texts = new LinkedHashMap<>();
        if (!labels.isPositional()) {
            texts.put(format == FileFormat.TEXT ? "label" : "labels", labels.asList());
        }
        descriptors.forEach((name, values) -> {
            if (name.equals(PatternFiles.MATRIX) || texts.put(name, values) != null) {
                throw InvalidInputException.in(file, "a descriptor cannot be saved under the name '" + name + "'");
            }
        });
        int[] channels = new int[1];
        RowSource rows = sink -> {
            PatternWriter writer = new PatternWriter(labels, sink);
            producer.accept(writer);
            Patterns.requireShape(labels, writer.rows, writer.channels);
            channels[0] = writer.channels;
        };
        List<Integer> shape = List.of(labels.size());
        AtomicFile.write(file, temporary -> {
            switch (format) {
                case TEXT ->
                    TableWriter.write(temporary, FileFormat.separatorOf(file), table -> writeTable(table, rows, texts));
                case NPY -> NpyWriter.write(temporary, shape, rows);
                case NPZ -> NpyWriter.writeArchive(temporary, PatternFiles.MATRIX, shape, rows, texts);
                case MAT -> writeMat(temporary, rows, texts);
                case HDF5 -> writeDataset(temporary, rows, texts, channelNames);
            }
        });
        return channels[0];
    }

    /** Adds all rows of a batch. Its own labels are not used. */
    public void add(Patterns batch) {
        batch.heldRows().forEach(this::add);
    }

    /** Adds a row. The caller may reuse the array. */
    public void add(float[] row) {
        add(Numbers.of(row.clone()));
    }

    /** Adds a row. The caller may reuse the array. */
    public void add(double[] row) {
        add(Numbers.of(row.clone()));
    }

    void add(Numbers row) {
        if (rows == 0) {
            channels = row.length();
            floats = row.isFloat();
        }
        if (rows == labels.size()) {
            Patterns.requireShape(labels, rows + 1, channels);
        }
        Patterns.requireChannels(labels.get(rows), row.length(), channels);
        if (floats && !row.isFloat()) {
            throw new InvalidInputException(
                    "the pattern of '" + labels.get(rows) + "' has doubles, but the first has floats");
        }
        file.accept(floats ? row : Numbers.of(row.doubles()));
        rows++;
    }

    private static void writeTable(TableWriter table, RowSource rows, Map<String, List<String>> texts) {
        List<Iterator<String>> columns =
                texts.values().stream().map(List::iterator).toList();
        List<String> header = new ArrayList<>(texts.keySet());
        rows.feed(row -> {
            if (!header.isEmpty()) {
                IntStream.rangeClosed(1, row.length()).forEach(i -> header.add(PatternTable.CHANNEL + i));
                table.row(header);
                header.clear();
            }
            table.row(columns.stream().map(Iterator::next).toList(), row);
        });
    }

    private static void writeMat(Path file, RowSource source, Map<String, List<String>> texts) throws IOException {
        List<Numbers> rows = new ArrayList<>();
        source.feed(rows::add);
        Map<String, Array> variables = new LinkedHashMap<>();
        Numbers first = rows.get(0);
        variables.put(
                PatternFiles.MATRIX,
                MatWriter.matrix(
                        rows.size(),
                        first.length(),
                        first.isFloat(),
                        (i, j) -> rows.get(i).get(j)));
        texts.forEach((name, values) -> variables.put(name, MatWriter.strings(values)));
        MatWriter.write(file, variables);
    }

    /** As rsatoolbox saves a Dataset. */
    private static void writeDataset(
            Path file, RowSource rows, Map<String, List<String>> texts, List<String> channelNames) throws IOException {
        Hdf5Writer.write(
                file,
                PatternFiles.RSATOOLBOX_MATRIX,
                rows,
                Group.ofValues(Map.of("type", "Dataset")),
                Map.of(
                        RdmNaming.GLOBAL_DESCRIPTORS,
                        Group.EMPTY,
                        PatternVariables.CHANNEL_DESCRIPTORS,
                        Group.ofLists(channelNames.isEmpty() ? Map.of() : Map.of("name", channelNames), "name"),
                        PatternFiles.RSATOOLBOX_DESCRIPTORS,
                        Group.ofLists(texts, "labels")));
    }
}
