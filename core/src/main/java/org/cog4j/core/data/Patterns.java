package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Rows;
import org.ejml.data.DMatrixRMaj;

/**
 * A row of channel values, such as voxels or a network's features, for each labelled item. Rows given as floats are
 * held as floats. Items may also carry descriptors, such as their condition and run. Immutable.
 */
public final class Patterns implements Rows {
    private final Labels labels;
    private final List<Numbers> rows;
    private final Map<String, List<String>> descriptors;
    private final List<String> channelNames;

    /** Keeps the rows, which nobody may change afterwards. */
    Patterns(Labels labels, List<Numbers> rows, Map<String, List<String>> descriptors, List<String> channelNames) {
        requireShape(labels, rows.size(), rows.isEmpty() ? 0 : rows.get(0).length());
        for (int i = 1; i < rows.size(); i++) {
            requireChannels(labels.get(i), rows.get(i).length(), rows.get(0).length());
        }
        this.labels = labels;
        this.rows = List.copyOf(rows);
        this.descriptors = Collections.unmodifiableMap(descriptors);
        this.channelNames = List.copyOf(channelNames);
    }

    static void requireShape(Labels labels, int rows, int channels) {
        if (rows != labels.size()) {
            throw new InvalidInputException("there are " + labels.size() + " labels but " + rows + " patterns");
        }
        if (channels == 0) {
            throw new InvalidInputException("patterns need at least one item and one channel");
        }
    }

    static void requireChannels(String label, int channels, int expected) {
        if (channels != expected) {
            throw new InvalidInputException(
                    "the pattern of '" + label + "' has " + channels + " channels, but the first has " + expected);
        }
    }

    /** Copies one row per label. */
    public static Patterns of(Labels labels, double[][] rows) {
        Builder builder = builder(labels);
        Arrays.stream(rows).forEach(builder::add);
        return builder.build();
    }

    /** Copies one row per label. */
    public static Patterns of(Labels labels, float[][] rows) {
        Builder builder = builder(labels);
        Arrays.stream(rows).forEach(builder::add);
        return builder.build();
    }

    /** Copies one row per label from an EJML matrix. */
    public static Patterns of(Labels labels, DMatrixRMaj matrix) {
        return of(labels, matrix.get2DData());
    }

    /** Starts patterns that are given row by row, so that they are never in memory twice. */
    public static Builder builder(Labels labels) {
        return new Builder(labels);
    }

    /** Collects one row per label, in order. Each is copied, so the caller may reuse its array. Not thread-safe. */
    public static final class Builder {
        private final Labels labels;
        private final List<Numbers> rows = new ArrayList<>();

        private Builder(Labels labels) {
            this.labels = labels;
        }

        public Builder add(float[] row) {
            return add(row, 0, row.length);
        }

        /** Adds the row that is {@code length} values of a larger array. */
        public Builder add(float[] values, int from, int length) {
            float[] row = new float[length];
            System.arraycopy(values, from, row, 0, length);
            rows.add(Numbers.of(row));
            return this;
        }

        /** Adds the rows of one length that lie end to end in an array, as a batch of a network's outputs does. */
        public Builder addRows(float[] values, int count) {
            if (count < 1 || values.length % count != 0) {
                throw new InvalidInputException(values.length + " values do not make " + count + " rows of one length");
            }
            int length = values.length / count;
            // One large array, unlike many rows, is not moved about by the garbage collector.
            Numbers all = Numbers.of(values.clone());
            for (int row = 0; row < count; row++) {
                rows.add(all.slice(row * length, length));
            }
            return this;
        }

        public Builder add(double[] row) {
            rows.add(Numbers.of(row.clone()));
            return this;
        }

        /** Adds all rows of a batch, without copying them. */
        public Builder addAll(Patterns batch) {
            rows.addAll(batch.rows);
            return this;
        }

        public Patterns build() {
            return new Patterns(labels, rows, Map.of(), List.of());
        }
    }

    /** Reads one pattern per row from a file, in the format of its extension. */
    public static Patterns read(Path file) {
        return read(file, ReadOptions.DEFAULT);
    }

