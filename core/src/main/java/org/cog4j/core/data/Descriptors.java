package org.cog4j.core.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.NumberArray;
import org.cog4j.core.format.internal.Variables;
import org.cog4j.core.io.InvalidInputException;

/** The lists in a file that give one value per item, and the choice of the one that labels the items. */
final class Descriptors {
    static final String INDEX = "index";

    private static final Pattern LABELS = Pattern.compile("(?i)labels?");
    private static final String NUMBERED = "(?:[ _.]?(?:id|idx|index|no|nr|num|number))?";
    private static final String STIMULUS_WORDS = "(?:image|img|stim|stimulus|stimuli|item|object|cond|condition)s?";
    private static final Pattern STIMULI = Pattern.compile("(?i)" + STIMULUS_WORDS);
    private static final Pattern ITEM_WORDS = Pattern.compile("(?i)(?:.*[ _.])?(?:label|name|id)s?|(?:" + STIMULUS_WORDS
            + "|(?:file|category|class)s?)(?:(?:label|name)s?|" + NUMBERED + ")");
    private static final Pattern DESIGN_WORDS = Pattern.compile(
            "(?i)(?:run|fold|chunk|session|trial|epoch|block|subj|subject|participant|rep|repeat|repetition)s?"
                    + NUMBERED + "|index");

    private Descriptors() {}

    /** Tells whether a column of this name identifies items even if it holds numbers. */
    static boolean namesItems(String name) {
        return ITEM_WORDS.matcher(name).matches();
    }

    /** Tells whether a column of this name says how a measurement was made, such as its run. */
    static boolean namesDesign(String name) {
        return DESIGN_WORDS.matcher(name).matches();
    }

    /** Returns the strings and vectors that have {@code count} values. */
    static Map<String, List<String>> in(Variables variables, int count) {
        Map<String, List<String>> found = new LinkedHashMap<>(variables.texts());
        found.values().removeIf(values -> values.size() != count);
        variables.arrays().forEach((name, array) -> {
            if (array.isVector() && array.size() == count) {
                found.put(name, values(variables, name));
            }
        });
        return found;
    }

    /** Returns the strings of a variable, or its numbers as strings; nothing if there is none. */
    static List<String> values(Variables variables, String name) {
        NumberArray array = variables.arrays().get(name);
        return array == null
                ? variables.texts().getOrDefault(name, List.of())
                : LongStream.range(0, array.size())
                        .mapToObj(i -> Cells.format(array.get(i)))
                        .toList();
    }

    static void requireReadable(Variables variables) {
        variables.unreadable().forEach((name, reason) -> {
            throw new InvalidInputException("'" + name + "' " + reason);
        });
    }

    /** Returns the labels in a struct of settings, or in a struct array with an element per item. */
    static Map<String, List<String>> inStruct(String struct, List<Variables> elements, int count) {
        Map<String, List<String>> found = new LinkedHashMap<>();
        if (elements.size() == 1 || namesItems(struct)) {
            elements.forEach(element -> element.texts().forEach((field, values) -> {
                if (namesItems(field)) {
                    found.computeIfAbsent(struct + "." + field, key -> new ArrayList<>())
                            .addAll(values);
                }
            }));
        }
        found.values().removeIf(values -> values.size() != count);
        return found;
    }

    /**
     * Refuses a file whose labels cannot be used, which would otherwise be matched by position.
     *
     * @param taken the variables that are known to hold something else
     */
    static void requireNoLostLabels(Variables variables, int count, Set<String> taken) {
        requireReadable(variables);
        Map<String, Long> sizes = new LinkedHashMap<>();
        variables.texts().forEach((name, values) -> sizes.put(name, (long) values.size()));
        variables.arrays().forEach((name, array) -> sizes.put(name, array.size()));
        sizes.forEach((name, size) -> {
            boolean listsStimuli = size > 1
                    && STIMULI.matcher(name).matches()
                    && variables.texts().containsKey(name);
            if (size != count && (isNamedLabel(name) || (listsStimuli && !taken.contains(name)))) {
                throw new InvalidInputException("'" + name + "' has " + size + " values for " + count
                        + " items, one per row; to do without labels, use --label index");
            }
        });
    }

