package org.cog4j.cli;

import java.nio.file.Path;
import org.cog4j.core.data.PatternWriter;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Progress;
import org.cog4j.models.embedding.EmbeddingFit;
import org.cog4j.models.embedding.EmbeddingTrainer;
import org.cog4j.report.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "fit",
        description = "Learn sparse dimensions that explain the choices.",
        footer = "  cog4j triplets fit --trials train.txt --model vice --out embedding.csv")
final class TripletFitCommand extends Subcommand {
    enum Model {
        SPOSE,
        VICE
    }

    @Mixin
    TripletFileOptions trialFiles;

    @Option(
            names = "--model",
            required = true,
            paramLabel = "M",
            converter = Models.class,
            description = "spose or vice.")
    Model model;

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

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The embedding, as objects × kept dimensions.")
    Path out;

    @Override
    Output run(Progress progress) {
        InputFiles.refuseToOverwrite(trialFiles.files.stream(), out);
        EmbeddingTrainer<?> trainer = model == Model.SPOSE ? EmbeddingTrainer.spose() : EmbeddingTrainer.vice();
        trainer = dimensions == null ? trainer : trainer.withDimensions(dimensions);
        trainer = batch == null ? trainer : trainer.withBatchSize(batch);
        trainer = epochs == null ? trainer : trainer.withEpochs(epochs);
        trainer = checkpoints == null ? trainer : trainer.withCheckpoints(checkpoints);
        EmbeddingTrainer<?> chosen = trainer.withSeed(Seed.of(seed)).withProgress(progress);
        Triplets trials = Triplets.read(trialFiles.files, trialFiles.readOptions());

        // Fitted within the writing, which refuses an unusable path before the long work.
        EmbeddingFit[] result = new EmbeddingFit[1];
        PatternWriter.write(out, trials.objects(), file -> {
            result[0] = chosen.fit(trials);
            file.add(result[0].embedding().weights());
        });
        EmbeddingFit fit = result[0];
        Embedding embedding = fit.embedding();
        Output output = new Output()
                .field("dimensions", embedding.dimensions())
                .field("epochs", fit.epochs())
                .field("unseen", fit.unseen())
                .line("Saved " + Numbers.count(embedding.objects().size(), "object") + " × "
                        + Numbers.count(embedding.dimensions(), "dimension") + " to " + out + ", after "
                        + Numbers.count(fit.epochs(), "epoch"));
        return fit.unseen().isEmpty()
                ? output
                : output.line("Objects that are in no trial: " + fit.unseen().size());
    }

    static final class Models extends Choices<Model> {
        Models() {
            super(Model.class);
        }
    }
}
