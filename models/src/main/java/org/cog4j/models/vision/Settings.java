package org.cog4j.models.vision;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.cog4j.core.io.InvalidInputException;

/** A JSON file that comes with a network. */
record Settings(Path file, JsonNode json) {
    private static final int MAX_MEGABYTES = 16;

    /** The steps of the transformers library's image processors that cog4j takes too, or replaces by resizing whole. */
    private static final Set<String> KNOWN_STEPS =
            Set.of("do_resize", "do_center_crop", "do_rescale", "do_normalize", "do_convert_rgb", "default_to_square");

    static Settings read(Path file) {
        try {
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw InvalidInputException.in(
                        file, "is too long for a configuration: the limit is " + MAX_MEGABYTES + " MB");
            }
            return parse(file, Files.readAllBytes(file));
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }

    /** As {@link #read}, for settings that are part of a file. */
    static Settings parse(Path file, byte[] text) {
        try {
            return new Settings(file, new ObjectMapper().readTree(text));
        } catch (JsonProcessingException e) {
            throw InvalidInputException.in(file, "is not valid JSON: " + e.getOriginalMessage());
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }

    /** Refuses any other value of a setting, though not its absence. */
    void expect(String name, String value) {
        if (json.hasNonNull(name) && !json.path(name).asText().equals(value)) {
            throw cannotFollow(name);
        }
    }

    InvalidInputException cannotFollow(String name) {
        return InvalidInputException.in(
                file, "sets '" + name + "' to " + json.path(name) + ", which cog4j cannot follow");
    }

    /** Reads this as timm's {@code config.json}. */
    Preprocessing asTimms() {
        JsonNode settings = json.path("pretrained_cfg");
        JsonNode size = settings.path("input_size");
        return within(
                "'pretrained_cfg' is unusable: ",
                () -> Preprocessing.of(numbers(settings.path("mean")), numbers(settings.path("std")))
                        .withImageSize(size.path(2).asInt(), size.path(1).asInt()));
    }

    /** Reads this as the transformers library's {@code preprocessor_config.json}. */
    Preprocessing asProcessor() {
        for (Map.Entry<String, JsonNode> entry : json.properties()) {
            if (entry.getValue().booleanValue() && !KNOWN_STEPS.contains(entry.getKey())) {
                throw cannotFollow(entry.getKey());
            }
        }
        expect("do_rescale", "true");
        if (Math.abs(json.path("rescale_factor").asDouble(1 / 255.0) * 255 - 1) > 1e-6) {
            throw cannotFollow("rescale_factor");
        }
        boolean crops =
                json.hasNonNull("crop_size") && json.path("do_center_crop").asBoolean(true);
        JsonNode size = json.path(crops ? "crop_size" : "size");
        int side = size.path("shortest_edge").asInt(size.asInt());
        return within(
                "is unusable: ",
                () -> (json.path("do_normalize").asBoolean(true)
                                ? Preprocessing.of(numbers(json.path("image_mean")), numbers(json.path("image_std")))
                                : Preprocessing.UNIT)
                        .withImageSize(
                                size.path("width").asInt(side),
                                size.path("height").asInt(side)));
    }

    private Preprocessing within(String problem, Supplier<Preprocessing> reading) {
        try {
            return reading.get();
        } catch (InvalidInputException e) {
            throw InvalidInputException.in(file, problem + e.getMessage());
        }
    }

    private static float[] numbers(JsonNode list) {
        float[] values = new float[list.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) list.path(i).asDouble(Double.NaN);
        }
        return values;
    }
}