    /** As {@link #read(Path)}, with a choice of the columns that label and describe the rows. */
    public static Patterns read(Path file, ReadOptions options) {
        return PatternFiles.read(file, options);
    }

    /** Saves the patterns, whole or not at all, in the format of the file's extension. */
    public void write(Path file) {
        boolean floats = rows.stream().allMatch(Numbers::isFloat);
        PatternWriter.write(
                file,
                labels,
                descriptors,
                channelNames,
                writer -> rows.forEach(row -> writer.add(floats ? row : Numbers.of(row.doubles()))));
    }

    public Labels labels() {
        return labels;
    }

    /** Returns the number of items. */
    @Override
    public int rows() {
        return rows.size();
    }

    /** Returns the number of channels. */
    @Override
    public int columns() {
        return rows.get(0).length();
    }

    public double get(int item, int channel) {
        return rows.get(item).get(channel);
    }

    /** Returns a copy of an item's pattern. */
    public double[] row(int item) {
        double[] row = new double[columns()];
        copyRow(item, 0, row.length, row);
        return row;
    }

    /** Returns a copy of all items' values in one channel. */
    public double[] column(int channel) {
        return rows.stream().mapToDouble(row -> row.get(channel)).toArray();
    }

    @Override
    public void copyRow(int row, int from, int length, double[] target) {
        rows.get(row).copyTo(from, length, target);
    }

    /** Returns a copy as an EJML matrix, with a row for each item. */
    public DMatrixRMaj toMatrix() {
        DMatrixRMaj matrix = new DMatrixRMaj(rows(), columns());
        for (int item = 0; item < rows(); item++) {
            System.arraycopy(rows.get(item).doubles(), 0, matrix.data, item * columns(), columns());
        }
        return matrix;
    }

    /**
     * Returns these patterns, if all their values are finite.
     *
     * @throws InvalidInputException naming the first item and channel that is NaN or infinite
     */
    public Patterns requireFinite() {
        for (int item = 0; item < rows(); item++) {
            for (int channel = 0; channel < columns(); channel++) {
                double value = get(item, channel);
                if (!Double.isFinite(value)) {
                    throw new InvalidInputException("item '" + labels.get(item) + "' has "
                            + (Double.isNaN(value) ? "a missing value (NaN)" : "an infinite value") + " in "
                            + (channelNames.isEmpty()
                                    ? "channel " + (channel + 1)
                                    : "'" + channelNames.get(channel) + "'"));
                }
            }
        }
        return this;
    }

    /** Returns the channels' names, as a table's header gives them, or nothing. Only {@code .h5} files keep them. */
    public List<String> channelNames() {
        return channelNames;
    }

    public Patterns withChannelNames(List<String> names) {
        if (names.size() != columns()) {
            throw new InvalidInputException("there are " + columns() + " channels but " + names.size() + " names");
        }
        return new Patterns(
                labels, rows, descriptors, names.stream().map(Labels::canonical).toList());
    }

    /**
     * Returns the named channels, in that order.
     *
     * @throws InvalidInputException if one is missing, or a name is repeated and the order is another
     */
    public Patterns selectChannels(List<String> names) {
        if (names.equals(channelNames)) {
            return this;
        }
        int[] sources = ChannelNames.locate(names, channelNames);
        List<Numbers> selected = rows.stream()
                .map(row ->
                        Numbers.of(IntStream.of(sources).mapToDouble(row::get).toArray()))
                .toList();
        return new Patterns(labels, selected, descriptors, names);
    }

    List<Numbers> heldRows() {
        return rows;
    }

    /** Returns each descriptor's value for each item. */
    public Map<String, List<String>> descriptors() {
        return descriptors;
    }

    DescriptorTable table() {
        return new DescriptorTable("pattern", rows(), descriptors);
    }

    /** Adds or replaces a descriptor. Unlike labels, its values may repeat. */
    public Patterns withDescriptor(String name, List<String> values) {
        return new Patterns(labels, rows, table().with(name, values), channelNames);
    }

