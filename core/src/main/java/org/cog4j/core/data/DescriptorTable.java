package org.cog4j.core.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.io.InvalidInputException;

/**
 * Finds, groups and orders patterns, RDMs or conditions by their descriptors. Answers are the items' indices.
 *
 * @param item what a message calls one item, such as "pattern"
 */
record DescriptorTable(String item, int count, Map<String, List<String>> columns) {
    /** As R, pandas, MATLAB, Excel and BIDS write it. Other spellings may be meant, as the syllable "na" is. */
    private static final Set<String> MISSING = Set.of("", "NA", "<NA>", "nan", "NaN", "N/A", "#N/A", "n/a");

    List<String> requireOneEach(String name, List<String> values) {
        if (values.size() != count) {
            throw new InvalidInputException(
                    "there are " + count + " " + item + "s but " + values.size() + " values of '" + name + "'");
        }
        return List.copyOf(values);
    }

    /** Returns the columns with one more, or one replaced. */
    Map<String, List<String>> with(String name, List<String> values) {
        Map<String, List<String>> more = new LinkedHashMap<>(columns);
        more.put(name, requireOneEach(name, values));
        return Collections.unmodifiableMap(more);
    }

    List<String> column(String name) {
        return stored(name).stream().map(Labels::canonical).toList();
    }

    private List<String> stored(String name) {
        List<String> values = columns.get(name);
        if (values == null) {
            throw new InvalidInputException("the " + item + "s have no descriptor '" + name + "'"
                    + (columns.isEmpty() ? "" : ", only " + LabelMatcher.quote(List.copyOf(columns.keySet()))));
        }
        return values;
    }

    double[] numbers(String name) {
        return column(name).stream()
                .mapToDouble(value -> {
                    if (!Cells.isNumber(value)) {
                        throw new InvalidInputException("'" + name + "' has '" + value + "', which is no number");
                    }
                    return Cells.valueOf(value);
                })
                .toArray();
    }

    /** Returns the items of each value, in order of first appearance. Every item must have a value. */
    Map<String, int[]> groups(String name) {
        return groups(name, IntStream.range(0, count).toArray());
    }

    /** Groups these items only. Members are then places in {@code items}. */
    Map<String, int[]> groups(String name, int[] items) {
        List<String> values = stored(name);
        Map<String, List<Integer>> members = new LinkedHashMap<>();
        Map<String, String> spellings = new HashMap<>();
        for (int i = 0; i < items.length; i++) {
            String value = Labels.canonical(values.get(items[i]));
            if (MISSING.contains(value)) {
                throw new InvalidInputException(item + " " + (items[i] + 1) + " has no value for '" + name + "'"
                        + (value.isEmpty() ? "" : ", but " + value));
            }
            // A table that was joined from several may write one number as 1 and as 1.0.
            String first = spellings.computeIfAbsent(
                    Cells.isNumber(value) && value.endsWith(".0") ? value.substring(0, value.length() - 2) : value,
                    key -> value);
            members.computeIfAbsent(first, key -> new ArrayList<>()).add(i);
        }
        Map<String, int[]> groups = new LinkedHashMap<>();
        members.forEach((value, list) ->
                groups.put(value, list.stream().mapToInt(index -> index).toArray()));
        return groups;
    }

    <T> Map<String, T> split(String name, Function<int[], T> select) {
        Map<String, T> parts = new LinkedHashMap<>();
        groups(name).forEach((value, indices) -> parts.put(value, select.apply(indices)));
        return Collections.unmodifiableMap(parts);
    }

    /** Returns the items that have one of the values, in their present order. Each value must occur. */
    int[] where(String name, String... wanted) {
        List<String> values = column(name);
        Set<String> chosen =
                Stream.of(wanted).map(Labels::canonical).collect(Collectors.toCollection(LinkedHashSet::new));
        Set<String> present = new LinkedHashSet<>(values);
        List<String> absent =
                chosen.stream().filter(value -> !present.contains(value)).toList();
        if (!absent.isEmpty()) {
            throw new InvalidInputException("no " + item + " has " + LabelMatcher.quote(absent) + " for '" + name
                    + "', whose values are " + LabelMatcher.quote(List.copyOf(present)));
        }
        return IntStream.range(0, count)
                .filter(i -> chosen.contains(values.get(i)))
                .toArray();
    }

    /** Orders numbers by value, and words naturally. Ties keep their order. */
    int[] sortedBy(String name) {
        return sorted(column(name));
    }

    /** Returns the places of the values in order: numbers by value, then words naturally, and ties as they are. */
    static int[] sorted(List<String> values) {
        Comparator<String> order = (a, b) -> Cells.isNumber(a) != Cells.isNumber(b)
                ? (Cells.isNumber(a) ? -1 : 1)
                : Cells.isNumber(a)
                        ? Double.compare(Cells.valueOf(a), Cells.valueOf(b))
                        : Labels.NATURAL_ORDER.compare(a, b);
        return IntStream.range(0, values.size())
                .boxed()
                .sorted(Comparator.comparing(values::get, order))
                .mapToInt(index -> index)
                .toArray();
    }

    /** Returns the columns for these items. */
    Map<String, List<String>> select(int[] indices) {
        Map<String, List<String>> selected = new LinkedHashMap<>();
        columns.forEach((name, values) -> selected.put(name, pick(values, indices)));
        return Collections.unmodifiableMap(selected);
    }

    /** Returns a value for each group, of those columns that do not vary within any group. */
    Map<String, List<String>> constantWithin(Collection<int[]> groups) {
        Map<String, List<String>> constant = new LinkedHashMap<>();
        int[] firsts = groups.stream().mapToInt(group -> group[0]).toArray();
        columns.forEach((name, values) -> {
            if (groups.stream()
                    .allMatch(group ->
                            IntStream.of(group).allMatch(i -> values.get(i).equals(values.get(group[0]))))) {
                constant.put(name, pick(values, firsts));
            }
        });
        return Collections.unmodifiableMap(constant);
    }

    static <T> List<T> pick(List<T> items, int[] indices) {
        return IntStream.of(indices).mapToObj(items::get).toList();
    }
}
