package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.NumberArray;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.format.internal.TextTable;
import org.cog4j.core.format.internal.Variables;
import org.cog4j.core.io.InvalidInputException;

/** Reads patterns from each format, and chooses their labels. */
final class PatternFiles {
    static final String MATRIX = "patterns";
    static final String RSATOOLBOX_MATRIX = "measurements";
    static final String RSATOOLBOX_DESCRIPTORS = "obs_descriptors";

    private static final String ADVICE = "; to average the rows of each condition, name their column with --condition";
    private static final String TARGET_ADVICE = "; to do without labels, use --label index";

    private PatternFiles() {}

    /** Rows before they are labelled. In a table, the first column is the natural place for labels. */
    record Raw(List<Numbers> rows, Map<String, List<String>> descriptors, List<String> channelNames, boolean isTable) {}

    static Patterns read(Path file, ReadOptions options) {
        return FileFormat.read(file, format -> {
            Raw raw = format == FileFormat.TEXT
                    ? PatternTable.read(TextTable.open(file), options)
                    : fromVariables(format.variables(file), options);
            return label(raw, options);
        });
    }

    private static Raw fromVariables(Variables file, ReadOptions options) {
        if (file.arrays().isEmpty() && file.groups().size() == 1) {
            List<Variables> struct = file.groups().values().iterator().next();
            if (struct.size() == 1) {
                return fromVariables(struct.get(0), options);
            }
        }
        String name = matrixName(file);
        NumberArray matrix = Objects.requireNonNull(file.arrays().get(name));
        if (matrix.shape().size() < 2) {
            throw new InvalidInputException("'" + name + "' is a vector of " + matrix + ", not items × channels");
        }
        Variables holder = file.groupOrSelf(RSATOOLBOX_DESCRIPTORS);
        Map<String, List<String>> descriptors =
                Descriptors.in(holder, matrix.rows().size());
        descriptors.remove(name);
        if (options.named().findAny().isEmpty()
                && chooseLabels(descriptors, false, options)
                        .filter(label -> !label.equalsIgnoreCase(Descriptors.INDEX))
                        .isEmpty()) {
            Descriptors.requireNoLostLabels(holder, matrix.rows().size(), Set.of());
        }
        return new Raw(matrix.rows(), descriptors, List.of(), false);
    }

    private static String matrixName(Variables file) {
        Map<String, NumberArray> arrays = file.arrays();
        for (String usual : List.of(MATRIX, RSATOOLBOX_MATRIX, "features")) {
            if (arrays.containsKey(usual)) {
                return usual;
            }
        }
        List<String> matrices = arrays.entrySet().stream()
                .filter(entry -> arrays.size() == 1 || !entry.getValue().isVector())
                .map(Map.Entry::getKey)
                .toList();
        if (matrices.isEmpty()) {
            Descriptors.requireReadable(file);
            throw new InvalidInputException("it holds no matrix of items × channels");
        }
        if (matrices.size() > 1) {
            throw new InvalidInputException("it holds the matrices " + LabelMatcher.quote(matrices)
                    + "; save the one to use as '" + MATRIX + "'");
        }
        return matrices.get(0);
    }

    private static Patterns label(Raw raw, ReadOptions options) {
        Map<String, List<String>> descriptors = new LinkedHashMap<>(raw.descriptors);
        options.descriptors.forEach(name -> Descriptors.require(name, descriptors.keySet()));
        if (options.condition != null) {
            String condition = Descriptors.require(options.condition, descriptors.keySet());
            return new Patterns(Labels.positional(raw.rows.size()), raw.rows, descriptors, raw.channelNames)
                    .averageBy(condition);
        }
        Labels labels = takeLabels(descriptors, raw.rows.size(), raw.isTable, options);
        return new Patterns(labels, raw.rows, descriptors, raw.channelNames);
    }

    /** Removes the descriptor that labels the items, if there is one. */
    static Labels takeLabels(Map<String, List<String>> descriptors, int count, boolean isTable, ReadOptions options) {
        Optional<String> chosen = chooseLabels(descriptors, isTable, options);
        if (chosen.isEmpty()) {
            return Labels.positional(count);
        }
        Labels labels =
                Descriptors.labels(chosen.get(), descriptors, options.targets.isEmpty() ? ADVICE : TARGET_ADVICE);
        descriptors.remove(chosen.get());
        return labels;
    }

    private static Optional<String> chooseLabels(
            Map<String, List<String>> descriptors, boolean isTable, ReadOptions options) {
        Optional<String> index = Descriptors.find(Descriptors.INDEX, descriptors.keySet());
        if (options.label != null) {
            return options.label.equals(Descriptors.INDEX)
                    ? index
                    : Optional.of(Descriptors.require(options.label, descriptors.keySet()));
        }
        Map<String, List<String>> candidates = new LinkedHashMap<>(descriptors);
        options.descriptors.forEach(name -> candidates.remove(Descriptors.require(name, descriptors.keySet())));
        options.targetsAmong(descriptors.keySet()).forEach(candidates::remove);
        if (!options.targets.isEmpty()) {
            candidates.entrySet().removeIf(entry -> !Descriptors.mayIdentify(entry.getKey(), entry.getValue()));
        }
        // R's row numbers give way to any other labels.
        List<String> rowNames = candidates.getOrDefault(PatternTable.ROW_NAME, List.of());
        if (candidates.size() > 1 && !rowNames.isEmpty()) {
            candidates.remove(PatternTable.ROW_NAME);
        }
        if (isTable && candidates.keySet().stream().noneMatch(Descriptors::isNamedLabel)) {
            Optional<String> first = candidates.entrySet().stream()
                    .filter(entry -> !entry.getKey().equals(Descriptors.INDEX))
                    .findFirst()
                    .filter(entry ->
                            Descriptors.allDiffer(entry.getValue()) && !Descriptors.namesDesign(entry.getKey()))
                    .map(Map.Entry::getKey);
            if (first.isPresent()) {
                return first;
            }
        }
        return Descriptors.chooseLabels(candidates)
                .or(() -> Descriptors.find(PatternTable.ROW_NAME, descriptors.keySet()))
                .or(() -> index);
    }
}
