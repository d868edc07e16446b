package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.NamedColumns;
import org.cog4j.core.format.internal.Variables;
import org.cog4j.core.io.InvalidInputException;

/** One word or number for each labelled item, such as its class: a column of a table, or a variable. Immutable. */
public final class Descriptor {
    private final String name;
    private final Labels labels;
    private final List<String> cells;

    private Descriptor(String name, Labels labels, List<String> cells) {
        this.name = name;
        this.labels = labels;
        this.cells = cells.stream().map(Labels::canonical).toList();
    }

    /** Returns the patterns' descriptor of this name, in any letter case. */
    public static Optional<Descriptor> find(Patterns patterns, String name) {
        return Descriptors.find(name, patterns.descriptors().keySet())
                .map(found -> new Descriptor(
                        found, patterns.labels(), patterns.descriptors().getOrDefault(found, List.of())));
    }

    /**
     * Reads the {@linkplain ReadOptions#withTargets targets} that the options name from a table with a header, whatever
     * else it holds, or from a binary file. The one vector of an {@code .npy} file answers to any name.
     */
    public static List<Descriptor> read(Path file, ReadOptions options) {
        Map<String, List<String>> columns = new LinkedHashMap<>();
        boolean isTable = NamedColumns.canRead(file);
        if (isTable) {
            columns.putAll(NamedColumns.readWith(file, options.targets).cells());
        } else {
            columns.putAll(FileFormat.read(file, format -> vectors(format, format.variables(file), options.targets)));
        }
        return FileFormat.guard(file, () -> {
            List<String> names = options.targets.stream()
                    .map(name -> Descriptors.require(name, columns.keySet()))
                    .toList();
            int count = columns.values().stream().mapToInt(List::size).max().orElse(0);
            if (count == 0) {
                throw new InvalidInputException("it has a header but no rows");
            }
            List<String> unnamed = columns.getOrDefault("column 1", List.of(""));
            if (unnamed.stream().allMatch(Cells::isWhole)) {
                columns.remove("column 1");
                columns.putIfAbsent(
                        Cells.countFrom("", 0, unnamed) ? Descriptors.INDEX : PatternTable.ROW_NAME, unnamed);
            }
            Labels labels = PatternFiles.takeLabels(columns, count, isTable, options);
            return names.stream()
                    .map(name -> new Descriptor(name, labels, columns.getOrDefault(name, List.of())))
                    .toList();
        });
    }

    private static Map<String, List<String>> vectors(FileFormat format, Variables file, List<String> wanted) {
        Map<String, Integer> sizes = new LinkedHashMap<>();
        file.texts().forEach((name, values) -> sizes.put(name, values.size()));
        file.arrays().forEach((name, array) -> sizes.put(name, (int) array.size()));
        String first = format == FileFormat.NPY
                ? sizes.keySet().iterator().next()
                : Descriptors.require(wanted.get(0), sizes.keySet());
        Map<String, List<String>> vectors = Descriptors.in(file, sizes.getOrDefault(first, 0));
        List<String> values = vectors.get(first);
        if (values == null) {
            throw new InvalidInputException("the targets must be a vector, with one value per item");
        }
        return format == FileFormat.NPY ? Map.of(wanted.get(0), values) : vectors;
    }

    public String name() {
        return name;
    }

    public Labels labels() {
        return labels;
    }

    /**
     * Returns the values of some items: by the rules of {@link Labels#find} or, if either side is unlabelled, by position.
     *
     * @param owner where this descriptor is from, for the message
     * @param itemsOwner where the items are from
     */
    public Descriptor select(Labels items, String owner, String itemsOwner) {
        Labels.Match match = labels.isPositional() || items.isPositional()
                ? labels.match(items, owner, itemsOwner)
                : labels.find(items, owner, itemsOwner);
        return new Descriptor(
                name,
                items,
                IntStream.range(0, items.size())
                        .mapToObj(i -> cells.get(match.sourceOf(i)))
                        .toList());
    }

    /** Counts the items whose value is empty, NA or the like. */
    public int missing() {
        return (int) cells.stream().filter(Cells::isMissing).count();
    }

    /** Tells whether most values are numbers. */
    public boolean isNumeric() {
        return cells.stream().filter(Cells::isNumber).count()
                > cells.stream().filter(Cells::isText).count();
    }

    /**
     * Returns the values as numbers, with true as 1 and false as 0.
     *
     * @throws InvalidInputException naming the first item that has no finite number
     */
    public double[] numbers() {
        double[] numbers = Column.of(cells).numbers();
        for (int i = 0; i < numbers.length; i++) {
            if (cells.get(i).equalsIgnoreCase("true") || cells.get(i).equalsIgnoreCase("false")) {
                numbers[i] = cells.get(i).equalsIgnoreCase("true") ? 1 : 0;
            } else if (!Double.isFinite(numbers[i])) {
                throw fault(i);
            }
        }
        return numbers;
    }

    /**
     * Returns the values as names, in which 1.0 is 1.
     *
     * @throws InvalidInputException if a value is missing, or two differ only in letter case
     */
    public List<String> words() {
        for (int i = 0; i < cells.size(); i++) {
            if (Cells.isMissing(cells.get(i))) {
                throw fault(i);
            }
        }
        if (cells.stream().allMatch(Cells::isNumber)) {
            return DoubleStream.of(numbers()).mapToObj(Cells::format).toList();
        }
        Labels.requireOneSpelling(new LinkedHashSet<>(cells), "'" + name + "'");
        return cells;
    }

    private InvalidInputException fault(int item) {
        String cell = cells.get(item);
        return new InvalidInputException("item '" + labels.get(item) + "' has "
                + (Cells.isMissing(cell)
                        ? "no value"
                        : LabelMatcher.quote(List.of(cell)) + ", which is no finite number,")
                + " in '" + name + "'");
    }
}
