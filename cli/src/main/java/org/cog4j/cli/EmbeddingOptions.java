package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.models.embedding.EmbeddingTrainer;
import org.cog4j.models.embedding.GuidedTrainer;
import org.cog4j.models.embedding.SposeTrainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose an embedding's model and schedule. */
final class EmbeddingOptions {
    enum Model {
        SPOSE,
        VICE,
        GUIDED
    }

    @Option(
            names = "--model",
            required = true,
            paramLabel = "M",
            converter = Models.class,
            description = "spose, vice or guided.")
    Model model;

    @Option(
            names = "--features",
            paramLabel = "FILE",
            description = "For guided: a row of features for each object, judged or not.")
    @Nullable
    Path features;

    @Option(
            names = "--penalties",
            split = ",",
            paramLabel = "A,G",
            hideParamSyntax = true,
            description = "For guided: on the weights and the residual. Default: chosen on held-out trials.")
    @Nullable
    List<Double> penalties;

    @Option(names = "--sparsity", paramLabel = "L", description = "For spose: lambda. Default: to suit the trials.")
    @Nullable
    Double sparsity;

    @Option(names = "--published", description = "For spose and vice: the paper's long schedule and stopping rule.")
    boolean published;

    @Option(
            names = "--dimensions",
            paramLabel = "D",
            description = "The dimensions before pruning. Default: to suit the trials.")
    @Nullable
    Integer dimensions;

    @Option(names = "--batch", paramLabel = "B", description = "The trials in a step. Default: to suit their number.")
    @Nullable
    Integer batch;

    @Option(names = "--epochs", paramLabel = "N", description = "Run exactly N epochs. Default: to suit the trials.")
    @Nullable
    Integer epochs;

    @Option(
            names = "--checkpoints",
            paramLabel = "DIR",
            description = "Save the run here each minute, and resume from it.")
    @Nullable
    Path checkpoints;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the weights and the trials' order. Default: 0.")
    long seed;

    /** Takes what the file of {@code --features} held. */
    EmbeddingTrainer<?> trainer(@Nullable Embedding guide) {
        refuseUnless(features != null, "--features", Model.GUIDED);
        refuseUnless(penalties != null, "--penalties", Model.GUIDED);
        refuseUnless(sparsity != null, "--sparsity", Model.SPOSE);
        refuseUnless(published, "--published", Model.SPOSE, Model.VICE);
        EmbeddingTrainer<?> trainer = switch (model) {
            case SPOSE -> spose();
            case VICE -> published ? EmbeddingTrainer.vice().withPublishedSchedule() : EmbeddingTrainer.vice();
            case GUIDED -> guided(guide);
        };
        trainer = dimensions == null ? trainer : trainer.withDimensions(dimensions);
        trainer = batch == null ? trainer : trainer.withBatchSize(batch);
        trainer = epochs == null ? trainer : trainer.withEpochs(epochs);
        trainer = checkpoints == null ? trainer : trainer.withCheckpoints(checkpoints);
        return trainer.withSeed(Seed.of(seed));
    }

    void refuseUnless(boolean given, String option, Model... suited) {
        if (given && !List.of(suited).contains(model)) {
            throw new InvalidInputException(
                    option + " does not apply to --model " + model.name().toLowerCase(Locale.ROOT));
        }
    }

    private SposeTrainer spose() {
        SposeTrainer trainer = published ? EmbeddingTrainer.spose().withPublishedSchedule() : EmbeddingTrainer.spose();
        return sparsity == null ? trainer : trainer.withSparsity(sparsity);
    }

    private GuidedTrainer guided(@Nullable Embedding guide) {
        if (guide == null) {
            throw new InvalidInputException("--model guided needs --features");
        }
        if (penalties != null && penalties.size() != 2) {
            throw new InvalidInputException("--penalties needs two numbers, such as 8,32, not " + penalties.size());
        }
        GuidedTrainer trainer = EmbeddingTrainer.guided(guide.weights());
        return penalties == null ? trainer : trainer.withPenalties(penalties.get(0), penalties.get(1));
    }

    static final class Models extends Choices<Model> {
        Models() {
            super(Model.class);
        }
    }
}
