package org.cog4j.models.vision;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.apache.commons.rng.sampling.ArraySampler;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.work.Progress;

/** Measures a network's activations on a random sample of some images. Use it in a scope on the network's backend. */
final class Survey {
    private static final int BATCH_SIZE = 32;

    private final ResNet network;
    private final Batches batches;
    private final Progress progress;
    private final int[] sample;

    Survey(ResNet network, Preprocessing preprocessing, Images images, int most, Progress progress) {
        int count = Math.min(most, images.size());
        if (count < 2) {
            throw new InvalidInputException("a variance needs at least 2 images, not " + count);
        }
        this.network = network;
        this.progress = progress;
        batches = new Batches(preprocessing, images);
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
                images -> network.pooled(images, (convolution, x) -> {
                    Tensor weights = convolution.weights();
                    Moments moments = averages.computeIfAbsent(convolution, key -> new Moments.Average())
                            .add(convolution.filter(weights).apply(x));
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
                images -> pooled.add(network.pooled(images, (convolution, x) -> {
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
        int count = (sample.length - 1) / BATCH_SIZE + 1;
        try (Scope loop = Scope.open()) {
            for (int i = 0; i < count; i++) {
                int from = (int) ((long) i * sample.length / count);
                int to = (int) ((i + 1L) * sample.length / count);
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException("interrupted after " + from + " of " + sample.length + " images");
                }
                try (Scope step = Scope.step()) {
                    measure.accept(batches.of(Arrays.copyOfRange(sample, from, to)));
                }
                loop.runOutside(() -> progress.update(task, to, sample.length));
            }
        }
    }
}
