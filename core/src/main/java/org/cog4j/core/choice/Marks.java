package org.cog4j.core.choice;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Column;
import org.jspecify.annotations.Nullable;

/** The rows' own record of which responses were right, which shows if the keys did not mean the same throughout. */
record Marks(TrialRows rows, Factor stimuli, Responses responses, Trials trials) {
    private static final int FEWEST_TO_TELL = 4;

    /** Returns null unless a column says yes or no of each response. */
    static @Nullable Answers in(Sheet sheet, String name) {
        Column words = sheet.words(name).map(Words::mark);
        // PsychoPy marks every response as wrong if it was told of no right one.
        if (!Coding.isPlain(words) || words.distinct().equals(List.of("0"))) {
            return null;
        }
        return Coding.settled(sheet.with(name, words), name, TrialReadOptions.DEFAULT)
                .decode(words);
    }

    /** @param keysWereNamed whether an option gave the keys their meaning, which may have changed within a session too */
    void requireFixedKeys(boolean keysWereNamed) {
        Sheet sheet = rows.sheet();
        Column given = responses.words();
        for (String name : Role.CORRECT_KEY.among(sheet.names())) {
            Column keys = sheet.words(name);
            if (!Collections.disjoint(keys.distinct(), given.distinct())) {
                check(
                        name,
                        Answers.of(
                                keys.size(),
                                row -> keys.isFilled(row)
                                        ? Answer.of(keys.get(row).equals(given.get(row)))
                                        : Answer.NONE),
                        keysWereNamed);
            }
        }
        for (String name : Role.CORRECT.among(sheet.names())) {
            boolean ofAnotherKeyboard =
                    name.endsWith(".corr") && !rows.response().equals(name.replace(".corr", ".keys"));
            Answers right = ofAnotherKeyboard ? null : in(sheet, name);
            if (right != null && !stimuli.determines(sheet.words(name))) {
                check(name, right, keysWereNamed);
            }
        }
    }

    /** A few marks may differ for another reason, as those of late responses do. */
    private void check(String name, Answers right, boolean withinSessions) {
        int[] judged = new int[trials.participants().size()];
        int[] atOdds = new int[judged.length];
        for (int row = 0; row < trials.size(); row++) {
            Answer truth = trials.truth(trials.stimulusOf(row));
            if (truth != Answer.NONE && trials.response(row) != Answer.NONE && right.get(row) != Answer.NONE) {
                judged[trials.participantOf(row)]++;
                atOdds[trials.participantOf(row)] += right.get(row) == Answer.of(truth == trials.response(row)) ? 0 : 1;
            }
        }
        int[] telling = IntStream.range(0, judged.length)
                .filter(i -> judged[i] >= FEWEST_TO_TELL)
                .toArray();
        boolean betweenPeople = IntStream.of(telling).anyMatch(i -> atOdds[i] > 0.9 * judged[i])
                && IntStream.of(telling).anyMatch(i -> atOdds[i] < 0.1 * judged[i]);
        int all = IntStream.of(judged).sum();
        int others = IntStream.of(atOdds).sum();
        if (betweenPeople || (withinSessions && 5L * Math.min(others, all - others) > all)) {
            throw rows.sheet()
                    .fault("where " + responses.description() + ", '" + name + "' judges " + others + " of " + all
                            + " responses otherwise than the true answers do; if the keys were counterbalanced, add a column yes_key, and otherwise remove '"
                            + name + "'");
        }
    }
}
