package org.cog4j.core.choice;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Column;
import org.jspecify.annotations.Nullable;

/**
 * What the responses of a sheet mean.
 *
 * @param decoder reads a column that is written like the responses
 * @param question what must be asked before yes can be compared with anything outside the responses, if anything
 * @param literal whether 1 and 0 in the responses are answers, and not keys or buttons
 */
record Responses(
        Column words,
        Function<Column, Answers> decoder,
        String description,
        @Nullable String question,
        boolean literal) {

    static Responses of(Sheet sheet, String name, TrialReadOptions options) {
        Column words = sheet.words(name);
        Responses byKeys = byKeys(sheet, words, options);
        if (byKeys != null) {
            byKeys.requireAgreement(sheet, options);
            return byKeys;
        }
        boolean positional = name.endsWith(".keys") || Role.plain(name).equals("buttonpressed") || JsPsych.isIn(sheet);
        Responses byTruth = byTruth(sheet, name, options);
        if (byTruth != null && (positional || !byTruth.meanWhatTheySay())) {
            byTruth.requireAgreement(sheet, options);
            return byTruth;
        }
        Coding coding = Coding.of(sheet, name, options, positional);
        return new Responses(
                words,
                coding::decode,
                coding.describe()
                        + (coding.settled() ? "" : ", arbitrarily: only the criterion and the shares depend on it"),
                coding.settled() ? null : sheet + ": " + coding.question(name),
                !positional);
    }

    /** Reads keys whose meaning each row states, as where they are counterbalanced. */
    private static @Nullable Responses byKeys(Sheet sheet, Column words, TrialReadOptions options) {
        ColumnFinder finder = new ColumnFinder(sheet, options);
        String yesName = finder.words(Role.YES_KEY);
        String noName = finder.words(Role.NO_KEY);
        if (yesName == null) {
            return null;
        }
        Column yes = sheet.words(yesName);
        Column no = noName == null ? null : sheet.words(noName);
        if (Collections.disjoint(words.distinct(), yes.distinct()) && Coding.isPlain(words)) {
            return null;
        }
        for (int row = 0; row < sheet.rows(); row++) {
            if (words.isFilled(row)
                    && (!yes.isFilled(row) || (no != null && yes.get(row).equals(no.get(row))))) {
                throw sheet.fault(row, "'" + yesName + "' must name a key, and another than the key for no");
            }
        }
        List<String> keys = words.distinct().size() <= 2 && no == null ? words.distinct() : yes.distinct();
        Function<Column, Answers> decoder = column -> Answers.of(column.size(), row -> {
            String key = column.get(row);
            boolean isNo = no == null ? keys.contains(key) : key.equals(no.get(row));
            return !key.isEmpty() && (isNo || key.equals(yes.get(row)))
                    ? Answer.of(key.equals(yes.get(row)))
                    : Answer.NONE;
        });
        Responses responses = new Responses(words, decoder, "each row's '" + yesName + "' counts as yes", null, false);
        if (Collections.disjoint(words.distinct(), yes.distinct())
                && words.distinct().size() > 1) {
            throw sheet.fault("the responses " + Words.quote(words.distinct()) + " are not the keys of '" + yesName
                    + "', which are " + Words.quote(yes.distinct()));
        }
        return responses;
    }

    /** The right key means the true answer, and the other key its opposite. */
    private static @Nullable Responses byTruth(Sheet sheet, String name, TrialReadOptions options) {
        ColumnFinder finder = new ColumnFinder(sheet, options);
        String truthName = finder.words(Role.TRUTH);
        String keyName = finder.words(Role.CORRECT_KEY);
        if (truthName == null || keyName == null || !Coding.isPlain(sheet.words(truthName))) {
            return null;
        }
        Column words = sheet.words(name);
        Column right = sheet.words(keyName);
        List<String> keys = right.distinct();
        Answers truths =
                Coding.settled(sheet, truthName, TrialReadOptions.DEFAULT).decode(sheet.words(truthName));
        boolean complete = IntStream.range(0, sheet.rows())
                .allMatch(row -> !words.isFilled(row) || (right.isFilled(row) && truths.get(row) != Answer.NONE));
        if (!complete || keys.size() != 2 || Collections.disjoint(keys, words.distinct())) {
            return null;
        }
        Function<Column, Answers> decoder = column -> Answers.of(
                column.size(),
                row -> keys.contains(column.get(row))
                        ? Answer.of(column.get(row).equals(right.get(row)) == (truths.get(row) == Answer.YES))
                        : Answer.NONE);
        return new Responses(
                words, decoder, "'" + keyName + "' and '" + truthName + "' tell which key is yes", null, false);
    }

    private boolean meanWhatTheySay() {
        if (!Coding.isPlain(words)) {
            return false;
        }
        Answers answers = answers();
        return IntStream.range(0, answers.size()).allMatch(row -> answers.get(row) == Words.plain(words.get(row)));
    }

    /** An option must not contradict what the rows say of their keys. */
    private void requireAgreement(Sheet sheet, TrialReadOptions options) {
        if (options.yes == null && options.no == null) {
            return;
        }
        Answers answers = answers();
        for (int row = 0; row < answers.size(); row++) {
            if (answers.get(row) != Answer.NONE
                    && words.get(row).equals(answers.get(row) == Answer.YES ? options.no : options.yes)) {
                throw sheet.fault(
                        row,
                        "here '" + words.get(row) + "' means " + (answers.get(row) == Answer.YES ? "yes" : "no")
                                + ", since " + description + "; leave out --yes and --no");
            }
        }
    }

    Answers answers() {
        return decoder.apply(words);
    }
}
