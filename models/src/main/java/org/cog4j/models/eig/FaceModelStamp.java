package org.cog4j.models.eig;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.safetensors.SavedFormat;
import org.cog4j.stimuli.morphable.Face;
import org.cog4j.stimuli.morphable.FaceModel;

/**
 * The entries of a header that say which face model was inverted: its name, and some positions and colours of one of its
 * faces. Those tell models apart whatever their files are called, and unlike a hash they survive other rounding.
 */
final class FaceModelStamp {
    private static final SavedFormat FORMAT = new SavedFormat("cog4j-eig-run", 1, "the record of a training run");
    private static final String NAME = "faceModel";
    private static final String PROBES = "faceModelProbes";
    private static final int EACH = 8;
    private static final double TOLERANCE = 0.02;

    private FaceModelStamp() {}

    static Map<String, String> of(FaceModel model) {
        return Map.of(NAME, model.name(), PROBES, SavedContent.entryOf(probes(model)));
    }

    /** Refuses probes that are missing or not numbers. */
    static void check(SavedContent saved) {
        saved.numbers(PROBES);
    }

    /** Latents beyond the design's are ignored. */
    static boolean matches(Map<String, String> header, FaceModel model, Design design) {
        if (model.shapeDimensions() < design.shapeLatents() || model.textureDimensions() < design.textureLatents()) {
            return false;
        }
        List<Double> saved = new SavedContent(1, Map.of(), header).numbers(PROBES);
        List<Double> own = probes(model.withDimensions(design.shapeLatents(), design.textureLatents()));
        return saved.size() == own.size()
                && IntStream.range(0, own.size()).allMatch(i -> Math.abs(saved.get(i) - own.get(i)) < TOLERANCE);
    }

    /** Names both models, for a message. */
    static String contrast(Map<String, String> header, FaceModel model) {
        return model.name().equals(header.get(NAME))
                ? "another face model of the same name as '" + model.name() + "'"
                : "the face model '" + header.get(NAME) + "' and not on '" + model.name() + "'";
    }

    /** Marks a folder of checkpoints as this model's, or refuses it if it is another's. */
    static void claim(Path checkpoints, FaceModel model, Design design) {
        Path file = checkpoints.resolve("face-model.safetensors");
        if (!Files.exists(file)) {
            FORMAT.write(file, new Safetensors(Map.of(), of(model)));
            return;
        }
        Map<String, String> header = FORMAT.read(file, SavedContent::entries);
        if (!matches(header, model, design)) {
            throw InvalidInputException.in(
                    checkpoints, "is from a run on " + contrast(header, model) + "; use another folder");
        }
    }

    private static List<Double> probes(FaceModel model) {
        Face face = model.sample(Seed.of(0));
        return Stream.of(model.positions(face), model.colours(face))
                .flatMap(values -> IntStream.range(0, EACH)
                        .mapToObj(i -> Math.round(1000.0 * values[values.length / EACH * i]) / 1000.0))
                .toList();
    }
}
