package org.cog4j.models.vision;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Library;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.work.Progress;

/** What a {@link FineTuner} has trained. Immutable, and safe to share between threads. */
public final class FineTunedModel {
    private static final String FORMAT = "cog4j fine-tuned model";
    private static final String FORMAT_VERSION = "1";

    private final VisionModel network;
    private final FineTuner.Loss loss;
    private final List<Double> losses;
    private final Map<String, String> settings;

    FineTunedModel(VisionModel network, FineTuner.Loss loss, List<Double> losses, Map<String, String> settings) {
        this.network = network;
        this.loss = loss;
        this.losses = losses;
        this.settings = settings;
    }

    /**
     * Opens a file that {@link #write} saved, on the backend of the current scope.
     *
     * @throws InvalidInputException if the file is damaged or holds something else
     */
    public static FineTunedModel read(Path file) {
        Safetensors content = Safetensors.read(file);
        Map<String, String> header = content.metadata();
        if (!FORMAT.equals(header.get("kind"))) {
            throw InvalidInputException.in(file, "is not a fine-tuned model that cog4j has saved");
        }
        if (!FORMAT_VERSION.equals(header.get("formatVersion"))) {
            throw InvalidInputException.in(file, "needs cog4j " + header.get("libraryVersion") + " or later");
        }
        VisionModel network = VisionModel.load(ModelFiles.at(file), content);
        try {
            List<Double> losses = Arrays.stream(
                            header.getOrDefault("losses", "").split(" ", -1))
                    .map(Double::valueOf)
                    .toList();
            return new FineTunedModel(network, FineTuner.Loss.valueOf(header.getOrDefault("loss", "")), losses, header);
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException(file + ": is damaged: its header's 'loss' or 'losses' cannot be read", e);
        }
    }

    /** Saves one safetensors file, whole or not at all, with timm's names and the training's settings in its header. */
    public void write(Path file) {
        Map<String, String> header = new LinkedHashMap<>(settings);
        header.put("kind", FORMAT);
        header.put("formatVersion", FORMAT_VERSION);
        header.put("libraryVersion", Library.version());
        header.put("losses", losses.stream().map(Object::toString).collect(Collectors.joining(" ")));
        network.saved(header).write(file);
    }

    /** Returns a row for each image: probabilities after binary cross-entropy, otherwise values in the targets' units. */
    public Patterns predict(Images images) {
        Patterns outputs = network.features(images, ResNet.LOGITS);
        if (!loss.givesProbabilities()) {
            return outputs;
        }
        Patterns.Builder probabilities = Patterns.builder(outputs.labels());
        for (int i = 0; i < outputs.rows(); i++) {
            probabilities.add(Arrays.stream(outputs.row(i))
                    .map(logit -> 1 / (1 + Math.exp(-logit)))
                    .toArray());
        }
        return probabilities.build();
    }

    /** Returns the trained network, for the features of its layers. Its {@code fc} is the head, before any sigmoid. */
    public VisionModel network() {
        return network;
    }

    /** Returns each epoch's mean loss on the training images. */
    public List<Double> losses() {
        return losses;
    }

    /** Reports the images done. */
    public FineTunedModel withProgress(Progress progress) {
        return new FineTunedModel(network.withProgress(progress), loss, losses, settings);
    }
}
