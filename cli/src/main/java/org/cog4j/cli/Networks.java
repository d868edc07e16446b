package org.cog4j.cli;

import org.cog4j.core.backend.Backend;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.work.Progress;
import org.cog4j.models.vision.VisionModel;

/** Reads the value of {@code --model}. */
final class Networks {
    static final String HELP =
            "A safetensors file or its folder; an ONNX or Deeplearning4j file with its preprocessing, such as"
                    + " net.onnx:imagenet; or a Hugging Face name, such as timm/resnet18.a1_in1k.";

    private Networks() {}

    static VisionModel load(String name, Backend backend, Progress progress) {
        try (Scope scope = Scope.on(backend)) {
            return VisionModel.named(name, progress);
        }
    }
}
