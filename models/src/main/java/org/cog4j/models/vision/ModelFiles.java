package org.cog4j.models.vision;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.work.Progress;
import org.cog4j.models.hub.Hub;
import org.jspecify.annotations.Nullable;

/** A network as it is found on the hub or on disk. */
record ModelFiles(String name, Path weights, @Nullable Preprocessing configured) {
    private static final String WEIGHTS = "model.safetensors";
    static final String CONFIG = "config.json";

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
        return new ModelFiles(path.toString(), weights, configured ? Preprocessing.read(config) : null);
    }

    /** The weights' header holds the configuration too, so that the file is still right when it is passed on alone. */
    static Safetensors content(ResNet network, Preprocessing preprocessing, Map<String, String> header) {
        Map<String, String> full = new LinkedHashMap<>(header);
        full.put(CONFIG, preprocessing.config(network));
        return network.weights.content(full);
    }

    /** Writes timm's layout. The configuration is put in place only once the weights are. */
    static void write(Path folder, ResNet network, Preprocessing preprocessing) {
        AtomicFile.write(folder.resolve(CONFIG), temporary -> {
            Files.writeString(temporary, preprocessing.config(network) + "\n");
            content(network, preprocessing, Map.of()).write(folder.resolve(WEIGHTS));
        });
    }

    Preprocessing preprocessing(Safetensors content) {
        if (configured != null) {
            return configured;
        }
        String own = content.metadata().get(CONFIG);
        return own == null ? Preprocessing.IMAGENET : Preprocessing.parse(weights, own.getBytes(UTF_8));
    }
}
