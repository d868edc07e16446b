package org.cog4j.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.examples.study.chunks.ChunkStudy;
import picocli.CommandLine.Command;

@Command(
        name = "chunks",
        description = "Run the visual statistical learning experiments on five learners.",
        footer = "  cog4j study chunks --out results")
final class ChunkStudyCommand extends StudySubcommand {
    @Override
    StudyResult study(StudyRun run, Optional<Path> dataFolder) {
        return ChunkStudy.run(run);
    }
}
