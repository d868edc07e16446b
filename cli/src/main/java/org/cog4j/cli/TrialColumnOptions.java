package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.choice.TrialReadOptions;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a table of trials means, where its names do not. */
final class TrialColumnOptions {
    @Option(names = "--truth", paramLabel = "FILE", description = "A table with each stimulus's true answer.")
    @Nullable
    Path truthFile;

    @Option(
            names = "--truth-column",
            paramLabel = "COLUMN",
            description = "The true answers, there or among the trials.")
    @Nullable
    String truth;

    @Option(names = "--yes", paramLabel = "WORD", description = "The word or key that counts as yes.")
    @Nullable
    String yes;

    @Option(names = "--no", paramLabel = "WORD", description = "That for no. Given both, others count as no response.")
    @Nullable
    String no;

    @Option(names = "--participant", paramLabel = "COLUMN", description = "The participants.")
    @Nullable
    String participant;

    @Option(names = "--stimulus", paramLabel = "COLUMN", description = "The stimuli.")
    @Nullable
    String stimulus;

    @Option(names = "--response", paramLabel = "COLUMN", description = "The responses.")
    @Nullable
    String response;

    @Option(
            names = "--conditions",
            arity = "1..*",
            paramLabel = "COLUMN",
            description = "Columns of a wide table that hold no responses.")
    List<String> conditions = List.of();

    @Option(names = "--where", arity = "1..*", paramLabel = "COLUMN=VALUE", description = "Keep only these rows.")
    List<String> filters = List.of();

    TrialReadOptions readOptions() {
        TrialReadOptions options = TrialReadOptions.DEFAULT.withConditions(conditions.toArray(String[]::new));
        options = truthFile == null ? options : options.withTruthFile(truthFile);
        options = truth == null ? options : options.withTruth(truth);
        options = yes == null ? options : options.withYes(yes);
        options = no == null ? options : options.withNo(no);
        options = participant == null ? options : options.withParticipant(participant);
        options = stimulus == null ? options : options.withStimulus(stimulus);
        options = response == null ? options : options.withResponse(response);
        for (String filter : filters) {
            String[] sides = filter.split("=", 2);
            if (sides.length < 2) {
                throw new InvalidInputException("--where needs COLUMN=VALUE, such as included=1, not '" + filter + "'");
            }
            options = options.where(sides[0], sides[1]);
        }
        return options;
    }
}
