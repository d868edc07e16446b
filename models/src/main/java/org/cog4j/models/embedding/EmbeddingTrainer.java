package org.cog4j.models.embedding;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Progress;

/**
 * Learns sparse, non-negative dimensions from odd-one-out choices. Immutable. By default the schedule is short, and its
 * dimensions, batch size and epochs follow from the number of trials. Results do not depend on the number of threads.
 *
 * <pre>{@code
 * Embedding embedding = EmbeddingTrainer.vice().train(trials).embedding();
 * }</pre>
 *
 * A step costs time in proportion to (batch size + objects) × dimensions. Memory beyond the trials is about ten floats per
 * weight.
 *
 * @param <T> the trainer's own type
 */
public abstract sealed class EmbeddingTrainer<T extends EmbeddingTrainer<T>>
        permits SposeTrainer, ViceTrainer, GuidedTrainer {
    private static final int MOST_DIMENSIONS = 2000;

    final Options options;

    EmbeddingTrainer(Options options) {
        this.options = options;
    }

    public static SposeTrainer spose() {
        return new SposeTrainer(new Options(), null);
    }

    public static ViceTrainer vice() {
        return new ViceTrainer(new Options(), SpikeAndSlab.PUBLISHED, 1, true);
    }

    /**
     * Guides the embedding by a row of features for each object. There may be more objects than the trials show.
     *
     * @throws InvalidInputException naming the object with a feature that is NaN or infinite
     */
    public static GuidedTrainer guided(Patterns features) {
        return new GuidedTrainer(new Options(), features.requireFinite(), false, null);
    }

    /** Sets the number of dimensions before pruning, up to 2,000. */
    public T withDimensions(int dimensions) {
        Require.within("the number of dimensions", dimensions, 1, MOST_DIMENSIONS);
        return with(copy -> copy.dimensions = dimensions);
    }

    /** Below the short schedule's own size, its learning rate falls with the square root of the batch size. */
    public T withBatchSize(int batchSize) {
        Require.positive("the batch size", batchSize);
        return with(copy -> copy.batchSize = batchSize);
    }

    /**
     * Runs exactly so many epochs, without stopping early. If no dimension survives pruning by then, the largest is kept,
     * with a warning in the log.
     */
    public T withEpochs(int epochs) {
        Require.positive("the number of epochs", epochs);
        return with(copy -> copy.epochs = epochs);
    }

    /** Sets Adam's initial rate. */
    public T withLearningRate(double rate) {
        Require.positive("the learning rate", rate);
        return with(copy -> copy.rate = rate);
    }

    /** Seeds the initial weights, the order of the trials, any noise and any held-out trials. The default is 0. */
    public T withSeed(Seed seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Reports after every step. */
    public T withProgress(Progress progress) {
        return with(copy -> copy.progress = progress);
    }

    /**
     * Saves each run to a file in this folder every minute, when interrupted and at the end. A run whose file exists
     * resumes, and ends exactly as an unbroken one. A file from other trials or settings is refused.
     */
    public T withCheckpoints(Path folder) {
        return with(copy -> copy.checkpoints = folder);
    }

    /**
     * Fits and prunes an embedding.
     *
     * @throws InvalidInputException if there are no trials, the fit diverges, no dimension survives a whole schedule, or
     *     few trials give no fit that predicts held-out ones
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public abstract EmbeddingFit train(Triplets trials);

    /**
     * Fits from this trainer's seed and further ones that derive from it, and compares their dimensions. Penalties are
     * chosen once. Each further seed has a subfolder for its checkpoints.
     *
     * @throws InvalidInputException as {@link #train} does, or if there are under two seeds or six objects
     */
    public SeedSelection trainSeeds(Triplets trials, int seeds) {
        SeedRuns runs = seedRuns(trials, seeds);
        return runs.select(IntStream.range(0, seeds).mapToObj(runs::train).toList());
    }

    /** Cuts {@link #trainSeeds} into pieces for other machines. Nothing is fitted yet. */
    public SeedRuns seedRuns(Triplets trials, int seeds) {
        return new SeedRuns(this, trials, seeds);
    }

    /** Returns a copy in which whatever is chosen on validation trials is fixed. */
    abstract T tunedTo(Triplets trials);

    abstract T copy(Options changed);

    final T with(Consumer<Options> change) {
        Options changed = options.copy();
        change.accept(changed);
        return copy(changed);
    }
}
