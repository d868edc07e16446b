package org.cog4j.core.choice;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * The trials of a two-choice experiment: who saw what, and whether they said yes. Participants may see different
 * stimuli, see one several times, or give no answer. A stimulus has at most one true answer, and a trial may have
 * further conditions. Participants and stimuli are in the natural order of their names. Immutable.
 */
public final class Trials {
    private final Factor participants;
    private final Factor stimuli;
    private final Answers responses;
    private final Answer[] truths;
    private final Map<String, Column> conditions;
    private final List<String> notes;
    /** The message for a use that needs to know which response is yes, if nothing said so. */
    private final @Nullable String question;

    Trials(
            Factor participants,
            Factor stimuli,
            Answers responses,
            Answer[] truths,
            Map<String, Column> conditions,
            List<String> notes,
            @Nullable String question) {
        this.participants = participants;
        this.stimuli = stimuli;
        this.responses = responses;
        this.truths = truths;
        this.conditions = conditions;
        this.notes = List.copyOf(notes);
        this.question = question;
    }

    /** Reads a long or wide table, a file of PsychoPy or jsPsych, or a folder of such files. */
    public static Trials read(Path path) {
        return read(path, TrialReadOptions.DEFAULT);
    }

    public static Trials read(Path path, TrialReadOptions options) {
        return read(List.of(path), options);
    }

