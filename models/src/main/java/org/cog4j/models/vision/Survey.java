package org.cog4j.models.vision;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.rng.sampling.ArraySampler;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.BatchLoop;
import org.cog4j.core.train.ImageLoader;
import org.cog4j.core.work.Progress;

/** Measures a network's activations on a random sample of some images. Use it in a scope on the network's backend. */
final class Survey {
    private static final int BATCH_SIZE = 32;

    private final ResNet network;
    private final Backend backend;
    private final ImageLoader loader;
    private final Images images;
    private final Progress progress;
    private final int[] sample;

    Survey(VisionModel model, Images images, int most, Progress progress) {
        int count = Math.min(most, images.size());
        if (count < 2) {
            throw new InvalidInputException("a variance needs at least 2 images, not " + count);
        }
        network = model.resNet();
        backend = model.backend();
        loader = model.preprocessing().loader();
        this.images = images;
        this.progress = progress;
        sample = Arrays.copyOf(order(images.size()), count);
    }

    /** Images often come sorted by kind, and batches of one kind would hide the variance between kinds. */
    static int[] order(int count) {
        return ArraySampler.shuffle(Seed.of(0).derive("survey").generator(), PermutationSampler.natural(count));
    }

    /** Normalises each batch by its own statistics, and returns the batch norms with the averages of those. */
    Map<String, FloatArray> reestimatedNorms() {
        Map<NormedConvolution, Moments.Average> averages = new HashMap<>();
        forEachBatch(
                "Estimating batch-norm statistics",
                batch -> network.pooled(batch, (convolution, x) -> {
                    Tensor weights = convolution.weights();
                    Moments.Average average = averages.computeIfAbsent(convolution, key -> new Moments.Average());
                    // The activations are dropped once measured, so that the normalised ones can take their place.
                    Moments moments = Moments.unstacked(Scope.compute(() ->
                            average.add(convolution.filter(weights).apply(x)).stacked()));
                    Norm norm = convolution.norm.withStatistics(moments);
                    return convolution.filter(weights.times(norm.scale())).withBias(norm.shift());
                }));
        Map<String, FloatArray> arrays = new HashMap<>();
        averages.forEach((convolution, average) ->
                arrays.putAll(convolution.norm.withStatistics(average.result()).saved(convolution.normName)));
        return arrays;
    }

    /** The moments of what enters some convolutions, and of the pooled features. */
    record Inputs(Map<NormedConvolution, Moments> ofConvolutions, Moments pooled) {}

    Inputs inputsOf(Iterable<NormedConvolution> convolutions) {
        Map<NormedConvolution, Moments.Average> averages = new LinkedHashMap<>();
        convolutions.forEach(convolution -> averages.put(convolution, new Moments.Average()));
        Moments.Average pooled = new Moments.Average();
        forEachBatch(
                "Measuring activations",
                batch -> pooled.add(network.pooled(batch, (convolution, x) -> {
                    Moments.Average average = averages.get(convolution);
                    if (average != null) {
                        average.add(x);
                    }
                    return convolution.folded;
                })));
        Map<NormedConvolution, Moments> results = new LinkedHashMap<>();
        averages.forEach((convolution, average) -> results.put(convolution, average.result()));
        return new Inputs(results, pooled.result());
    }

    /** The batches are of nearly one size, since they count equally. */
    private void forEachBatch(String task, Consumer<Tensor> measure) {
        BatchLoop.of(sample.length, BATCH_SIZE)
                .withEvenBatches()
                .withProgress(task, progress)
                .run(backend, items -> measure.accept(loader.load(i -> images.get(sample[i]), items)));
    }
}
