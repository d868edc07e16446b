package org.cog4j.core.choice;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.Column;

/** Reads trials: it stacks the files, lengthens a wide table, finds the trials' rows, and decodes their answers. */
final class TrialReader {
    private TrialReader() {}

    static Trials read(List<Path> paths, TrialReadOptions given) {
        List<String> notes = new ArrayList<>();
        Sheet all = TrialFiles.read(paths, given, notes);
        // A column that the trials lack may come with the file of true answers.
        Map<Boolean, List<Map.Entry<String, String>>> filters = given.filters.stream()
                .collect(Collectors.partitioningBy(filter ->
                        given.truthFile == null || all.names().stream().anyMatch(filter.getKey()::equalsIgnoreCase)));
        Sheet sheet = all.where(chosenRows(all, filters.getOrDefault(true, List.of())));
        if (sheet.rows() == 0) {
            throw sheet.fault("it has a header but no rows");
        }
        TrialReadOptions asLong = UnusualNames.resolve(sheet, given);
        boolean wide = !new ColumnFinder(sheet, asLong).has(Role.RESPONSE) || WideTable.hasStrayResponse(sheet, given);
        TrialReadOptions options = wide
                ? given.withParticipant("participant").withStimulus("stimulus").withResponse("response")
                : asLong;
        TrialRows rows = TrialRows.of(wide ? WideTable.lengthen(sheet, given, notes) : sheet, options, notes);
        sheet = rows.sheet();

        Responses responses = Responses.of(sheet, rows.response(), options);
        Answers answers = responses.answers();
        notes.add(
                0,
                (wide
                                ? "In this wide table, "
                                : "Participants are from '" + rows.participant() + "', stimuli from '" + rows.stimulus()
                                        + "' and responses from '" + rows.response() + "', where ")
                        + responses.description() + ".");
        noteStrays(sheet, responses.words(), answers, notes);

        Map<String, Column> conditions = new LinkedHashMap<>();
        for (String name : sheet.names()) {
            if (!List.of(rows.participant(), rows.stimulus(), rows.response()).contains(name)) {
                conditions.put(name, sheet.column(name));
            }
        }
        Factor stimuli = Factor.of(
                sheet.column(rows.stimulus()).map(name -> Words.name(name).replace('\\', '/')));
        Factor participants = Factor.of(sheet.column(rows.participant()).map(Words::name));
        Labels.requireOneSpelling(stimuli.labels(), "the stimuli of " + paths.get(0));
        Labels.requireOneSpelling(participants.labels(), "the participants of " + paths.get(0));
        Truths truths = new Truths(sheet, stimuli, responses, options, notes);
        Answer[] truth = options.truthFile == null
                ? truths.fromColumns(answers)
                : truths.fromFile(options.truthFile, conditions);

        Trials trials = new Trials(participants, stimuli, answers, truth, conditions, notes, responses.question());
        new Marks(rows, stimuli, responses, trials).requireFixedKeys(options.yes != null || options.no != null);
        List<Map.Entry<String, String>> late = filters.getOrDefault(false, List.of());
        if (late.isEmpty()) {
            return trials;
        }
        for (Map.Entry<String, Column> condition : conditions.entrySet()) {
            sheet = sheet.with(condition.getKey(), condition.getValue());
        }
        return trials.where(chosenRows(sheet, late));
    }

    private static IntPredicate chosenRows(Sheet all, List<Map.Entry<String, String>> filters) {
        Map<String, Set<String>> wanted = new LinkedHashMap<>();
        filters.forEach(filter -> wanted.computeIfAbsent(all.spelling(filter.getKey()), unused -> new LinkedHashSet<>())
                .add(Words.canonical(filter.getValue())));
        IntPredicate chosen = row -> true;
        for (Map.Entry<String, Set<String>> filter : wanted.entrySet()) {
            Column words = all.words(filter.getKey());
            Column left =
                    words.select(IntStream.range(0, all.rows()).filter(chosen).toArray());
            if (Collections.disjoint(left.distinct(), filter.getValue())
                    && !(filter.getValue().contains("") && left.empties() > 0)) {
                throw all.fault("no row is left that has " + Words.quote(filter.getValue()) + " in '" + filter.getKey()
                        + "', which has " + Words.quote(left.distinct()));
            }
            chosen = chosen.and(row -> filter.getValue().contains(words.get(row)));
        }
        return chosen;
    }

    /** A few responses may be neither choice, such as a slip of the finger. Most may not. */
    private static void noteStrays(Sheet sheet, Column words, Answers answers, List<String> notes) {
        Set<String> strays = new LinkedHashSet<>();
        int valid = answers.size() - answers.count(Answer.NONE);
        int count = 0;
        for (int row = 0; valid < answers.size() && row < answers.size(); row++) {
            if (answers.get(row) == Answer.NONE && words.isFilled(row)) {
                strays.add(words.get(row));
                count++;
            }
        }
        if (count > valid) {
            throw sheet.fault("most responses are neither of the two choices, but " + Words.quote(strays));
        }
        if (count > 0) {
            notes.add("Responses that are neither choice, and count as not given: " + count + " (" + Words.quote(strays)
                    + ").");
        }
    }
}
