package org.cog4j.core.choice;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Finds the true answer of each stimulus. */
record Truths(Sheet sheet, Factor stimuli, Responses responses, TrialReadOptions options, List<String> notes) {
    Answer[] fromColumns(Answers answers) {
        ColumnFinder finder = new ColumnFinder(sheet, options);
        String name = finder.words(Role.TRUTH);
        name = name != null ? name : finder.words(Role.CORRECT_KEY);
        boolean namesMarks =
                name != null && !Role.CORRECT.among(List.of(name)).isEmpty() && !isSameForEachStimulus(name);
        if (name == null || namesMarks) {
            name = namesMarks ? name : finder.words(Role.CORRECT);
            // More than two marks are scores, such as each participant's accuracy.
            if (name == null || Words.withoutGaps(sheet.words(name).distinct()).size() > 2) {
                return unknown();
            }
            Answer[] implied = impliedBy(name, answers);
            if (implied != null) {
                notes.add("True answers follow from the responses that '" + name + "' marks as right.");
                return implied;
            }
            if (!isSameForEachStimulus(name)) {
                throw sheet.fault("by '" + name + "', one response to a stimulus is now right and now wrong; if the"
                        + " keys were counterbalanced, add a column yes_key, and otherwise name the stimuli with"
                        + " --stimulus or the true answers with --truth-column");
            }
            if (sheet.words(name).distinct().size() < 2) {
                return unknown();
            }
        }
        Answers truths = decode(name);
        int[] conflict = conflict(truths);
        if (conflict != null) {
            throw sheet.fault(
                    conflict[1],
                    "the true answer of '" + stimuli.nameOf(conflict[1]) + "' in '" + name + "' is not that of "
                            + sheet.place(conflict[0]) + "; if the keys were counterbalanced, add a column yes_key,"
                            + " and otherwise name the column that tells the stimuli apart with --stimulus");
        }
        return perStimulus(truths);
    }

    /** Also adds the file's other columns to the conditions. */
    Answer[] fromFile(Path file, Map<String, Column> conditions) {
        requireKnownYes();
        LabelledSheet table = LabelledSheet.read(file);
        Sheet other = table.sheet();
        String named = options.columns.get(Role.TRUTH);
        String name = named != null ? named : truthColumn(table);
        Column words = other.words(name);
        boolean likeResponses = responses.literal()
                && (Coding.isPlain(responses.words())
                        || responses.words().distinct().containsAll(words.distinct()));
        Coding coding = likeResponses && Coding.isPlain(words)
                ? Coding.settled(other, name, options)
                : Coding.besideResponses(other, name, options);
        notes.add("True answers are from '" + name + "' of " + file + ", where " + coding.describe() + ".");
        Labels.Match match = table.labels().find(stimuli.labels(), file.toString(), sheet.toString());
        int[] sources =
                IntStream.range(0, stimuli.labels().size()).map(match::sourceOf).toArray();
        int[] rows = Column.select(sources, stimuli.indices());
        table.valueNames()
                .forEach(column -> conditions.computeIfAbsent(
                        column, unused -> other.column(column).select(rows)));
        return IntStream.of(sources).mapToObj(coding.decode(words)::get).toArray(Answer[]::new);
    }

    /** Takes the column with a usual name, or else the only one that holds two choices. */
    private static String truthColumn(LabelledSheet table) {
        List<String> all = table.valueNames();
        List<String> found = all.size() == 1 ? all : Role.TRUTH.among(all);
        if (found.isEmpty()) {
            found = all.stream()
                    .filter(name -> holdsTwoChoices(table.sheet().words(name)))
                    .toList();
        }
        if (found.size() != 1) {
            throw table.sheet()
                    .fault("the true answers could be in any of the columns "
                            + Words.quote(found.isEmpty() ? all : found) + "; name one with --truth-column");
        }
        return found.get(0);
    }

    private static boolean holdsTwoChoices(Column words) {
        List<String> distinct = words.distinct();
        return Coding.isPlain(words)
                ? distinct.size() > 1
                : distinct.size() == 2 && distinct.stream().allMatch(Cells::isText);
    }

    private Answers decode(String name) {
        Column words = sheet.words(name);
        boolean isKey = !Role.CORRECT_KEY.among(List.of(name)).isEmpty();
        if (isKey || responses.literal() || !Coding.isPlain(words)) {
            Answers likeResponses = responses.decoder().apply(words);
            if (likeResponses.count(Answer.NONE) == words.empties()) {
                notes.add("True answers are from '" + name + "'.");
                return likeResponses;
            }
        }
        Coding coding = Coding.besideResponses(sheet, name, options);
        requireKnownYes();
        notes.add("True answers are from '" + name + "', where " + coding.describe() + ".");
        return coding.decode(words);
    }

    /** Returns null unless the column says whether each response was right, without contradicting itself. */
    private Answer @Nullable [] impliedBy(String name, Answers answers) {
        Answers right = Marks.in(sheet, name);
        if (right == null) {
            return null;
        }
        Answers truths = Answers.of(
                right.size(),
                row -> right.get(row) == Answer.NONE || answers.get(row) == Answer.NONE
                        ? Answer.NONE
                        : Answer.of(right.get(row) == answers.get(row)));
        return conflict(truths) == null ? perStimulus(truths) : null;
    }

    private boolean isSameForEachStimulus(String name) {
        return stimuli.determines(sheet.words(name));
    }

    /** Returns two rows that give one stimulus different true answers, if there are any. */
    private int @Nullable [] conflict(Answers truths) {
        int[] first = firstKnown(truths);
        for (int row = 0; row < truths.size(); row++) {
            int earlier = first[stimuli.indices()[row]];
            if (truths.get(row) != Answer.NONE && truths.get(row) != truths.get(earlier)) {
                return new int[] {earlier, row};
            }
        }
        return null;
    }

    private Answer[] perStimulus(Answers truths) {
        return IntStream.of(firstKnown(truths))
                .mapToObj(row -> row < 0 ? Answer.NONE : truths.get(row))
                .toArray(Answer[]::new);
    }

    /** Returns the first row that gives each stimulus a true answer, or -1. */
    private int[] firstKnown(Answers truths) {
        return stimuli.firstRows(row -> truths.get(row) != Answer.NONE);
    }

    private Answer[] unknown() {
        Answer[] none = new Answer[stimuli.labels().size()];
        Arrays.fill(none, Answer.NONE);
        return none;
    }

    private void requireKnownYes() {
        if (responses.question() != null) {
            throw new InvalidInputException(responses.question());
        }
    }
}
