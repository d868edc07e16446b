package org.cog4j.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where a command saves its stimuli, and what it records and says about them. */
final class ExportOption {
    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "The folder. An earlier export in it is replaced, and other files stay.")
    Path folder;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    /** Leaves out the options that do not bear on the files, and paths, which would name the user. */
    Map<String, Object> settings() {
        Map<String, Object> settings = new HashMap<>();
        command.commandLine().getParseResult().matchedOptions().stream()
                .filter(option -> option.type() != Path.class)
                .filter(option -> !List.of("--threads", "--json").contains(option.longestName()))
                .forEach(option -> settings.put(option.longestName(), String.join(",", option.stringValues())));
        return settings;
    }

    Output output(int count) {
        return new Output()
                .field("count", count)
                .field("manifest", folder.resolve("manifest.jsonl").toString());
    }
}
