package org.cog4j.models.embedding;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.safetensors.SavedFormat;
import org.cog4j.core.triplet.Embedding;
import org.jspecify.annotations.Nullable;

/**
 * The part of a guided embedding that needs no choices, max(0, FW + b), and so places objects that nobody has judged on
 * the same dimensions. Immutable.
 */
public final class FeatureMap {
    private static final SavedFormat FORMAT = new SavedFormat("cog4j-feature-map", 1, "a saved feature map");

    /** So many objects are embedded at a time, which bounds the memory for their nearnesses. */
    private static final int BATCH = 2048;

    /** A row for each dimension, which applies to features of unit length, or to their kernel, and ends with the intercept. */
    private final FloatArray weights;

    private final @Nullable Kernel kernel;
    private final List<String> channelNames;
    private final Map<String, String> settings;

    private FeatureMap(
            FloatArray weights, @Nullable Kernel kernel, List<String> channelNames, Map<String, String> settings) {
        this.kernel = kernel;
        this.weights = weights;
        this.channelNames = channelNames;
        this.settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    }

    /** Takes the kept columns of W and b. */
    static FeatureMap of(Grid w, int[] kept, Design design, List<String> channelNames, Map<String, String> settings) {
        double[][] rows = IntStream.of(kept).mapToObj(d -> design.unfold(w, d)).toArray(double[][]::new);
        return new FeatureMap(FloatTables.of(rows), design.kernel, channelNames, settings);
    }

    /**
     * Embeds objects from the same kind of features as in training. Channels are matched by name if both sides have names.
     * An object's weights do not depend on the other rows.
     *
     * @throws InvalidInputException if the channels differ, or a value is NaN or infinite
     */
    public Embedding embed(Patterns features) {
        boolean named = !channelNames.isEmpty() && !features.channelNames().isEmpty();
        Patterns matched = (named ? features.selectChannels(channelNames) : features).requireFinite();
        int channels =
                kernel == null ? weights.shape()[1] - 1 : kernel.landmarks().shape()[1];
        if (matched.columns() != channels) {
            throw new InvalidInputException(
                    "the map was learnt from " + channels + " features, but there are " + matched.columns());
        }
        double[][] w = FloatTables.rowsOf(weights);
        Patterns.Builder rows = Patterns.builder(matched.labels());
        for (int from = 0; from < matched.rows(); from += BATCH) {
            int[] batch = IntStream.range(from, Math.min(matched.rows(), from + BATCH))
                    .toArray();
            double[][] unit = Design.unitRows(matched.selectRows(batch));
            for (double[] row : kernel == null ? unit : kernel.apply(unit)) {
                float[] x = new float[w.length];
                for (int d = 0; d < x.length; d++) {
                    x[d] = (float) Math.max(0, Vectors.dot(row, w[d]) + w[d][row.length]);
                }
                rows.add(x);
            }
        }
        return Embedding.of(rows.build());
    }

    /** Returns the settings of the fit that made this map. */
    public Map<String, String> settings() {
        return settings;
    }

    /** Saves the map as safetensors. */
    public void write(Path file) {
        Map<String, String> header = new TreeMap<>(settings);
        header.put("channels", new ObjectMapper().valueToTree(channelNames).toString());
        Map<String, FloatArray> arrays = new TreeMap<>(Map.of("weights", weights));
        if (kernel != null) {
            arrays.put("landmarks", kernel.landmarks());
            header.put("decay", Double.toString(kernel.decay()));
        }
        FORMAT.write(file, new Safetensors(arrays, header));
    }

    /**
     * Reads what {@link #write} saved.
     *
     * @throws InvalidInputException if the file is missing, damaged or something else
     */
    public static FeatureMap read(Path file) {
        return FORMAT.read(file, FeatureMap::assemble);
    }

    private static FeatureMap assemble(SavedContent saved) {
        FloatArray weights = saved.arrays().get("weights");
        if (weights == null || weights.shape().length != 2 || weights.values().length == 0) {
            throw new InvalidInputException("its weights are missing or have the wrong shape");
        }
        Kernel kernel = null;
        if (saved.entries().containsKey("decay")) {
            FloatArray landmarks = saved.arrays().get("landmarks");
            if (landmarks == null || landmarks.shape().length != 2 || landmarks.shape()[0] != weights.shape()[1] - 1) {
                throw new InvalidInputException("its landmarks are missing or do not fit its weights");
            }
            kernel = new Kernel(landmarks, saved.get("decay", Double::parseDouble));
        }
        return new FeatureMap(
                weights, kernel, saved.get("channels", FeatureMap::names), saved.entriesExcept("channels", "decay"));
    }

    private static List<String> names(String json) {
        try {
            return List.of(new ObjectMapper().readValue(json, String[].class));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
