package org.cog4j.models.readout;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.regression.LinearModel;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.safetensors.SavedFormat;

/**
 * A readout as safetensors. Layer i is the array "i" of shape [3, outputs, inputs + 1], with the intercepts last. Its
 * three floats sum to each double exactly.
 */
final class ReadoutFile {
    private static final SavedFormat FORMAT = new SavedFormat("cog4j-readout", 1, "a saved readout");
    private static final int PARTS = 3;

    private ReadoutFile() {}

    static void write(Readout readout, Path file) {
        Map<String, FloatArray> arrays = new LinkedHashMap<>();
        readout.layers().forEach(layer -> arrays.put(Integer.toString(arrays.size()), split(layer, file)));
        Map<String, Object> configuration = new LinkedHashMap<>();
        configuration.put("settings", readout.settings());
        configuration.put("classes", readout.classes());
        configuration.put("outputs", readout.outputNames());
        configuration.put("channels", readout.layers().get(0).channelNames());
        String json = new ObjectMapper().valueToTree(configuration).toString();
        FORMAT.write(file, new Safetensors(arrays, Map.of("configuration", json)));
    }

    private static FloatArray split(LinearModel layer, Path file) {
        double[][] weights = layer.weights();
        double[] intercepts = layer.intercepts();
        int width = layer.channels() + 1;
        int size = weights.length * width;
        float[] parts = new float[PARTS * size];
        for (int i = 0; i < size; i++) {
            double rest = i % width < layer.channels() ? weights[i / width][i % width] : intercepts[i / width];
            if (Math.abs(rest) > Float.MAX_VALUE) {
                throw InvalidInputException.in(file, "a weight of " + rest + " is too large to save; rescale the data");
            }
            for (int part = 0; part < PARTS; part++) {
                parts[part * size + i] = (float) rest;
                rest -= parts[part * size + i];
            }
        }
        return new FloatArray(new int[] {PARTS, weights.length, width}, parts);
    }

    static Readout read(Path file) {
        return FORMAT.read(file, saved -> assemble(saved.arrays(), configurationOf(saved)));
    }

    private static JsonNode configurationOf(SavedContent saved) {
        try {
            return new ObjectMapper().readTree(saved.<String>get("configuration", String::toString));
        } catch (JsonProcessingException e) {
            throw new InvalidInputException("its configuration is not JSON", e);
        }
    }

    private static Readout assemble(Map<String, FloatArray> arrays, JsonNode configuration) {
        List<LinearModel> layers = new ArrayList<>();
        int outputs = 0;
        for (int i = 0; i < Math.max(1, arrays.size()); i++) {
            FloatArray array = arrays.get(Integer.toString(i));
            int[] shape = array == null ? new int[0] : array.shape();
            if (array == null
                    || shape.length != 3
                    || shape[0] != PARTS
                    || shape[2] < 2
                    || (i > 0 && shape[2] != outputs + 1)) {
                throw new InvalidInputException("layer " + i + " is missing or has the wrong shape");
            }
            layers.add(join(array, i == 0 ? texts(configuration, "channels") : List.of()));
            outputs = shape[1];
        }
        List<String> classes = texts(configuration, "classes");
        if (!classes.isEmpty() && outputs != (classes.size() == 2 ? 1 : classes.size())) {
            throw new InvalidInputException("it has " + classes.size() + " classes for " + outputs + " outputs");
        }
        Map<String, String> settings = new LinkedHashMap<>();
        configuration
                .path("settings")
                .properties()
                .forEach(entry -> settings.put(entry.getKey(), entry.getValue().asText()));
        return new Readout(layers, classes, texts(configuration, "outputs"), settings);
    }

    private static List<String> texts(JsonNode configuration, String name) {
        if (!configuration.path(name).isArray()) {
            throw new InvalidInputException("its configuration lacks the " + name);
        }
        return StreamSupport.stream(configuration.path(name).spliterator(), false)
                .map(JsonNode::asText)
                .toList();
    }

    private static LinearModel join(FloatArray array, List<String> channelNames) {
        int width = array.shape()[2];
        double[][] weights = new double[array.shape()[1]][width - 1];
        double[] intercepts = new double[weights.length];
        float[] parts = array.values();
        int size = parts.length / PARTS;
        for (int i = 0; i < size; i++) {
            double value = (double) parts[i] + parts[size + i] + parts[2 * size + i];
            if (i % width < width - 1) {
                weights[i / width][i % width] = value;
            } else {
                intercepts[i / width] = value;
            }
        }
        return LinearModel.of(weights, intercepts, channelNames);
    }
}
