package org.cog4j.models.embedding;

import java.util.List;
import java.util.Objects;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.jspecify.annotations.Nullable;

/** The fits of {@link EmbeddingTrainer#trainSeeds}, to be made in any order and in any process. Safe to share between threads. */
public final class SeedRuns {
    private final EmbeddingTrainer<?> trainer;
    private final Triplets trials;
    private final int count;
    private @Nullable EmbeddingTrainer<?> tuned;

    SeedRuns(EmbeddingTrainer<?> trainer, Triplets trials, int count) {
        Reproducibility.requireEnough(count, new Choices(trials).rows());
        this.trainer = trainer;
        this.trials = trials;
        this.count = count;
    }

    /** Fits from one of the seeds, counted from 0. The first call also chooses the penalties for all. */
    public EmbeddingFit train(int index) {
        Objects.checkIndex(index, count);
        return tuned().with(copy -> copy.moveToSeed(index, count)).train(trials);
    }

    /**
     * Compares the fits, which are in the order of their seeds.
     *
     * @throws InvalidInputException unless there is one for each seed
     */
    public SeedSelection select(List<EmbeddingFit> fits) {
        if (fits.size() != count) {
            throw new InvalidInputException("there are " + count + " seeds but " + fits.size() + " fits");
        }
        int[] shown = new Choices(trials.alignTo(fits.get(0).embedding().objects())).shown;
        List<Embedding> judged =
                fits.stream().map(fit -> fit.embedding().selectObjects(shown)).toList();
        return new SeedSelection(fits, Reproducibility.of(judged, trainer.options.seed.derive("halves")));
    }

    private synchronized EmbeddingTrainer<?> tuned() {
        if (tuned == null) {
            tuned = trainer.tunedTo(trials);
        }
        return tuned;
    }
}