    /**
     * Reads several files or folders as one experiment. A file that names no participant is one, with the file's name.
     *
     * @throws InvalidInputException if a table is malformed, or could be read in several ways
     */
    public static Trials read(List<Path> paths, TrialReadOptions options) {
        return TrialReader.read(paths, options);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Returns the number of trials, answered or not. */
    public int size() {
        return responses.size();
    }

    public Labels participants() {
        return participants.labels();
    }

    public Labels stimuli() {
        return stimuli.labels();
    }

    /** Returns the index of a trial's participant in {@link #participants}. */
    public int participantOf(int trial) {
        return participants.indices()[trial];
    }

    /** Returns the index of a trial's stimulus in {@link #stimuli}. */
    public int stimulusOf(int trial) {
        return stimuli.indices()[trial];
    }

    public Answer response(int trial) {
        return responses.get(trial);
    }

    /** Returns the true answer of a stimulus, by its index in {@link #stimuli}. */
    public Answer truth(int stimulus) {
        return truths[stimulus];
    }

    /** Returns the number of trials without a response. */
    public int unanswered() {
        return responses.count(Answer.NONE);
    }

    /** Tells whether any stimulus has a true answer. */
    public boolean hasTruth() {
        return Arrays.stream(truths).anyMatch(truth -> truth != Answer.NONE);
    }

    /** Says how files were read: which columns, which response as yes, and what was left out. */
    public List<String> notes() {
        return notes;
    }

    public List<String> conditions() {
        return List.copyOf(conditions.keySet());
    }

    /**
     * Returns each trial's level of a numeric condition, or NaN where it has none.
     *
     * @throws InvalidInputException if there is no such condition, or a level is no number
     */
    public double[] levels(String condition) {
        Column column = column(condition);
        for (String level : column.distinct()) {
            if (!Words.isNothing(level) && Double.isNaN(Column.number(level))) {
                throw new InvalidInputException(
                        "the condition '" + condition + "' must be numeric, but has " + Words.quote(List.of(level)));
            }
        }
        return column.numbers();
    }

    /** Returns the trials of each level of a condition, in the order of the levels. Trials without one are left out. */
    public Map<String, Trials> splitBy(String condition) {
        Column column = column(condition);
        Map<String, IntStream.Builder> rows = new HashMap<>();
        for (int trial = 0; trial < size(); trial++) {
            rows.computeIfAbsent(column.get(trial), unused -> IntStream.builder())
                    .add(trial);
        }
        Map<String, Trials> parts = new LinkedHashMap<>();
        rows.entrySet().stream()
                .filter(level -> !Words.isNothing(level.getKey()))
                .sorted(Map.Entry.comparingByKey(
                        Comparator.comparingDouble(Column::number).thenComparing(Labels.NATURAL_ORDER)))
                .forEach(level -> parts.put(
                        level.getKey(), select(level.getValue().build().toArray())));
        return Collections.unmodifiableMap(parts);
    }

    /** Keeps the trials whose indices pass a test, with only their participants and stimuli. */
    public Trials where(IntPredicate trial) {
        return select(IntStream.range(0, size()).filter(trial).toArray());
    }

    /**
     * Returns a model as the only participant, who answers each stimulus once. It keeps the conditions that belong to
     * the stimuli, and not those that vary between showings.
     *
     * @throws InvalidInputException if the model lacks a stimulus, or has scores without a threshold
     */
    public Trials answeredBy(Predictions model) {
        Predictions aligned = model.alignTo(this);
        int[] rows = stimuli.firstRows();
        Map<String, Column> kept = new LinkedHashMap<>();
        conditions.forEach((name, column) -> {
            if (stimuli.determines(column)) {
                kept.put(name, column.select(rows));
            }
        });
        Answers answers = Answers.of(rows.length, aligned::answer);
        Factor name = Factor.of(Column.of(Collections.nCopies(rows.length, model.name())));
        return new Trials(name, stimuli.select(rows), answers, truths, kept, List.of(), null);
    }

    void requireKnownYes() {
        if (question != null) {
            throw new InvalidInputException(question);
        }
    }

    private Column column(String condition) {
        String spelling = conditions.keySet().stream()
                .filter(condition::equalsIgnoreCase)
                .findFirst()
                .orElse(condition);
        Column column = conditions.getOrDefault(condition, conditions.get(spelling));
        if (column == null) {
            throw new InvalidInputException("the trials have no condition '" + condition + "'"
                    + (conditions.isEmpty() ? "" : ", but " + Words.quote(conditions.keySet())));
        }
        return column;
    }

    private Trials select(int[] rows) {
        if (rows.length == 0) {
            throw new InvalidInputException("no trial is left");
        }
        Factor shown = stimuli.select(rows);
        Answer[] keptTruths = IntStream.of(shown.firstRows())
                .mapToObj(row -> truths[stimulusOf(rows[row])])
                .toArray(Answer[]::new);
        Answers keptResponses = responses.select(rows.length, i -> rows[i]);
        Map<String, Column> kept = new LinkedHashMap<>();
        conditions.forEach((name, column) -> kept.put(name, column.select(rows)));
        return new Trials(participants.select(rows), shown, keptResponses, keptTruths, kept, notes, question);
    }

    @Override
    public String toString() {
        return size() + " trials of " + participants().size() + " participants on "
                + stimuli().size() + " stimuli";
    }

    /** Collects trials. Not thread-safe. */
    public static final class Builder {
        private final Column.Builder participants = new Column.Builder();
        private final Column.Builder stimuli = new Column.Builder();
        private final List<Answer> responses = new ArrayList<>();
        private final Map<String, Answer> truths = new HashMap<>();
        private final Map<String, Column.Builder> conditions = new LinkedHashMap<>();

        private Builder() {}

        public Builder add(String participant, String stimulus, boolean yes) {
            return add(participant, stimulus, Answer.of(yes), Answer.NONE, Map.of());
        }

        public Builder add(String participant, String stimulus, boolean yes, boolean truth) {
            return add(participant, stimulus, Answer.of(yes), Answer.of(truth), Map.of());
        }

        /**
         * Adds a trial with its conditions, such as {@code Map.of("size", 4)}.
         *
         * @throws InvalidInputException if a name is blank, or the stimulus had another true answer before
         */
        public Builder add(String participant, String stimulus, Answer response, Answer truth, Map<String, ?> levels) {
            if (participant.isBlank() || stimulus.isBlank()) {
                throw new InvalidInputException(
                        "trial " + (responses.size() + 1) + " needs a participant and a stimulus");
            }
            if (truth != Answer.NONE && truths.computeIfAbsent(stimulus, unused -> truth) != truth) {
                throw new InvalidInputException("the stimulus '" + stimulus + "' has two different true answers");
            }
            participants.add(participant);
            stimuli.add(stimulus);
            levels.forEach((name, level) -> {
                Column.Builder column = conditions.computeIfAbsent(name, unused -> new Column.Builder());
                column.resize(responses.size());
                column.add(String.valueOf(level));
            });
            responses.add(response);
            return this;
        }

        public Trials build() {
            if (responses.isEmpty()) {
                throw new InvalidInputException("at least one trial is needed");
            }
            Column names = stimuli.build();
            Factor shown = Factor.of(names);
            Answer[] known = IntStream.of(shown.firstRows())
                    .mapToObj(row -> truths.getOrDefault(names.get(row), Answer.NONE))
                    .toArray(Answer[]::new);
            Map<String, Column> columns = new LinkedHashMap<>();
            conditions.forEach((name, column) -> {
                column.resize(responses.size());
                columns.put(name, column.build());
            });
            return new Trials(
                    Factor.of(participants.build()),
                    shown,
                    Answers.of(responses.size(), responses::get),
                    known,
                    columns,
                    List.of(),
                    null);
        }
    }
}
