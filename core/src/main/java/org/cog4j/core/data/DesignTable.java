package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.NamedColumns;
import org.cog4j.core.io.InvalidInputException;

/** Descriptors that are kept beside the patterns: a table with a header, and a row for each pattern. Immutable. */
public final class DesignTable {
    private static final Pattern FILE =
            Pattern.compile("(?i)^(?:.*[/\\\\])?(.+?)\\.(?:nii(?:\\.gz)?|img|npy|mat|jpe?g|png)$");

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
                        || column.getKey().equals(Descriptors.INDEX)
                        || !Descriptors.allDiffer(column.getValue())
                        || !(Descriptors.namesItems(column.getKey())
                                || Descriptors.namesDesign(column.getKey())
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
        Map<String, List<String>> theirs = new LinkedHashMap<>();
        if (!patterns.labels().isPositional()) {
            theirs.put("label", patterns.labels().asList());
        }
        keysAmong(patterns.descriptors()).forEach(theirs::putIfAbsent);
        return theirs.entrySet().stream()
                .flatMap(wanted -> keys.keySet().stream()
                        .sorted(Comparator.comparing(key -> !areNamesakes(key, wanted.getKey())))
                        .flatMap(key -> rowsBy(key, wanted.getKey(), wanted.getValue()).stream()))
                .findFirst();
    }

    private static boolean areNamesakes(String key, String other) {
        return key.equalsIgnoreCase(other) || (Descriptors.isNamedLabel(key) && Descriptors.isNamedLabel(other));
    }

    /** A column that has most of the labels must have all, or else a slip would mean another order. */
    private Optional<int[]> rowsBy(String key, String name, List<String> labels) {
        List<String> cells = keys.getOrDefault(key, List.of());
        List<String> own = cells.stream().map(DesignTable::stem).toList();
        List<String> wanted = labels.stream().map(DesignTable::stem).toList();
        Set<String> known = Set.copyOf(own);
        boolean byNumbersAlone = !areNamesakes(key, name) && cells.stream().allMatch(Cells::isNumber);
        if ((counts(own) && counts(wanted) && own.size() == wanted.size())
                || 2 * wanted.stream().filter(known::contains).count() <= wanted.size()
                || (byNumbersAlone
                        && (Descriptors.namesDesign(key)
                                || Descriptors.namesDesign(name)
                                || !known.equals(Set.copyOf(wanted))))) {
            return Optional.empty();
        }
        if (byNumbersAlone && !own.equals(wanted)) {
            throw InvalidInputException.in(
                    file,
                    "the numbers in '" + key + "' may be the patterns' labels, in another order; rename it to '" + name
                            + "' if so, and else to a word such as 'shown'");
        }
        boolean stemsSuffice = known.size() == own.size() && Descriptors.allDiffer(wanted);
        return Optional.of(LabelFinder.find(
                stemsSuffice ? own : cells, file.toString(), stemsSuffice ? wanted : labels, "the patterns"));
    }

    /** One program counts trials from 0, and another from 1. */
    private static boolean counts(List<String> cells) {
        return Cells.countFrom("", 0, cells) || Cells.countFrom("", 1, cells);
    }

    private static String stem(String name) {
        return LabelMatcher.number(FILE.matcher(Labels.canonical(name)).replaceFirst("$1"));
    }
}
