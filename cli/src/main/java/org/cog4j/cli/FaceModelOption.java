package org.cog4j.cli;

import java.nio.file.Path;
import org.cog4j.stimuli.morphable.FaceModel;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class FaceModelOption {
    @Option(
            names = "--face-model",
            paramLabel = "FILE",
            description =
                    "A Statismo .h5 file, Basel 2009's .mat or an ICT-FaceKit folder. Default: the built-in model.")
    @Nullable
    Path path;

    FaceModel read() {
        return path == null ? FaceModel.builtIn() : FaceModel.read(path);
    }
}
