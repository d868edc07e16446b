package org.cog4j.core.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.io.InvalidInputException;

/** Joins sets of patterns. */
final class PatternSets {
    private static final String LABEL = "label";

    private PatternSets() {}

    static Patterns concat(List<Patterns> sets) {
        if (sets.isEmpty()) {
            throw new InvalidInputException("at least one set of patterns is needed");
        }
        List<String> channels = sets.stream()
                .map(Patterns::channelNames)
                .filter(names -> !names.isEmpty())
                .findFirst()
                .orElse(List.of());
        List<Numbers> rows = new ArrayList<>();
        for (int i = 0; i < sets.size(); i++) {
            Patterns set = sets.get(i);
            if (set.columns() != sets.get(0).columns()) {
                throw new InvalidInputException("set " + (i + 1) + " has " + set.columns()
                        + " channels, but the first has " + sets.get(0).columns());
            }
            rows.addAll((set.channelNames().isEmpty() ? set : set.selectChannels(channels)).heldRows());
        }
        Map<String, List<String>> descriptors = new LinkedHashMap<>();
        sets.stream()
                .flatMap(set -> set.descriptors().keySet().stream())
                .distinct()
                .forEach(name -> descriptors.put(
                        name, column(sets, set -> set.descriptors().getOrDefault(name, List.of()))));
        List<String> names = column(
                sets,
                set -> set.labels().isPositional() ? List.of() : set.labels().asList());
        if (!names.contains("") && Descriptors.allDiffer(names)) {
            return new Patterns(Labels.of(names), rows, descriptors, channels);
        }
        if (!names.stream().allMatch(String::isEmpty)) {
            descriptors.put(
                    LABEL,
                    column(
                            sets,
                            set -> set.labels().isPositional()
                                    ? set.descriptors().getOrDefault(LABEL, List.of())
                                    : set.labels().asList()));
        }
        return new Patterns(Labels.positional(rows.size()), rows, descriptors, channels);
    }

    /** Joins the sets' values, with empty ones for a set that has none. */
    private static List<String> column(List<Patterns> sets, Function<Patterns, List<String>> values) {
        return sets.stream()
                .flatMap(set -> (values.apply(set).isEmpty() ? Collections.nCopies(set.rows(), "") : values.apply(set))
                        .stream())
                .toList();
    }
}
