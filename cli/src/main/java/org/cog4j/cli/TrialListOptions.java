package org.cog4j.cli;

import java.util.List;
import java.util.Optional;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.export.TrialDesign;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that writes trial lists. */
final class TrialListOptions {
    @Option(
            names = "--participants",
            paramLabel = "N",
            description = "Trial lists for PsychoPy and jsPsych, or 0 for none. Default: 10.")
    int participants = 10;

    @Option(
            names = "--block-size",
            paramLabel = "N",
            description = "Balance each block of N trials. Default: the first size from 20 up that allows it.")
    @Nullable
    Integer blockSize;

    @Option(
            names = "--longest-run",
            paramLabel = "N",
            description = "At most N trials in a row have the same right answer. Default: 4.")
    @Nullable
    Integer longestRun;

    @Option(
            names = "--keys",
            split = ",",
            paramLabel = "YES,NO",
            hideParamSyntax = true,
            description = "The first participant's keys: letters, or left, right, up, down. Default: f,j.")
    @Nullable
    List<String> keys;

    Optional<TrialDesign> design(Seed seed) {
        if (participants == 0) {
            return Optional.empty();
        }
        if (keys != null && keys.size() != 2) {
            throw new InvalidInputException("--keys needs two keys, such as f,j, not '" + String.join(",", keys) + "'");
        }
        TrialDesign design = TrialDesign.of(participants, seed);
        design = blockSize == null ? design : design.withBlockSize(blockSize);
        design = longestRun == null ? design : design.withLongestRun(longestRun);
        return Optional.of(keys == null ? design : design.withKeys(keys.get(0), keys.get(1)));
    }
}
