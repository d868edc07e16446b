package org.cog4j.models.embedding;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.safetensors.SavedFormat;
import org.cog4j.core.triplet.Embedding;

/**
 * The part of a guided embedding that needs no choices, max(0, FW + b), and so places objects that nobody has judged on
 * the same dimensions. Immutable.
 */
public final class FeatureMap {
    private static final SavedFormat FORMAT = new SavedFormat("cog4j-feature-map", 1, "a saved feature map");

    /** A row for each dimension, which applies to features of unit length and ends with the intercept. */
    private final FloatArray weights;

    private final List<String> channelNames;
    private final Map<String, String> settings;

    private FeatureMap(FloatArray weights, List<String> channelNames, Map<String, String> settings) {
        this.weights = weights;
        this.channelNames = channelNames;
        this.settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    }

    /** Folds the centring and scaling into the kept columns of W and b. */
    static FeatureMap of(
            Grid w, int[] kept, FeatureScaling scaling, List<String> channelNames, Map<String, String> settings) {
        int channels = w.rows - 1;
        float[] values = new float[kept.length * w.rows];
        for (int d = 0; d < kept.length; d++) {
            double intercept = w.get(channels, kept[d]);
            for (int i = 0; i < channels; i++) {
                values[d * w.rows + i] = (float) (scaling.scale * w.get(i, kept[d]));
                intercept -= values[d * w.rows + i] * scaling.centre[i];
            }
            values[d * w.rows + channels] = (float) intercept;
        }
        return new FeatureMap(new FloatArray(new int[] {kept.length, w.rows}, values), channelNames, settings);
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
        int width = weights.shape()[1];
        if (matched.columns() != width - 1) {
            throw new InvalidInputException(
                    "the map was learnt from " + (width - 1) + " features, but there are " + matched.columns());
        }
        Patterns.Builder rows = Patterns.builder(matched.labels());
        for (int row = 0; row < matched.rows(); row++) {
            rows.add(embed(FeatureScaling.unit(matched.row(row))));
        }
        return Embedding.of(rows.build());
    }

    private float[] embed(double[] unit) {
        float[] w = weights.values();
        float[] x = new float[weights.shape()[0]];
        for (int d = 0; d < x.length; d++) {
            int start = d * (unit.length + 1);
            double sum = w[start + unit.length];
            for (int i = 0; i < unit.length; i++) {
                sum += w[start + i] * unit[i];
            }
            x[d] = (float) Math.max(0, sum);
        }
        return x;
    }

    /** Returns the settings of the fit that made this map. */
    public Map<String, String> settings() {
        return settings;
    }

    /** Saves the map as safetensors. */
    public void write(Path file) {
        Map<String, String> header = new TreeMap<>(settings);
        header.put("channels", new ObjectMapper().valueToTree(channelNames).toString());
        FORMAT.write(file, new Safetensors(Map.of("weights", weights), header));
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
        return new FeatureMap(weights, saved.get("channels", FeatureMap::names), saved.entriesExcept("channels"));
    }

    private static List<String> names(String json) {
        try {
            return List.of(new ObjectMapper().readValue(json, String[].class));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
