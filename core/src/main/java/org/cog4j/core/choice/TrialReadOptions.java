package org.cog4j.core.choice;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Says what the columns and words of a table of trials mean, where their names do not. Immutable. */
public final class TrialReadOptions {
    /** Finds columns by their usual names. */
    public static final TrialReadOptions DEFAULT =
            new TrialReadOptions(Map.of(), null, null, null, List.of(), List.of());

    final Map<Role, String> columns;
    final @Nullable String yes;
    final @Nullable String no;
    final @Nullable Path truthFile;
    final List<String> conditions;
    final List<Map.Entry<String, String>> filters;

    private TrialReadOptions(
            Map<Role, String> columns,
            @Nullable String yes,
            @Nullable String no,
            @Nullable Path truthFile,
            List<String> conditions,
            List<Map.Entry<String, String>> filters) {
        if ("".equals(yes) || "".equals(no)) {
            throw new InvalidInputException("a word for a missing response cannot count as yes or no");
        }
        if (yes != null && yes.equals(no)) {
            throw new InvalidInputException("'" + yes + "' cannot count as both yes and no");
        }
        this.columns = columns;
        this.yes = yes;
        this.no = no;
        this.truthFile = truthFile;
        this.conditions = conditions;
        this.filters = filters;
    }

    /** Names the column of participants. In a wide table, this says that each row is a participant. */
    public TrialReadOptions withParticipant(String column) {
        return with(Role.PARTICIPANT, column);
    }

    /** Names the column of stimuli. In a wide table, this says that each row is a stimulus. */
    public TrialReadOptions withStimulus(String column) {
        return with(Role.STIMULUS, column);
    }

    public TrialReadOptions withResponse(String column) {
        return with(Role.RESPONSE, column);
    }

    /** Names the column of true answers: in the {@linkplain #withTruthFile file of them}, if there is one. */
    public TrialReadOptions withTruth(String column) {
        return with(Role.TRUTH, column);
    }

    /** Takes the true answers from a table with a row per stimulus. Its other columns become conditions. */
    public TrialReadOptions withTruthFile(Path file) {
        return new TrialReadOptions(columns, yes, no, file, conditions, filters);
    }

    /** Names the word or key that counts as yes, in any letter case. */
    public TrialReadOptions withYes(String word) {
        return new TrialReadOptions(columns, Words.canonical(word), no, truthFile, conditions, filters);
    }

    /** Names the word or key that counts as no. If both are named, any other response counts as not given. */
    public TrialReadOptions withNo(String word) {
        return new TrialReadOptions(columns, yes, Words.canonical(word), truthFile, conditions, filters);
    }

    /** Sets columns of a wide table aside as conditions, so that they are neither participants nor stimuli. */
    public TrialReadOptions withConditions(String... names) {
        return new TrialReadOptions(columns, yes, no, truthFile, List.of(names), filters);
    }

    /** Keeps only the rows with this value. Values of one column are alternatives; different columns must all fit. */
    public TrialReadOptions where(String column, String value) {
        List<Map.Entry<String, String>> more = Stream.concat(filters.stream(), Stream.of(Map.entry(column, value)))
                .toList();
        return new TrialReadOptions(columns, yes, no, truthFile, conditions, more);
    }

    TrialReadOptions with(Role role, String column) {
        Map<Role, String> more = new EnumMap<>(Role.class);
        more.putAll(columns);
        more.put(role, column);
        return new TrialReadOptions(more, yes, no, truthFile, conditions, filters);
    }
}
