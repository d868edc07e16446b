package org.cog4j.core.choice;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.Practice;
import org.jspecify.annotations.Nullable;

/** The rows of a long table that are trials, each with its participant, and the names of the main columns. */
record TrialRows(Sheet sheet, String participant, String stimulus, String response) {
    private static final String FILE = "the file's name";

    static TrialRows of(Sheet all, TrialReadOptions options, List<String> notes) {
        String named = new ColumnFinder(all, options).groups(Role.PARTICIPANT);

        String participant = named == null ? FILE : named;
        Sheet sheet = withoutPractice(all.with(participant, participants(all, named)), options, notes);
        String stimulus = new ColumnFinder(sheet, options).groups(Role.STIMULUS);
        if (stimulus == null) {
            throw all.fault("no column is known to hold the stimuli; name one of " + Words.quote(all.names())
                    + " with --stimulus");
        }
        Column stimuli = sheet.present(stimulus);
        Sheet shown = stimuli.empties() == 0 ? sheet : sheet.where(stimuli::isFilled);
        String response = new ColumnFinder(shown, options).words(Role.RESPONSE);
        if (response == null || shown.words(response).distinct().isEmpty()) {
            throw all.fault("no row has both a stimulus in '" + stimulus + "' and a response");
        }
        if (JsPsych.isIn(all)) {
            shown = JsPsych.trials(shown, stimulus, response);
        } else if (shown.rows() < sheet.rows() && !response.endsWith(".keys")) {
            Column responses = sheet.words(response);
            Set<String> choices = Set.copyOf(shown.words(response).distinct());
            for (int row = 0; row < sheet.rows(); row++) {
                if (!stimuli.isFilled(row) && choices.contains(responses.get(row))) {
                    throw sheet.fault(row, "there is a response, but no stimulus in '" + stimulus + "'");
                }
            }
        }
        if (shown.rows() < sheet.rows()) {
            notes.add("Rows left out as no trials, such as instructions: " + (sheet.rows() - shown.rows()) + ".");
        }
        if (named == null) {
            requireNoHiddenParticipants(shown, stimulus, response);
        }
        TrialRows rows = new TrialRows(withoutUnansweredFiles(shown, response, notes), participant, stimulus, response);
        rows.checkParticipants(notes);
        return rows;
    }

    /** Without this, everyone in a table whose column of participants has an unusual name would be one person. */
    private static void requireNoHiddenParticipants(Sheet sheet, String stimulus, String response) {
        for (String name : sheet.names()) {
            boolean suggestive = Role.plain(name).matches(".*(?:subj|partic|user|worker|rater|person).*|runid");
            if (!name.equals(response)
                    && sheet.column(name).distinct().size() > sheet.files().size()
                    && (suggestive || tellsShowingsApart(sheet, name, stimulus))) {
                throw sheet.fault("no column is known to hold the participants; if '" + name
                        + "' does, name it with --participant, and otherwise add a column 'participant'");
            }
        }
    }

    /** Tells whether a lone file's stimuli come again, once for each value of a column that is not known as a counter. */
    private static boolean tellsShowingsApart(Sheet sheet, String name, String stimulus) {
        Column groups = sheet.column(name);
        Column stimuli = sheet.column(stimulus);
        if (sheet.files().size() > 1
                || Role.isUsual(name)
                || !UnusualNames.mayName(name)
                || 2 * stimuli.distinct().size() > sheet.rows()
                || 3 * groups.distinct().size() > sheet.rows()) {
            return false;
        }
        Set<List<Integer>> pairs = new HashSet<>();
        return IntStream.range(0, sheet.rows())
                .allMatch(row -> pairs.add(List.of(groups.code(row), stimuli.code(row))));
    }

    /** Fills the gaps of a file that names just one participant with that name, and of one with none with its own. */
    private static Column participants(Sheet sheet, @Nullable String name) {
        Column given = name == null
                ? Column.of(List.of("")).select(new int[sheet.rows()])
                : sheet.column(name).map(cell -> cell.equals("null") ? "" : cell);
        if (given.empties() == 0) {
            return given;
        }
        List<Set<String>> inFile =
                sheet.files().stream().<Set<String>>map(file -> new HashSet<>()).toList();
        IntStream.range(0, sheet.rows())
                .filter(given::isFilled)
                .forEach(row -> inFile.get(sheet.fileOf(row)).add(given.get(row)));
        List<String> stems = sheet.files().stream().map(FileFormat::stem).toList();
        boolean stemsDiffer = Set.copyOf(stems).size() == stems.size();
        Column.Builder filled = new Column.Builder();
        for (int row = 0; row < sheet.rows(); row++) {
            int file = sheet.fileOf(row);
            Set<String> names = inFile.get(file);
            if (names.isEmpty()) {
                filled.add(
                        stemsDiffer ? stems.get(file) : sheet.files().get(file).toString());
            } else {
                filled.add(names.size() == 1 ? names.iterator().next() : given.get(row));
            }
        }
        return filled.build();
    }

    /** Practice stays if the options chose it. */
    private static Sheet withoutPractice(Sheet sheet, TrialReadOptions options, List<String> notes) {
        Practice practice = Practice.in(sheet.columns());
        if (practice.count() == 0
                || Practice.isNamed(options.columns.getOrDefault(Role.RESPONSE, ""))
                || options.filters.stream()
                        .anyMatch(filter -> Practice.isNamed(filter.getKey() + " " + filter.getValue()))) {
            return sheet;
        }
        notes.add(practice.toString());
        return sheet.where(row -> !practice.has(row));
    }

    /** Such files are sessions that were stopped, or lists of conditions. */
    private static Sheet withoutUnansweredFiles(Sheet sheet, String response, List<String> notes) {
        if (sheet.files().size() == 1) {
            return sheet;
        }
        Column responses = sheet.words(response);
        boolean[] answered = new boolean[sheet.files().size()];
        for (int row = 0; row < sheet.rows(); row++) {
            answered[sheet.fileOf(row)] |= responses.isFilled(row);
        }
        List<String> unanswered = IntStream.range(0, answered.length)
                .filter(file -> !answered[file])
                .mapToObj(file -> String.valueOf(sheet.files().get(file).getFileName()))
                .toList();
        if (unanswered.isEmpty()) {
            return sheet;
        }
        notes.add(
                "Files left out for having no answered trial in '" + response + "': " + Words.quote(unanswered) + ".");
        return sheet.where(row -> answered[sheet.fileOf(row)]);
    }

    private void checkParticipants(List<String> notes) {
        Column participants = sheet.column(participant);
        int[] firstFile = new int[participants.values().size()];
        if (sheet.files().size() == 1 && participants.empties() == 0) {
            return;
        }
        Set<String> merged = new LinkedHashSet<>();
        for (int row = 0; row < sheet.rows(); row++) {
            int code = participants.code(row);
            if (code == 0) {
                throw sheet.fault(row, "there is no participant in '" + participant + "'");
            }
            if (firstFile[code] == 0) {
                firstFile[code] = sheet.fileOf(row) + 1;
            } else if (firstFile[code] != sheet.fileOf(row) + 1) {
                merged.add(participants.get(row));
            }
        }
        if (!merged.isEmpty()) {
            notes.add("Taken as one person each, though in several files: " + Words.quote(merged) + ".");
        }
    }
}