    /** Gives all patterns one value of a descriptor, such as their subject. */
    public Patterns withDescriptor(String name, String value) {
        return withDescriptor(name, Collections.nCopies(rows(), value));
    }

    /**
     * Joins sets of patterns, in order, without copying their rows. Channels are matched by name where two sets have
     * names. A descriptor that a set lacks is empty there. Unless all labels differ, as they do not between runs, the
     * result is unlabelled and they become the descriptor "label".
     */
    public static Patterns concat(List<Patterns> sets) {
        return PatternSets.concat(sets);
    }

    /** Returns the patterns at these indices, in this order. No row is copied. */
    public Patterns selectRows(int... indices) {
        return new Patterns(
                labels.select(indices), DescriptorTable.pick(rows, indices), table().select(indices), channelNames);
    }

    /** Keeps the patterns that have one of these values for a descriptor. Each value must occur. */
    public Patterns where(String descriptor, String... values) {
        return selectRows(table().where(descriptor, values));
    }

    /** Orders the patterns by a descriptor: numbers by value, words naturally, and ties as they are. */
    public Patterns sortBy(String descriptor) {
        return selectRows(table().sortedBy(descriptor));
    }

    /** Returns the patterns of each value of a descriptor, in order of first appearance. */
    public Map<String, Patterns> splitBy(String descriptor) {
        return table().split(descriptor, this::selectRows);
    }

    /**
     * Averages each trial over bins of time, which run from one edge to just below the next. Other times are left out.
     * A trial is the rows that agree in all other descriptors; where several do so at one time, their order tells them
     * apart. The result is unlabelled, and runs bin by bin, each with the mean of its distinct times.
     */
    public Patterns binTime(String descriptor, double... edges) {
        TimeBins bins = TimeBins.of(table(), descriptor, edges);
        return average(Labels.positional(bins.groups().size()), bins.groups()).withDescriptor(descriptor, bins.times());
    }

    /**
     * Returns the mean pattern for each value of a descriptor, labelled by that value, in the order of {@link DescriptorGroups#asConditions()}.
     * The other descriptors stay if they vary within no group. Means are taken in double precision; NaN in a row makes
     * that channel's mean NaN.
     *
     * @throws InvalidInputException if two values, other than single letters, differ only in letter case
     */
    public Patterns averageBy(String descriptor) {
        DescriptorGroups groups = DescriptorGroups.of(this, descriptor).asConditions();
        Patterns means = average(groups.labels(), List.of(groups.members()));
        Map<String, List<String>> others = new LinkedHashMap<>(means.descriptors);
        others.keySet().removeIf(name -> name.equalsIgnoreCase(descriptor) || Descriptors.isNamedLabel(name));
        return new Patterns(means.labels, means.rows, others, channelNames);
    }

    private Patterns average(Labels averaged, List<int[]> groups) {
        List<Numbers> means = groups.stream()
                .map(group -> mean(DescriptorTable.pick(rows, group)))
                .toList();
        return new Patterns(averaged, means, table().constantWithin(groups), channelNames);
    }

    private static Numbers mean(List<Numbers> group) {
        if (group.size() == 1) {
            return group.get(0);
        }
        double[] sums = new double[group.get(0).length()];
        for (Numbers row : group) {
            Arrays.setAll(sums, channel -> sums[channel] + row.get(channel));
        }
        Arrays.setAll(sums, channel -> sums[channel] / group.size());
        return Numbers.of(sums);
    }

    /** Puts the items in the order of {@code target}, by the rules of {@link Labels#match}. No row is copied. */
    public Patterns alignTo(Labels target) {
        Labels.Match match = labels.match(target, "the patterns", "the reference");
        int[] sources = match.sources();
        return new Patterns(
                labels.alignedTo(target, match),
                DescriptorTable.pick(rows, sources),
                table().select(sources),
                channelNames);
    }

    @Override
    public String toString() {
        return rows() + " patterns of " + columns() + " channels";
    }
}
