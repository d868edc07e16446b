package org.cog4j.nd4j;

import java.nio.file.Path;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.models.vision.ForeignNetwork;

/** Announces the {@code .zip} files of Deeplearning4j. Constructing it loads none of that library. */
public final class Dl4jFormat implements ForeignNetwork.Format {
    @Override
    public String extension() {
        return ".zip";
    }

    @Override
    public ForeignNetwork read(Path file) {
        if (getClass().getResource("/org/deeplearning4j/nn/api/Model.class") == null) {
            throw InvalidInputException.in(file, "needs org.deeplearning4j:deeplearning4j-nn on the class path");
        }
        return Dl4jFile.read(file);
    }
}
