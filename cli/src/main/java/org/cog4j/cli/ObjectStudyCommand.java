package org.cog4j.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.examples.study.objects.ObjectStudy;
import picocli.CommandLine.Command;

@Command(
        name = "objects",
        description = "Learn depth, objects and their places from prediction, beside four rivals.",
        footer = "  cog4j study objects --out results")
final class ObjectStudyCommand extends StudySubcommand {
    @Override
    StudyResult study(StudyRun run, Optional<Path> dataFolder) {
        return ObjectStudy.run(run);
    }
}
