package org.cog4j.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.examples.study.dimensions.DimensionStudy;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "dimensions",
        description = "Find the dimensions behind odd-one-out choices, and compare people's with a network's.",
        footer = "  cog4j study dimensions --data data --out results")
final class DimensionStudyCommand extends StudySubcommand {
    @Option(names = "--model", paramLabel = "NAME", description = Networks.HELP + " Default: that one.")
    String modelName = DimensionStudy.NETWORK;

    @Override
    StudyResult study(StudyRun run, Optional<Path> dataFolder) {
        return DimensionStudy.run(run, Networks.load(modelName, option.backend(), run.progress()), dataFolder);
    }
}
