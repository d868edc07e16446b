package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.NamedColumns;
import org.cog4j.core.io.InvalidInputException;

/** Descriptors that are kept beside the patterns: a table with a header, and a row for each pattern. Immutable. */
public final class DesignTable {
    private final Path file;
    private final Map<String, List<String>> columns;
    /** The columns that could label the rows. */
    private final Map<String, List<String>> keys;

    private DesignTable(Path file, Map<String, List<String>> columns, Map<String, List<String>> keys) {
        this.file = file;
        this.columns = columns;
        this.keys = keys;
    }

    /** Reads the named columns of a {@code .csv}, {@code .tsv} or {@code .txt} file. */
    public static DesignTable read(Path file, List<String> names) {
        Map<String, List<String>> all = NamedColumns.readWith(file, names).cells();
        return FileFormat.guard(file, () -> {
            Map<String, List<String>> columns = new LinkedHashMap<>();
            names.forEach(name ->
                    columns.put(name, all.getOrDefault(Descriptors.require(name, all.keySet()), List.of())));
            return new DesignTable(file, columns, keysAmong(all));
        });
    }

    private static Map<String, List<String>> keysAmong(Map<String, List<String>> descriptors) {
        Map<String, List<String>> keys = new LinkedHashMap<>(descriptors);
        keys.entrySet()
                .removeIf(column -> column.getKey().equals(PatternTable.ROW_NAME)
                        || !Descriptors.allDiffer(column.getValue())
                        || !(Descriptors.namesItems(column.getKey())
                                || column.getValue().stream().anyMatch(Cells::isText)));
        return keys;
    }

    /** Returns the patterns with the columns as their descriptors: by label if both have the same ones, and else row by row. */
    public Patterns describe(Patterns patterns) {
        Optional<int[]> rows = rowsOf(patterns);
        Patterns described = patterns;
        for (Map.Entry<String, List<String>> column : columns.entrySet()) {
            List<String> values = rows.map(found -> DescriptorTable.pick(column.getValue(), found))
                    .orElse(column.getValue());
            if (values.size() != patterns.rows()) {
                throw InvalidInputException.in(
                        file,
                        "it has " + values.size() + " rows below its header, but there are " + patterns.rows()
                                + " patterns");
            }
            described = described.withDescriptor(column.getKey(), values);
        }
        return described;
    }

    private Optional<int[]> rowsOf(Patterns patterns) {
        Map<String, List<String>> theirs = patterns.labels().isPositional()
                ? keysAmong(patterns.descriptors())
                : Map.of("label", patterns.labels().asList());
        for (Map.Entry<String, List<String>> wanted : theirs.entrySet()) {
            for (Map.Entry<String, List<String>> key : keys.entrySet()) {
                boolean namesakes = key.getKey().equalsIgnoreCase(wanted.getKey())
                        || (Descriptors.isNamedLabel(key.getKey()) && Descriptors.isNamedLabel(wanted.getKey()));
                int[] rows = namesakes
                        ? LabelFinder.find(key.getValue(), file.toString(), wanted.getValue(), "the patterns")
                        : LabelMatcher.pair(key.getValue(), wanted.getValue());
                if (rows != null) {
                    return Optional.of(rows);
                }
            }
        }
        return Optional.empty();
    }
}
