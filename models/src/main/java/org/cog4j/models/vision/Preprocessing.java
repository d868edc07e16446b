package org.cog4j.models.vision;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.ImageLoader;

/** How a network wants its images: their size, and each channel's mean and standard deviation. */
final class Preprocessing {
    static final Preprocessing IMAGENET =
            new Preprocessing(224, 224, new float[] {0.485f, 0.456f, 0.406f}, new float[] {0.229f, 0.224f, 0.225f});

    private static final int LARGEST_SIDE = 2048;

    final int height;
    final int width;
    private final float[] mean;
    private final float[] deviation;

    private Preprocessing(int height, int width, float[] mean, float[] deviation) {
        this.height = height;
        this.width = width;
        this.mean = mean;
        this.deviation = deviation;
    }

    /** Reads timm's {@code config.json}, and refuses architectures whose weights only look like a ResNet's. */
    static Preprocessing read(Path file) {
        try {
            return parse(file, Files.readAllBytes(file));
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }

    /** As {@link #read}, for a configuration that is part of a file. */
    static Preprocessing parse(Path file, byte[] json) {
        JsonNode config = tree(file, json);
        String architecture = config.path("architecture").asText("");
        if (!architecture.matches("resnet\\d+")) {
            String found =
                    architecture.isEmpty() ? "a model that is not timm's" : "the architecture '" + architecture + "'";
            throw InvalidInputException.in(
                    file, "describes " + found + "; cog4j runs timm's ResNets, such as timm/resnet18.a1_in1k");
        }
        if (config.has("model_args")
                || !config.path("global_pool").asText("avg").equals("avg")) {
            throw InvalidInputException.in(
                    file, "changes the ResNet by 'model_args' or 'global_pool', which cog4j cannot follow");
        }
        JsonNode settings = config.path("pretrained_cfg");
        float[] size = triple(file, settings, "input_size", 1, LARGEST_SIDE);
        return new Preprocessing(
                (int) size[1],
                (int) size[2],
                triple(file, settings, "mean", 0, 1),
                triple(file, settings, "std", Float.MIN_NORMAL, 1));
    }

    /** Returns timm's {@code config.json} for a network, such that timm too resizes images whole. */
    String config(ResNet network) {
        ObjectNode config = new ObjectMapper().createObjectNode();
        config.put("architecture", "resnet" + network.depth()).put("num_classes", network.classes());
        ObjectNode settings = config.putObject("pretrained_cfg");
        settings.putArray("input_size").add(3).add(height).add(width);
        settings.putArray("mean").add(mean[0]).add(mean[1]).add(mean[2]);
        settings.putArray("std").add(deviation[0]).add(deviation[1]).add(deviation[2]);
        settings.put("interpolation", "bicubic").put("crop_pct", 1.0).put("crop_mode", "squash");
        settings.put("num_classes", network.classes());
        settings.put("first_conv", ResNet.STEM).put("classifier", ResNet.LOGITS);
        return config.toString();
    }

    Preprocessing withSize(int newWidth, int newHeight) {
        if (Math.min(newWidth, newHeight) < 1 || Math.max(newWidth, newHeight) > LARGEST_SIDE) {
            throw new InvalidInputException("the input size must be from 1 to " + LARGEST_SIDE + " a side, not "
                    + newWidth + " × " + newHeight);
        }
        return new Preprocessing(newHeight, newWidth, mean, deviation);
    }

    /** Does to a batch of pixels from 0 to 1 what the {@link #loader} does to images, but for rounding to 8 bits. */
    Tensor apply(Tensor pixels) {
        if (pixels.rank() != 4 || pixels.length(3) != 3) {
            throw new InvalidInputException(
                    "pixels must have shape [batch, height, width, 3], not " + Arrays.toString(pixels.shape()));
        }
        return pixels.resize(height, width)
                .minus(Tensor.of(mean, 3).on(pixels.backend()))
                .dividedBy(Tensor.of(deviation, 3).on(pixels.backend()));
    }

    ImageLoader loader() {
        return ImageLoader.of(width, height, mean, deviation);
    }

    private static JsonNode tree(Path file, byte[] json) {
        try {
            return new ObjectMapper().readTree(json);
        } catch (JsonProcessingException e) {
            throw InvalidInputException.in(file, "is not valid JSON: " + e.getOriginalMessage());
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }

    private static float[] triple(Path file, JsonNode settings, String name, float least, float most) {
        JsonNode list = settings.path(name);
        float[] values = new float[3];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) list.path(i).asDouble(Double.NaN);
            if (list.size() != values.length || !(values[i] >= least && values[i] <= most)) {
                throw InvalidInputException.in(
                        file,
                        "'pretrained_cfg." + name + "' must be three numbers up to " + most + ", not '" + list + "'");
            }
        }
        return values;
    }
}
