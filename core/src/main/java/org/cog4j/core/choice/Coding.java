package org.cog4j.core.choice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.Column;
import org.jspecify.annotations.Nullable;

/**
 * Which of a column's words mean yes and which no.
 *
 * @param settled false if nothing said which, so that the choice is arbitrary
 */
record Coding(Map<String, Answer> meanings, boolean settled) {
    private static final List<List<String>> INITIALS = List.of(List.of("y", "n"), List.of("t", "f"));

    /**
     * Takes the meanings from the options, or else from the words themselves.
     *
     * @param positional whether digits are keys or the places of buttons, which mean nothing by themselves
     */
    static Coding of(Sheet sheet, String name, TrialReadOptions options, boolean positional) {
        Column column = sheet.words(name);
        List<String> words = Words.withoutGaps(column.distinct());
        Map<String, Answer> meanings = new LinkedHashMap<>();
        for (String word : words) {
            if (means(word, options.yes) || means(word, options.no)) {
                meanings.put(word, Answer.of(means(word, options.yes)));
            }
        }
        if (!meanings.isEmpty() && options.yes != null && options.no != null && meanings.size() > 1) {
            return new Coding(meanings, true);
        }
        Map<String, Answer> plain = plain(words);
        if (words.size() > 2 && plain.isEmpty()) {
            throw tooMany(sheet, name, column);
        }
        if (!meanings.isEmpty()) {
            Answer rest = Answer.of(meanings.containsValue(Answer.NO));
            words.forEach(word -> meanings.putIfAbsent(word, rest));
            return new Coding(meanings, true);
        }
        if (words.isEmpty()
                || (!plain.isEmpty() && !(positional && Set.of("0", "1").containsAll(words)))) {
            return new Coding(plain, true);
        }
        String named = options.yes != null ? options.yes : options.no;
        if (named == null && Words.areCustomary(words)) {
            words.forEach(word -> meanings.put(word, Words.customary(word)));
            return new Coding(meanings, true);
        }
        if (named != null && words.size() == 2) {
            throw sheet.fault("'" + named + "' is not in column '" + name + "', which has " + Words.quote(words));
        }
        List<String> sorted = words.stream().sorted(Labels.NATURAL_ORDER).toList();
        sorted.forEach(word -> meanings.put(word, Answer.of(named == null ? meanings.isEmpty() : options.yes == null)));
        return new Coding(meanings, named != null);
    }

    /** As {@link #of}, for a column that is of no use unless its meaning is known. */
    static Coding settled(Sheet sheet, String name, TrialReadOptions options) {
        Coding coding = of(sheet, name, options, false);
        if (!coding.settled) {
            throw sheet.fault(coding.question(name));
        }
        return coding;
    }

    /** As {@link #settled}, for another column than the responses, whose words the options may or may not name. */
    static Coding besideResponses(Sheet sheet, String name, TrialReadOptions options) {
        Column column = sheet.words(name);
        List<String> words = Words.withoutGaps(column.distinct());
        boolean named = words.stream().anyMatch(word -> word.equals(options.yes) || word.equals(options.no));
        if (isPlain(column) || (!named && Words.areCustomary(words))) {
            return settled(sheet, name, TrialReadOptions.DEFAULT);
        }
        if (!named && words.size() == 2 && (options.yes != null || options.no != null)) {
            throw sheet.fault("nothing says which of " + Words.quote(words) + " in '" + name
                    + "' means yes; write them as 1 and 0, or like the responses");
        }
        return settled(sheet, name, options);
    }

    static boolean isPlain(Column words) {
        return !plain(Words.withoutGaps(words.distinct())).isEmpty();
    }

    private static boolean means(String word, @Nullable String option) {
        return option != null
                && (word.equals(option)
                        || (Words.plain(word) != Answer.NONE && Words.plain(word) == Words.plain(option)));
    }

    /** Returns the meanings of words that all speak for themselves, or none. */
    private static Map<String, Answer> plain(List<String> words) {
        Map<String, Answer> meanings = new LinkedHashMap<>();
        for (List<String> pair : INITIALS) {
            if (pair.containsAll(words) && !words.equals(List.of("f"))) {
                pair.forEach(word -> meanings.put(word, Answer.of(meanings.isEmpty())));
                return meanings;
            }
        }
        words.forEach(word -> meanings.put(word, Words.plain(word)));
        return meanings.containsValue(Answer.NONE) ? Map.of() : meanings;
    }

    private static RuntimeException tooMany(Sheet sheet, String name, Column column) {
        Map<String, Integer> counts = new HashMap<>();
        for (int row = 0; row < column.size(); row++) {
            counts.merge(column.get(row), 1, Integer::sum);
        }
        List<String> words = new ArrayList<>(column.distinct());
        words.sort(Comparator.comparingInt(word -> -counts.getOrDefault(word, 0)));
        return sheet.fault(
                column.firstRowOf(words.get(2)),
                Words.quote(words.subList(2, 3)) + " is a third answer in '" + name + "', which has "
                        + Words.quote(words) + "; correct it, or name the two choices with --yes and --no");
    }

    Answers decode(Column words) {
        List<String> values = words.values();
        return Answers.of(values.size(), code -> meanings.getOrDefault(values.get(code), Answer.NONE))
                .select(words.size(), words::code);
    }

    String question(String column) {
        return "nothing says which of " + Words.quote(meanings.keySet()) + " in '" + column
                + "' means yes; name it with --yes";
    }

    /** Says which words mean yes, for a note. */
    String describe() {
        Answer shown = meanings.containsValue(Answer.YES) ? Answer.YES : Answer.NO;
        List<String> words = meanings.keySet().stream()
                .filter(word -> meanings.get(word) == shown)
                .toList();
        return Words.quote(words) + " counts as " + (shown == Answer.YES ? "yes" : "no");
    }
}
