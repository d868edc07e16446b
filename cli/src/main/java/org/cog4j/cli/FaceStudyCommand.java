package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.examples.study.faces.FaceStudy;
import org.cog4j.examples.study.faces.Recordings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "faces",
        description = "Invert a face model, and test the inverse against face patches, matching and the hollow face.",
        footer = "  cog4j study faces --data data --out results")
final class FaceStudyCommand extends StudySubcommand {
    @Option(
            names = "--model",
            paramLabel = "NAME",
            description = "The ImageNet rival. " + Networks.HELP + " Default: that one.")
    String modelName = "timm/resnet18.a1_in1k";

    @Option(
            names = "--recordings",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Your own RDMs, such as one for each area, to compare with every layer.")
    List<Path> recordings = List.of();

    @Option(names = "--recorded-images", paramLabel = "DIR", description = "The pictures that those recordings are of.")
    @Nullable
    Path recordedImages;

    @Override
    StudyResult study(StudyRun run, Optional<Path> dataFolder) {
        if (recordings.isEmpty() != (recordedImages == null)) {
            throw new InvalidInputException("--recordings and --recorded-images need each other");
        }
        Optional<Recordings> own = Optional.ofNullable(recordedImages)
                .map(folder -> new Recordings(Rdms.read(recordings), Images.read(folder)));
        return FaceStudy.run(run, Networks.load(modelName, option.backend(), run.progress()), dataFolder, own);
    }
}
