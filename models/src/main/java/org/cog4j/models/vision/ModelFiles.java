package org.cog4j.models.vision;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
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

/** A network's safetensors file as it is found on the hub or on disk, and what the files beside it say. */
record ModelFiles(
        Path weights,
        @Nullable Blueprint blueprint,
        @Nullable Preprocessing configured) {
    private static final String WEIGHTS = "model.safetensors";
    static final String CONFIG = "config.json";
    static final String PROCESSOR = "preprocessor_config.json";
    private static final Preprocessing USUAL = Preprocessing.IMAGENET.withImageSize(224, 224);

    /** Reads the configuration first, so that the weights of a network that cannot be run are not downloaded. */
    static ModelFiles fromHub(Hub hub, String name, Progress progress) {
        if (!name.contains("/")) {
            throw new InvalidInputException(
                    "unknown model '" + name + "'; give its full Hugging Face name, such as timm/resnet18.a1_in1k");
        }
        Settings config = Settings.read(hub.file(name, CONFIG, Progress.NONE));
        Blueprint blueprint = Blueprint.of(config);
        Preprocessing preprocessing = Blueprint.isTimms(config)
                ? config.asTimms()
                : Settings.read(hub.file(name, PROCESSOR, Progress.NONE)).asProcessor();
        return new ModelFiles(hub.file(name, WEIGHTS, progress), blueprint, preprocessing);
    }

    static ModelFiles at(Path path) {
        Path weights = Files.isDirectory(path) ? path.resolve(WEIGHTS) : path;
        // Under any other name the file is not part of the hub's layout, and a configuration beside it may be
        // another's.
        if (!weights.endsWith(WEIGHTS) || !Files.exists(weights.resolveSibling(CONFIG))) {
            return alone(weights);
        }
        Settings config = Settings.read(weights.resolveSibling(CONFIG));
        Blueprint blueprint = Blueprint.of(config);
        if (Blueprint.isTimms(config)) {
            return new ModelFiles(weights, blueprint, config.asTimms());
        }
        Path processor = weights.resolveSibling(PROCESSOR);
        return new ModelFiles(
                weights,
                blueprint,
                Files.exists(processor) ? Settings.read(processor).asProcessor() : null);
    }

    static ModelFiles alone(Path weights) {
        return new ModelFiles(weights, null, null);
    }

    /** The weights' header holds the configuration too, so that the file is still right when it is passed on alone. */
    static Safetensors content(ResNet network, Preprocessing preprocessing, Map<String, String> header) {
        Map<String, String> full = new LinkedHashMap<>(header);
        full.put(CONFIG, config(network, preprocessing));
        return network.weights.content(full);
    }

    /** Writes timm's layout. The configuration is put in place only once the weights are. */
    static void write(Path folder, ResNet network, Preprocessing preprocessing) {
        AtomicFile.write(folder.resolve(CONFIG), temporary -> {
            Files.writeString(temporary, config(network, preprocessing) + "\n");
            content(network, preprocessing, Map.of()).write(folder.resolve(WEIGHTS));
        });
    }

    Loaded load(@Nullable Preprocessing stated) {
        return load(Safetensors.read(weights), stated);
    }

    /** Builds the network on the current scope's backend. What the user states overrules the files. */
    Loaded load(Safetensors content, @Nullable Preprocessing stated) {
        Blueprint plan = blueprint != null
                ? blueprint
                : Blueprint.ofArrays(weights, content.arrays().keySet());
        String own = content.metadata().get(CONFIG);
        Preprocessing found = configured != null
                ? configured
                : own == null
                        ? USUAL
                        : Settings.parse(weights, own.getBytes(UTF_8)).asTimms();
        if (stated == null && configured == null && plan.family() == Family.TRANSFORMER) {
            throw InvalidInputException.in(
                    weights,
                    "has no " + PROCESSOR + " beside it, and transformers differ in how they want their pixels;"
                            + " save the image processor there too, or " + Loaded.howToState(weights));
        }
        if (stated != null && stated.blueFirst) {
            throw InvalidInputException.in(weights, "takes red first, as all networks in safetensors files must");
        }
        Architecture network = plan.builder().apply(SavedWeights.of(weights, content, plan.family()));
        try {
            return new Loaded(
                    network,
                    stated == null
                            ? found
                            : stated.hasSize() ? stated : stated.withImageSize(found.width, found.height));
        } catch (InvalidInputException e) {
            throw InvalidInputException.in(weights, String.valueOf(e.getMessage()));
        }
    }

    /** Returns timm's {@code config.json} for a network. */
    private static String config(ResNet network, Preprocessing preprocessing) {
        ObjectNode config = new ObjectMapper().createObjectNode();
        config.put("architecture", "resnet" + network.depth()).put("num_classes", network.classes());
        ObjectNode settings = config.putObject("pretrained_cfg");
        preprocessing.describeIn(settings);
        settings.put("num_classes", network.classes());
        settings.put("first_conv", ResNet.STEM).put("classifier", ResNet.LOGITS);
        return config.toString();
    }
}