    /** Finds a name as it is written, or else in any letter case. */
    static Optional<String> find(String wanted, Collection<String> names) {
        return names.contains(wanted)
                ? Optional.of(wanted)
                : names.stream().filter(wanted::equalsIgnoreCase).findFirst();
    }

    static String require(String wanted, Collection<String> names) {
        return find(wanted, names)
                .orElseThrow(() -> new InvalidInputException("it has no column or descriptor '" + wanted + "'"
                        + (names.isEmpty() ? "" : ", only " + LabelMatcher.quote(List.copyOf(names)))));
    }

    static boolean isNamedLabel(String name) {
        return LABELS.matcher(name).matches();
    }

    /**
     * Chooses the descriptor that labels the items: the one named "label", else the only one whose values all differ.
     * If all have repeats, it is the first, so that the user hears of them.
     */
    static Optional<String> chooseLabels(Map<String, List<String>> descriptors) {
        List<String> candidates = descriptors.entrySet().stream()
                .filter(entry -> canLabel(entry.getKey(), entry.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        Optional<String> named =
                candidates.stream().filter(Descriptors::isNamedLabel).findFirst();
        List<String> unique = candidates.stream()
                .filter(name -> allDiffer(descriptors.getOrDefault(name, List.of())))
                .toList();
        if (named.isPresent() && (unique.isEmpty() || unique.contains(named.get()))) {
            return named;
        }
        if (unique.size() == 1 && mayBeAnOrder(unique.get(0), descriptors.getOrDefault(unique.get(0), List.of()))) {
            throw new InvalidInputException("the numbers in '" + unique.get(0)
                    + "' may label the items or be something else, such as their order of showing; use --label "
                    + unique.get(0) + " or --label index");
        }
        if (unique.size() > 1) {
            throw new InvalidInputException(
                    "each of " + LabelMatcher.quote(unique) + " could label the items; choose one with --label");
        }
        return (unique.isEmpty() ? candidates : unique).stream().findFirst();
    }

    /** Shuffled numbers would match numbered items just as well if they were no labels, so only their name can tell. */
    static boolean mayBeAnOrder(String name, List<String> values) {
        List<String> sorted = values.stream().sorted(Labels.NATURAL_ORDER).toList();
        return !namesItems(name)
                && !sorted.equals(values)
                && (Cells.countFrom("", 0, sorted) || Cells.countFrom("", 1, sorted));
    }

    private static boolean canLabel(String name, List<String> values) {
        boolean hasText = values.stream().anyMatch(Cells::isText);
        if (namesDesign(name)) {
            return hasText && allDiffer(values);
        }
        return hasText || namesItems(name) || identifies(values);
    }

    /** Beside targets, repeated values are a category, unless their name promises labels; fractions are measurements. */
    static boolean mayIdentify(String name, List<String> values) {
        return isNamedLabel(name) || identifies(values) || (namesItems(name) && allDiffer(values));
    }

    /** Tells whether the values all differ and are no measurements. */
    static boolean identifies(List<String> values) {
        return allDiffer(values)
                && (values.stream().anyMatch(Cells::isText) || values.stream().allMatch(Cells::isWhole));
    }

    static boolean allDiffer(List<String> values) {
        return new HashSet<>(values).size() == values.size();
    }

    /** Makes labels of a descriptor; {@code advice} follows a message about repeats. */
    static Labels labels(String name, Map<String, List<String>> descriptors, String advice) {
        List<String> values = descriptors.getOrDefault(name, List.of());
        for (int first : new int[] {0, 1}) {
            if (name.equalsIgnoreCase(INDEX) && Cells.countFrom("", first, values)) {
                return Labels.rowNumbers(first, values.size());
            }
        }
        try {
            return Labels.of(values);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(
                    "in '" + name + "', " + e.getMessage() + (allDiffer(values) || values.contains("") ? "" : advice),
                    e);
        }
    }
}
