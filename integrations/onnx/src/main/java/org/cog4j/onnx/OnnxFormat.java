package org.cog4j.onnx;

import java.nio.file.Path;
import org.cog4j.models.vision.ForeignNetwork;

/** Announces {@code .onnx} files. Constructing it loads no native code. */
public final class OnnxFormat implements ForeignNetwork.Format {
    @Override
    public String extension() {
        return ".onnx";
    }

    @Override
    public ForeignNetwork read(Path file) {
        return new OnnxNetwork(file, ModelProto.readGraph(file));
    }
}
