package org.cog4j.core.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/** The rows of some patterns that share each value of a descriptor, in order of first appearance. Immutable. */
public final class DescriptorGroups {
    private final Labels labels;
    private final int[][] members;

    private DescriptorGroups(Labels labels, int[][] members) {
        this.labels = labels;
        this.members = members;
    }

    /**
     * Groups all rows.
     *
     * @throws InvalidInputException if the descriptor is unknown, a row has no value, or two values differ only in case
     */
    public static DescriptorGroups of(Patterns patterns, String descriptor) {
        return of(patterns, descriptor, IntStream.range(0, patterns.rows()).toArray());
    }

    /** Groups these rows only. Members are then places in {@code rows}. */
    public static DescriptorGroups of(Patterns patterns, String descriptor, int[] rows) {
        Map<String, List<String>> descriptors = patterns.descriptors();
        String name = Descriptors.find(descriptor, descriptors.keySet())
                .orElseThrow(() -> new InvalidInputException(
                        "the patterns have no descriptor '" + descriptor + "', only " + descriptors.keySet()));
        List<String> values = Objects.requireNonNull(descriptors.get(name));
        Map<String, List<Integer>> groups = new LinkedHashMap<>();
        for (int i = 0; i < rows.length; i++) {
            String value = Labels.canonical(values.get(rows[i]));
            if (value.isBlank()) {
                throw new InvalidInputException("pattern " + (rows[i] + 1) + " has no value for '" + name + "'");
            }
            groups.computeIfAbsent(value, key -> new ArrayList<>()).add(i);
        }
        Patterns.requireOneSpelling(name, groups.keySet());
        return new DescriptorGroups(
                Labels.of(List.copyOf(groups.keySet())),
                groups.values().stream()
                        .map(group -> group.stream().mapToInt(i -> i).toArray())
                        .toArray(int[][]::new));
    }

    /** Orders the groups by their value, as {@link Patterns#sortBy} does. */
    public DescriptorGroups sorted() {
        int[] order = DescriptorTable.sorted(labels.asList());
        return new DescriptorGroups(
                labels.select(order),
                IntStream.of(order).mapToObj(i -> members[i]).toArray(int[][]::new));
    }

    /** Returns each group's value. */
    public Labels labels() {
        return labels;
    }

    /** Returns a copy of each group's rows, in their order. */
    public int[][] members() {
        return IntStream.range(0, members.length)
                .mapToObj(i -> members[i].clone())
                .toArray(int[][]::new);
    }
}
