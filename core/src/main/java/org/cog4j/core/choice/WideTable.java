package org.cog4j.core.choice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Column;

/** Turns a table with a column per participant, or per stimulus, into one with a row per trial. */
final class WideTable {
    private static final Pattern PERSON =
            Pattern.compile("(?i)(?:p|pp|sub|subj|subject|participant|rater|observer|worker)[-_ .]?\\d++");
    private static final Pattern THING = Pattern.compile(
            "(?i)(?:stim|stimulus|img|image|item|tower|trial|q)[-_ .]?\\d++|.*\\.(?:jpe?g|png|bmp|gif|tiff?|webp)");
    private static final Set<String> CONDITIONS = Set.of(
            "condition",
            "group",
            "size",
            "session",
            "block",
            "trial",
            "sex",
            "gender",
            "age",
            "included",
            "handed",
            "handedness");
    /** Where the columns are stimuli, these may be words that were shown. */
    private static final Set<String> OF_STIMULI = Set.of(
            "fell",
            "falls",
            "stable",
            "unstable",
            "label",
            "target",
            "answer",
            "key",
            "correct",
            "solution",
            "majority",
            "majorityresponse",
            "model",
            "prediction");

    private static final Pattern SINGLE_TRIAL = Pattern.compile(
            "(?i)rt|rt[_ .]?ms|re(?:action|sponse)[_ .]?time|.*[.](?:rt|corr|thisN)|(?:is_?)?correct|acc");
    private static final int FEWEST_TO_SET_A_PATTERN = 4;

    private WideTable() {}

    /** Returns a sheet with the columns participant, stimulus and response, and the conditions. */
    static Sheet lengthen(Sheet all, TrialReadOptions options, List<String> notes) {
        ColumnFinder finder = new ColumnFinder(all, options);
        String stimulus = finder.groups(Role.STIMULUS);
        String participant = finder.groups(Role.PARTICIPANT);
        if ((stimulus != null && participant != null) || all.names().size() < 3 || describesSingleTrials(all)) {
            throw noResponses(all);
        }
        String key = stimulus != null
                ? stimulus
                : participant != null ? participant : all.names().iterator().next();
        Sheet sheet = all.withoutSummary(key);
        List<String> answers = answerColumns(sheet, key, participant != null, options);
        boolean rowIsStimulus = stimulus != null || (participant == null && rowsLookLikeStimuli(sheet, key, answers));

        Column.Builder heads = new Column.Builder();
        Column.Builder responses = new Column.Builder();
        IntStream.Builder origins = IntStream.builder();
        for (String name : answers) {
            Column column = sheet.column(name);
            int[] rows =
                    IntStream.range(0, sheet.rows()).filter(column::isFilled).toArray();
            heads.addAll(Column.of(List.of(name)).select(new int[rows.length]));
            responses.addAll(column.select(rows));
            IntStream.of(rows).forEach(origins);
        }
        List<String> others = new ArrayList<>(sheet.names());
        others.removeAll(Set.copyOf(answers));
        others.remove(key);
        if (!others.isEmpty()) {
            notes.add("Columns that are not taken for responses: " + Words.quote(others) + ".");
        }
        int[] rows = origins.build().toArray();
        return sheet.select(rows, others)
                .with(
                        rowIsStimulus ? "stimulus" : "participant",
                        sheet.column(key).select(rows))
                .with(rowIsStimulus ? "participant" : "stimulus", heads.build())
                .with("response", responses.build());
    }

    /** A wide table has no one response time or mark for a row. */
    private static boolean describesSingleTrials(Sheet sheet) {
        return JsPsych.isIn(sheet)
                || (!hasNumberedPeople(sheet) && sheet.names().stream().anyMatch(SINGLE_TRIAL.asMatchPredicate()));
    }

    private static boolean hasNumberedPeople(Sheet sheet) {
        return sheet.names().stream().filter(PERSON.asMatchPredicate()).count() > 2;
    }

    /** Tells whether a column such as "answer" stands beside those of many people, and so is not the one of responses. */
    static boolean hasStrayResponse(Sheet sheet, TrialReadOptions options) {
        ColumnFinder finder = new ColumnFinder(sheet, options);
        if (options.columns.containsKey(Role.RESPONSE)
                || finder.has(Role.PARTICIPANT)
                || sheet.files().size() > 1
                || describesSingleTrials(sheet)) {
            return false;
        }
        List<String> found = Role.RESPONSE.among(sheet.names());
        if (found.isEmpty()) {
            return false;
        }
        Set<String> choices = Set.copyOf(sheet.words(found.get(0)).distinct());
        long alike = sheet.names().stream()
                .filter(name -> !Role.isUsual(name)
                        && choices.equals(Set.copyOf(sheet.words(name).distinct())))
                .count();
        return hasNumberedPeople(sheet)
                || (OF_STIMULI.contains(Role.plain(found.get(0))) && alike >= FEWEST_TO_SET_A_PATTERN);
    }

