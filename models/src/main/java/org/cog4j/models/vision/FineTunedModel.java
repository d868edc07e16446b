package org.cog4j.models.vision;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.safetensors.SavedFormat;
import org.cog4j.core.work.Progress;

/** What a {@link FineTuner} has trained. Immutable, and safe to share between threads. */
public final class FineTunedModel {
    private static final SavedFormat FORMAT = new SavedFormat("cog4j-fine-tuned-model", 1, "a fine-tuned model");

    private static final String OUTPUTS = "outputs";

    private final VisionModel network;
    private final FineTuner.Loss loss;
    private final List<String> outputNames;
    private final List<Double> losses;
    private final Map<String, String> settings;

    FineTunedModel(
            VisionModel network,
            FineTuner.Loss loss,
            List<String> outputNames,
            List<Double> losses,
            Map<String, String> settings) {
        this.outputNames = outputNames;
        this.network = network;
        this.loss = loss;
        this.losses = losses;
        this.settings = Collections.unmodifiableMap(settings);
    }

    /**
     * Opens a file that {@link #write} saved, on the backend of the current scope.
     *
     * @throws InvalidInputException if the file is damaged or holds something else
     */
    public static FineTunedModel read(Path file) {
        // The head suits only the input size in the file's own header, whatever configuration lies beside it.
        ModelFiles alone = ModelFiles.alone(file);
        return FORMAT.read(
                file,
                saved -> new FineTunedModel(
                        VisionModel.load(
                                file.toString(),
                                () -> alone.load(new Safetensors(saved.arrays(), saved.entries()), null)),
                        saved.get("loss", FineTuner.Loss::valueOf),
                        saved.entries().containsKey(OUTPUTS) ? saved.get(OUTPUTS, FineTunedModel::names) : List.of(),
                        saved.numbers("losses"),
                        saved.entriesExcept(OUTPUTS, "losses", ModelFiles.CONFIG, SavedWeights.LAST_STAGE)));
    }

    private static List<String> names(String json) {
        try {
            return List.of(new ObjectMapper().readValue(json, String[].class));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** Saves one safetensors file, whole or not at all, with timm's names and the training's settings in its header. */
    public void write(Path file) {
        Map<String, String> header = new LinkedHashMap<>(settings);
        header.put("losses", SavedContent.entryOf(losses));
        if (!outputNames.isEmpty()) {
            header.put(OUTPUTS, new ObjectMapper().valueToTree(outputNames).toString());
        }
        FORMAT.write(file, network.saved(header));
    }

    /**
     * Returns a row for each image: probabilities after binary cross-entropy, otherwise values in the targets' units. The columns have the targets' names.
     */
    public Patterns predict(Images images) {
        Patterns outputs = network.features(images, ResNet.LOGITS);
        outputs = loss.givesProbabilities() ? sigmoid(outputs) : outputs;
        return outputNames.isEmpty() ? outputs : outputs.withChannelNames(outputNames);
    }

    private static Patterns sigmoid(Patterns logits) {
        Patterns.Builder probabilities = Patterns.builder(logits.labels());
        for (int i = 0; i < logits.rows(); i++) {
            probabilities.add(Arrays.stream(logits.row(i))
                    .map(logit -> 1 / (1 + Math.exp(-logit)))
                    .toArray());
        }
        return probabilities.build();
    }

    /** Returns the trained network, for the features of its layers. Its {@code fc} is the head, before any sigmoid. */
    public VisionModel network() {
        return network;
    }

    /** Says how the model was trained: {@code loss}, {@code firstTrained}, {@code epochs}, {@code seed} and so on. */
    public Map<String, String> settings() {
        return settings;
    }

    /** Returns each epoch's mean loss on the training images. */
    public List<Double> losses() {
        return losses;
    }

    /** Reports the images done. */
    public FineTunedModel withProgress(Progress progress) {
        return new FineTunedModel(network.withProgress(progress), loss, outputNames, losses, settings);
    }
}
