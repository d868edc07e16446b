package org.cog4j.metrics.rsa.internal.distance;

import java.util.Map;
import org.cog4j.metrics.rsa.noise.NoiseCovariance;
import org.cog4j.metrics.rsa.noise.NoiseEstimator;
import org.jspecify.annotations.Nullable;

/** An estimator's choices. They are set on a fresh copy, and never changed once an estimator holds it. */
public final class Settings {
    public final Measure measure;
    public @Nullable String condition;
    public @Nullable String fold;
    public boolean removeMean;
    public boolean unbalanced;
    public boolean equalWeights;
    public boolean trainingNoise;
    public double priorRate = 1;
    public double priorWeight = 0.1;

    @Nullable
    NoiseEstimator noiseMethod;

    @Nullable
    NoiseCovariance noise;

    Map<String, NoiseCovariance> foldNoise = Map.of();

    public Settings(Measure measure) {
        this.measure = measure;
    }

    public Settings copy() {
        Settings copy = new Settings(measure);
        copy.condition = condition;
        copy.fold = fold;
        copy.removeMean = removeMean;
        copy.unbalanced = unbalanced;
        copy.equalWeights = equalWeights;
        copy.priorRate = priorRate;
        copy.priorWeight = priorWeight;
        copy.setNoise(noiseMethod, noise, foldNoise);
        copy.trainingNoise = trainingNoise;
        return copy;
    }

    /** Takes at most one source of noise. */
    public void setNoise(
            @Nullable NoiseEstimator method, @Nullable NoiseCovariance given, Map<String, NoiseCovariance> byFold) {
        noiseMethod = method;
        noise = given;
        foldNoise = byFold;
        trainingNoise = false;
    }
}
