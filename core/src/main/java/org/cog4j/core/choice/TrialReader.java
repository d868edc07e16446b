package org.cog4j.core.choice;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.Column;

/** Reads trials: it stacks the files, lengthens a wide table, finds the trials' rows, and decodes their answers. */
final class TrialReader {
    private TrialReader() {}

    static Trials read(List<Path> paths, TrialReadOptions given) {
        List<String> notes = new ArrayList<>();
        Sheet sheet = filter(TrialFiles.read(paths, given, notes), given);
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
        return new Trials(participants, stimuli, answers, truth, conditions, notes, responses.question());
    }

    private static Sheet filter(Sheet all, TrialReadOptions options) {
        Map<String, Set<String>> wanted = new LinkedHashMap<>();
        options.filters.forEach(
                filter -> wanted.computeIfAbsent(all.spelling(filter.getKey()), unused -> new LinkedHashSet<>())
                        .add(Words.canonical(filter.getValue())));
        Sheet sheet = all;
        for (Map.Entry<String, Set<String>> filter : wanted.entrySet()) {
            Column words = sheet.words(filter.getKey());
            sheet = sheet.where(row -> filter.getValue().contains(words.get(row)));
            if (sheet.rows() == 0) {
                throw all.fault("no row is left that has " + Words.quote(filter.getValue()) + " in '" + filter.getKey()
                        + "', which has " + Words.quote(words.distinct()));
            }
        }
        return sheet;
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
