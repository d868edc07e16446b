package org.cog4j.examples.study.dimensions;

import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.models.embedding.EmbeddingFit;
import org.cog4j.models.embedding.EmbeddingTrainer;

/**
 * Fits the study's embeddings so that they resume, and saves them.
 *
 * @param mark stands for the data and the network in the names of checkpoints
 */
record Fits(StudyRun run, Effort effort, String mark) {
    /** The toys and the photographs are fewer, and their fits are short at every scale. */
    private static final int MANY_OBJECTS = 500;

    /** A network's choices have no noise, so VICE would spend any further dimensions on single objects. */
    static final int DIMENSIONS_OF_FEW = 12;

    private static final int CHOICES_FOR_EACH_OF_FEW = 300;

    static int choices(int wanted, Labels objects) {
        return objects.size() < MANY_OBJECTS ? CHOICES_FOR_EACH_OF_FEW * objects.size() : wanted;
    }

    /** Lets some features play the odd-one-out game, and fits VICE to their choices. */
    Embedding play(String name, TripletSampler sampler, Patterns features, int wanted) {
        Triplets choices = sampler.sample(
                features, choices(wanted, features.labels()), run.seed().derive("choices of " + name));
        EmbeddingTrainer<?> vice = EmbeddingTrainer.vice();
        return fit(name, features.rows() < MANY_OBJECTS ? vice.withDimensions(DIMENSIONS_OF_FEW) : vice, choices);
    }

    Embedding fit(String name, EmbeddingTrainer<?> trainer, Triplets trials) {
        boolean cutShort = effort.epochs() > 0 && trials.objects().size() >= MANY_OBJECTS;
        EmbeddingFit fit = (cutShort ? trainer.withEpochs(effort.epochs()) : trainer)
                .withSeed(run.seed().derive(name))
                .withProgress((task, done, total) -> run.progress().update(task + " (" + name + ")", done, total))
                .withCheckpoints(run.checkpoint(name + "-" + mark))
                .train(trials);
        run.save("models/" + name + ".csv", fit.embedding()::write);
        fit.embedding().uncertainty().ifPresent(sd -> run.save("models/" + name + "-sd.csv", sd::write));
        fit.featureMap().ifPresent(map -> run.save("models/" + name + ".safetensors", map::write));
        return fit.embedding();
    }
}
