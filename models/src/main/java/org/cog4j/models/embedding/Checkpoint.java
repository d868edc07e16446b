package org.cog4j.models.embedding;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.safetensors.SavedFormat;

/** The file from which one fit resumes. */
record Checkpoint(Path file, Map<String, String> settings, Model model, History history) {
    private static final SavedFormat FORMAT =
            new SavedFormat("cog4j-embedding-checkpoint", 1, "the checkpoint of an embedding");

    private Map<String, Grid> grids() {
        Map<String, Grid> grids = new TreeMap<>();
        model.parameters().forEach((name, adam) -> {
            grids.put(name, adam.values());
            grids.put(name + ".mean", adam.mean());
            grids.put(name + ".square", adam.square());
        });
        return grids;
    }

    void save() {
        Map<String, FloatArray> arrays = new LinkedHashMap<>();
        grids().forEach((name, grid) ->
                arrays.put(name, new FloatArray(new int[] {grid.rows, grid.columns}, grid.toArray())));
        Map<String, String> header = new LinkedHashMap<>(settings);
        header.put("steps", Long.toString(history.steps));
        header.put("lossSum", Double.toString(history.lossSum));
        header.put("losses", SavedContent.entryOf(history.losses));
        header.put("figures", SavedContent.entryOf(history.figures));
        FORMAT.writeDespiteInterrupt(file, new Safetensors(arrays, header));
    }

    /** Restores the model and the history, if there is a file. */
    void restore() {
        if (Files.exists(file)) {
            FORMAT.read(file, this::restore);
        }
    }

    private History restore(SavedContent saved) {
        SavedContent.requireSameSettings(file, saved.entriesExcept("steps", "lossSum", "losses", "figures"), settings);
        grids().forEach((name, grid) -> {
            FloatArray array = saved.arrays().get(name);
            if (array == null || array.values().length != grid.rows * grid.columns) {
                throw new InvalidInputException("its array '" + name + "' is missing or has the wrong size");
            }
            grid.set(array.values());
        });
        history.steps = saved.get("steps", Long::parseUnsignedLong);
        history.lossSum = saved.get("lossSum", Double::parseDouble);
        history.losses.addAll(numbers(saved, "losses"));
        history.figures.addAll(numbers(saved, "figures"));
        return history;
    }

    private static List<Double> numbers(SavedContent saved, String key) {
        return saved.get(key, String::isEmpty) ? List.of() : saved.numbers(key);
    }
}
