package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.format.internal.TextTable;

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
        return FileFormat.read(
                file,
                format -> format == FileFormat.TEXT
                        ? label(PatternTable.read(TextTable.open(file), options), options)
                        : label(PatternVariables.find(format.variables(file)), options));
    }

    private static Patterns label(PatternVariables found, ReadOptions given) {
        ReadOptions options = found.repeated() && given.label == null ? given.withLabel(Descriptors.INDEX) : given;
        int count = found.rows().size();
        Map<String, List<String>> descriptors = new LinkedHashMap<>(found.descriptors());
        if (options.named().findAny().isEmpty()
                && chooseLabels(descriptors, false, options)
                        .filter(label -> !label.equalsIgnoreCase(Descriptors.INDEX))
                        .isEmpty()) {
            Descriptors.requireNoLostLabels(found.holder(), count, Set.of());
        }
        // What describes the whole is no candidate for the labels, so it joins afterwards unless an option names it.
        found.shared().forEach((name, value) -> {
            if (options.named().anyMatch(name::equalsIgnoreCase)) {
                descriptors.putIfAbsent(name, Collections.nCopies(count, value));
            }
        });
        Patterns patterns = label(new Raw(found.rows(), descriptors, found.channelNames(), false), options);
        for (Map.Entry<String, String> shared : found.shared().entrySet()) {
            if (!descriptors.containsKey(shared.getKey())) {
                patterns = patterns.withDescriptor(shared.getKey(), shared.getValue());
            }
        }
        return patterns;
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
            Map<String, List<String>> descriptors, boolean isTable, ReadOptions given) {
        ReadOptions options = given.among(descriptors.keySet());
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
        boolean numbered = candidates.remove(PatternTable.ROW_NAME) != null || index.isPresent();
        if (isTable && candidates.keySet().stream().noneMatch(Descriptors::isNamedLabel)) {
            Optional<String> first = candidates.entrySet().stream()
                    .filter(entry -> !entry.getKey().equals(Descriptors.INDEX))
                    .findFirst()
                    .filter(entry ->
                            Descriptors.allDiffer(entry.getValue()) && !Descriptors.namesDesign(entry.getKey()))
                    .filter(entry -> !numbered || !Descriptors.mayBeAnOrder(entry.getKey(), entry.getValue()))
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
