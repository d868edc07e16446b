package org.cog4j.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.work.Progress;
import org.cog4j.models.vision.VisionModel;

/** Reads the value of {@code --model}. */
final class Networks {
    static final String HELP =
            "A Hugging Face name, such as timm/resnet18.a1_in1k, or a safetensors file or its folder.";

    private Networks() {}

    static VisionModel load(String name, Backend backend, Progress progress) {
        Path path = Path.of(name);
        boolean local =
                Files.exists(path) || path.isAbsolute() || name.startsWith(".") || name.endsWith(".safetensors");
        try (Scope scope = Scope.on(backend)) {
            return local ? VisionModel.read(path).withProgress(progress) : VisionModel.pretrained(name, progress);
        }
    }
}
