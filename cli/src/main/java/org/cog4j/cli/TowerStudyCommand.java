package org.cog4j.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.examples.study.towers.TowerStudy;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "towers",
        description = "Read the stability of block towers from ResNet-18 and from an autoencoder.",
        footer = "  cog4j study towers --data data --out results")
final class TowerStudyCommand extends StudySubcommand {
    @Option(names = "--model", paramLabel = "NAME", description = Networks.HELP + " Default: that one.")
    String modelName = TowerStudy.RESNET;

    @Override
    StudyResult study(StudyRun run, Optional<Path> dataFolder) {
        return TowerStudy.run(run, Networks.load(modelName, option.backend(), run.progress()), dataFolder);
    }
}
