package org.cog4j.models.interpretation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layer.Network;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.BatchLoop;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Trainer;
import org.cog4j.core.work.Progress;

/**
 * Generates images that drive a dimension d. It scores random samples, keeps the best, and moves each one's latents by Adam
 * to minimise −0.1 y<sub>d</sub> − ln softmax(y)<sub>d</sub>. The samples serve all dimensions. Each costs a pass through
 * the generator and the network, and each step of each image about three. Immutable.
 */
public final class ActivationMaximiser {
    /** 1,000 samples, of which 4 are kept, and 30 steps at a rate of 0.05. */
    public static final ActivationMaximiser DEFAULT =
            new ActivationMaximiser(1000, 4, Trainer.of(Optimizer.adam(0.05)).withEpochs(30));

    /** Mahner et al.'s for StyleGAN-XL: 100,000 samples, of which 16 are kept, and 100 steps at a rate of 0.002. */
    public static final ActivationMaximiser PUBLISHED = new ActivationMaximiser(
            100_000, 16, Trainer.of(Optimizer.adam(0.002)).withEpochs(100));

    private static final float VALUE_WEIGHT = 0.1f;
    private static final int BATCH_SIZE = 8;

    private final int samples;
    private final int kept;
    private final Trainer descent;

    /**
     * One generated image.
     *
     * @param before the dimension's value for the sample that it started from
     * @param after its value at the end
     */
    public record Maximum(Image image, double before, double after) {}

    private ActivationMaximiser(int samples, int kept, Trainer descent) {
        this.samples = samples;
        this.kept = kept;
        this.descent = descent;
    }

    /** Sets how many samples are scored, and how many of the best are kept for each dimension. */
    public ActivationMaximiser withSamples(int scored, int best) {
        if (best < 1 || best > scored) {
            throw new InvalidInputException("cannot keep the best " + best + " of " + scored + " samples");
        }
        return new ActivationMaximiser(scored, best, descent);
    }

    public ActivationMaximiser withSteps(int steps, double learningRate) {
        return with(descent.withEpochs(steps).withOptimizer(Optimizer.adam(learningRate)));
    }

    /** Sample i is {@code Tensor.normal(seed.derive(i), 1, latents)}. The default seed is 0. */
    public ActivationMaximiser withSeed(Seed seed) {
        return with(descent.withSeed(seed));
    }

    public ActivationMaximiser withProgress(Progress progress) {
        return with(descent.withProgress(progress));
    }

    private ActivationMaximiser with(Trainer newDescent) {
        return new ActivationMaximiser(samples, kept, newDescent);
    }

    /**
     * Returns the images for each of these dimensions, in their order, and the highest first.
     *
     * @throws InvalidInputException if there is no such dimension
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public List<List<Maximum>> maximise(DimensionModel model, Generator generator, int... dimensions) {
        IntStream.of(dimensions).forEach(model::requireDimension);
        List<float[]> scores = new ArrayList<>();
        BatchLoop.of(samples, BATCH_SIZE)
                .withProgress("Scoring samples", descent.progress())
                .run(model.network().backend(), batch -> {
                    Tensor y = model.embed(generator.pixels(latents(generator, IntStream.of(batch))));
                    IntStream.range(0, batch.length)
                            .forEach(i -> scores.add(y.slice(0, i, i + 1).toArray()));
                });
        return IntStream.of(dimensions)
                .mapToObj(dimension -> IntStream.range(0, samples)
                        .boxed()
                        .sorted(Comparator.comparingDouble(sample -> -scores.get(sample)[dimension]))
                        .limit(kept)
                        .map(sample -> climb(model, generator, dimension, sample, scores.get(sample)[dimension]))
                        .sorted(Comparator.comparingDouble(Maximum::after).reversed())
                        .toList())
                .toList();
    }

    private Tensor latents(Generator generator, IntStream chosen) {
        return Tensor.concatenate(
                chosen.mapToObj(sample -> Tensor.normal(descent.seed().derive(sample), 1, generator.latents()))
                        .toList(),
                0);
    }

    private Maximum climb(DimensionModel model, Generator generator, int dimension, int sample, double before) {
        try (Scope scope = Scope.on(model.network().backend())) {
            Parameter z = new Parameter(latents(generator, IntStream.of(sample)));
            Network trained = () -> Map.of("latents", z);
            descent.withTask("Dimension " + dimension + ", from sample " + sample)
                    .train(trained, 1, (items, pass) -> {
                        Tensor y = model.embed(generator.pixels(pass.use(z)));
                        return y.times(VALUE_WEIGHT)
                                .plus(y.logSoftmax(1))
                                .slice(1, dimension, dimension + 1)
                                .sum()
                                .negated();
                    });
            Tensor pixels = generator.pixels(z.value());
            return new Maximum(imageOf(pixels), before, model.embed(pixels).toArray()[dimension]);
        }
    }

    private static Image imageOf(Tensor pixels) {
        float[] values = pixels.toArray();
        byte[] rgb = new byte[values.length];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) Math.round(255 * values[i]);
        }
        return Image.of(pixels.length(2), pixels.length(1), rgb);
    }
}