    private static RuntimeException noResponses(Sheet sheet) {
        return sheet.fault("no column is known to hold the responses; name one of " + Words.quote(sheet.names())
                + " with --response");
    }

    /** Takes the columns that mostly hold the two words which are in most columns. */
    private static List<String> answerColumns(
            Sheet sheet, String key, boolean rowIsParticipant, TrialReadOptions options) {
        List<String> names = new ArrayList<>(sheet.names());
        names.remove(key);
        names.removeAll(Role.TRUTH.among(names));
        names.removeAll(Role.CORRECT_KEY.among(names));
        names.removeAll(Role.YES_KEY.among(names));
        names.removeAll(Role.NO_KEY.among(names));
        options.conditions.forEach(name -> names.remove(sheet.spelling(name)));
        options.filters.forEach(filter -> names.removeIf(filter.getKey()::equalsIgnoreCase));
        names.removeIf(name -> CONDITIONS.contains(Role.plain(name))
                || (!rowIsParticipant && OF_STIMULI.contains(Role.plain(name)))
                || name.equals("column 1")
                || (options.truthFile == null && name.equalsIgnoreCase(options.columns.get(Role.TRUTH))));

        Map<String, Column> columns = new LinkedHashMap<>();
        Map<String, Integer> spread = new HashMap<>();
        for (String name : names) {
            Column words = sheet.words(name);
            columns.put(name, words);
            words.distinct().forEach(word -> spread.merge(word, 1, Integer::sum));
        }
        List<String> choices = spread.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(word -> Words.plain(word.getKey()) == Answer.NONE)
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(2)
                .map(Map.Entry::getKey)
                .toList();
        // A column with a pattern's name holds answers, whatever is in it: a fault there must be named.
        Map<String, Long> patterns =
                names.stream().collect(Collectors.groupingBy(WideTable::pattern, Collectors.counting()));
        Function<String, Long> kin = name -> patterns.getOrDefault(pattern(name), 0L);
        columns.entrySet().removeIf(column -> kin.apply(column.getKey()) == 1 && !holds(column.getValue(), choices));
        List<String> answers = List.copyOf(columns.keySet());
        // Several files with the same few unrelated columns are those of single participants.
        boolean unrelated = answers.stream().allMatch(name -> kin.apply(name) == 1);
        if (answers.size() < 2
                || (unrelated
                        && sheet.column(key).distinct().size() < sheet.rows()
                        && sheet.files().size() > 1)) {
            throw noResponses(sheet);
        }
        List<String> odd = answers.stream()
                .filter(name -> kin.apply(name) == 1 && pattern(name).equals(name))
                .toList();
        boolean confirmed = options.columns.containsKey(Role.STIMULUS) || options.columns.containsKey(Role.PARTICIPANT);
        if (!odd.isEmpty() && !confirmed && answers.size() - odd.size() >= FEWEST_TO_SET_A_PATTERN * odd.size()) {
            throw sheet.fault("the columns " + Words.quote(odd) + " are named unlike the others; if they hold no"
                    + " responses, name them with --truth-column or --conditions, and otherwise name the column '" + key
                    + "' with --stimulus or --participant");
        }
        return answers;
    }

    private static String pattern(String name) {
        return name.replaceAll("\\d++", "#");
    }

    private static boolean holds(Column words, List<String> choices) {
        long balance = 0;
        for (int row = 0; row < words.size(); row++) {
            if (words.isFilled(row)) {
                balance += choices.contains(words.get(row)) ? 1 : -1;
            }
        }
        return balance >= 0 && words.distinct().size() <= 3;
    }

    private static boolean rowsLookLikeStimuli(Sheet sheet, String key, List<String> answers) {
        List<String> rows = sheet.column(key).distinct();
        boolean stimuli = all(answers, PERSON) || all(rows, THING);
        if (stimuli == (all(rows, PERSON) || all(answers, THING))) {
            throw sheet.fault("no column is known to hold the responses, the stimuli or the participants. If each row"
                    + " is a trial, name the columns with --response, --stimulus and --participant; if it is a stimulus"
                    + " or a participant, give --stimulus '" + key + "' or --participant '" + key + "'");
        }
        return stimuli;
    }

    private static boolean all(List<String> names, Pattern pattern) {
        return names.stream().allMatch(pattern.asMatchPredicate());
    }
}
