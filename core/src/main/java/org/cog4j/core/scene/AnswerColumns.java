package org.cog4j.core.scene;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cog4j.core.choice.TrialReadOptions;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.NamedColumns;
import org.cog4j.core.format.internal.TableFolder;
import org.cog4j.core.io.InvalidInputException;

/** Finds the columns of a table like participant, trial, correct, which in other experiments are only bookkeeping. */
final class AnswerColumns {
    private static final String TRIAL = "trial(?:id|no|number)?";
    private static final String CORRECT = "(?:is)?correct|corr|acc(?:uracy)?";
    private static final String RESPONSE = "(?!.*(?:time|rt$)).*(?:resp|answer|choice|key|button|decision|judg).*";

    private AnswerColumns() {}

    static TrialReadOptions complete(TrialReadOptions given, Path answers, TestTrials tests) {
        Map<String, Column> columns = firstTable(answers)
                .map(file -> NamedColumns.read(file, name -> true).columns())
                .orElse(Map.of());
        TrialReadOptions options = named(columns, TRIAL)
                .filter(trial -> aloneNamesTheTrials(trial, columns, tests))
                .map(given::withStimulus)
                .orElse(given);
        Optional<String> correct =
                named(columns, CORRECT).filter(name -> named(columns, RESPONSE).isEmpty());
        if (correct.isPresent() && !tests.hasTargets()) {
            throw InvalidInputException.in(
                    answers,
                    "'" + correct.get() + "' cannot say which item was chosen, since the tests name no targets; call"
                            + " their items target and foil, or give a column 'response'");
        }
        return correct.map(options::withResponse).orElse(options);
    }

    /** If another column may hold the names, this one may only count the trials as they were shown. */
    private static boolean aloneNamesTheTrials(String trial, Map<String, Column> columns, TestTrials tests) {
        Set<String> names =
                tests.labels().asList().stream().map(Names::canonical).collect(Collectors.toSet());
        Map<String, Long> known = columns.entrySet().stream()
                .filter(entry -> !Names.isOfParticipants(entry.getKey()))
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        entry -> entry.getValue().distinct().stream()
                                .map(Names::canonical)
                                .filter(names::contains)
                                .count()));
        long own = known.getOrDefault(trial, 0L);
        known.remove(trial);
        return own > 0 && known.values().stream().allMatch(count -> count <= Math.max(1, own / 2));
    }

    private static Optional<String> named(Map<String, Column> columns, String pattern) {
        return columns.keySet().stream()
                .filter(name -> Names.plain(name).matches(pattern))
                .findFirst();
    }

    private static Optional<Path> firstTable(Path path) {
        return (Files.isDirectory(path) ? TableFolder.list(path) : List.of(path))
                .stream()
                        .filter(file -> NamedColumns.canRead(file) && !TableFolder.isEmpty(file))
                        .findFirst();
    }
}
