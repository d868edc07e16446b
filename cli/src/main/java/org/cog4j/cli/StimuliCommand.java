package org.cog4j.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

@Command(
        name = "stimuli",
        description = "Make stimuli, with their ground truth and trial lists.",
        synopsisSubcommandLabel = "KIND",
        commandListHeading = "%nKinds:%n",
        footer = {"%nExample:", "  cog4j stimuli towers --count 100 --participants 20 --out experiment"},
        subcommands = {TowerStimuliCommand.class, ChunkStimuliCommand.class, FaceStimuliCommand.class})
final class StimuliCommand {
    /** Leaves out the options that do not bear on the files, and paths, which would name the user. */
    static Map<String, Object> settings(CommandSpec spec) {
        Map<String, Object> settings = new HashMap<>();
        spec.commandLine().getParseResult().matchedOptions().stream()
                .filter(option -> !List.of("--out", "--scenes", "--tests", "--threads", "--json")
                        .contains(option.longestName()))
                .forEach(option -> settings.put(option.longestName(), String.join(",", option.stringValues())));
        return settings;
    }
}
