package org.cog4j.models.vision;

import java.util.Map;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Tensor;

/** A batch norm with fixed statistics: {@code (x − mean) / √(variance + 1e-5) · weight + bias} for each channel. */
record Norm(Tensor weight, Tensor bias, Tensor mean, Tensor variance) {
    static final float EPSILON = 1e-5f;

    static Norm take(SavedWeights weights, String name, int channels) {
        return new Norm(
                weights.takeTensor(name + ".weight", channels),
                weights.takeTensor(name + ".bias", channels),
                weights.takeTensor(name + ".running_mean", channels),
                weights.takeTensor(name + ".running_var", channels));
    }

    Map<String, FloatArray> saved(String name) {
        return Map.of(
                name + ".weight", SavedWeights.array(weight),
                name + ".bias", SavedWeights.array(bias),
                name + ".running_mean", SavedWeights.array(mean),
                name + ".running_var", SavedWeights.array(variance));
    }

    Norm withStatistics(Moments moments) {
        return new Norm(weight, bias, moments.mean(), moments.variance());
    }

    Tensor deviation() {
        return variance.plus(EPSILON).sqrt();
    }

    Tensor scale() {
        return weight.dividedBy(deviation());
    }

    /** Returns what is added after {@link #scale()}. */
    Tensor shift() {
        return bias.minus(mean.times(scale()));
    }
}
