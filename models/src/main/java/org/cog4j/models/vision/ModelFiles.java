package org.cog4j.models.vision;

import java.nio.file.Files;
import java.nio.file.Path;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Progress;
import org.cog4j.models.hub.Hub;

/** A network as it is found on the hub or on disk. */
record ModelFiles(String name, Path weights, Preprocessing preprocessing) {
    private static final String WEIGHTS = "model.safetensors";
    private static final String CONFIG = "config.json";

    /** Reads the configuration first, so that the weights of a network that cannot be run are not downloaded. */
    static ModelFiles fromHub(Hub hub, String name, Progress progress) {
        if (!name.contains("/")) {
            throw new InvalidInputException(
                    "unknown model '" + name + "'; give its full Hugging Face name, such as timm/resnet18.a1_in1k");
        }
        Preprocessing preprocessing = Preprocessing.read(hub.file(name, CONFIG, Progress.NONE));
        return new ModelFiles(name, hub.file(name, WEIGHTS, progress), preprocessing);
    }

    static ModelFiles at(Path path) {
        Path weights = Files.isDirectory(path) ? path.resolve(WEIGHTS) : path;
        Path config = weights.resolveSibling(CONFIG);
        // Under any other name the file is not part of timm's layout, and a configuration beside it may be another's.
        boolean configured = weights.endsWith(WEIGHTS) && Files.exists(config);
        return new ModelFiles(
                path.toString(), weights, configured ? Preprocessing.read(config) : Preprocessing.IMAGENET);
    }
}
