package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.PatternWriter;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Progress;
import org.cog4j.models.embedding.EmbeddingFit;
import org.cog4j.models.embedding.EmbeddingTrainer;
import org.cog4j.models.embedding.Reproducibility;
import org.cog4j.models.embedding.SeedSelection;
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
    @Mixin
    TripletFileOptions trialFiles;

    @Mixin
    EmbeddingOptions options;

    @Mixin
    LabelOption label;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "Fit N times, and keep the fit whose dimensions recur best. Default: 1.")
    int seeds = 1;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The embedding, as objects × kept dimensions.")
    Path out;

    @Option(
            names = "--uncertainty",
            paramLabel = "FILE",
            description = "For vice: also save each weight's standard deviation.")
    @Nullable
    Path uncertainty;

    @Override
    Output run(Progress progress) {
        checkOutputs();
        Embedding guide = options.features == null ? null : trialFiles.readEmbedding(options.features, label);
        EmbeddingTrainer<?> trainer = options.trainer(guide).withProgress(progress);
        Triplets trials = trialFiles.read(guide);
        Labels objects = guide == null ? trials.objects() : guide.objects();
        Output output = new Output();
        // Fitted within the writing, which refuses an unusable path before the long work.
        PatternWriter.write(out, objects, weights -> {
            if (uncertainty == null) {
                weights.add(fit(trainer, trials, output).weights());
                return;
            }
            PatternWriter.write(uncertainty, objects, deviations -> {
                Embedding embedding = fit(trainer, trials, output);
                weights.add(embedding.weights());
                deviations.add(embedding.uncertainty().orElseThrow());
            });
        });
        return output;
    }

    private void checkOutputs() {
        options.refuseUnless(uncertainty != null, "--uncertainty", EmbeddingOptions.Model.VICE);
        List<Path> inputs = Stream.concat(trialFiles.files.stream(), Stream.of(trialFiles.objects, options.features))
                .filter(Objects::nonNull)
                .toList();
        InputFiles.refuseToOverwrite(inputs.stream(), out);
        if (uncertainty != null) {
            InputFiles.refuseToOverwrite(inputs.stream(), uncertainty);
            if (uncertainty
                    .toAbsolutePath()
                    .normalize()
                    .equals(out.toAbsolutePath().normalize())) {
                throw InvalidInputException.in(out, "cannot be both --out and --uncertainty");
            }
        }
    }

    private Embedding fit(EmbeddingTrainer<?> trainer, Triplets trials, Output output) {
        if (seeds == 1) {
            return describe(trainer.train(trials), output);
        }
        SeedSelection selection = trainer.trainSeeds(trials, seeds);
        Embedding embedding = describe(selection.best(), output);
        Reproducibility scores = selection.reproducibility();
        output.field("reproducibility", scores.scores().get(scores.best()))
                .line("Kept fit " + (scores.best() + 1) + " of " + seeds + ", whose dimensions recur with a mean r of "
                        + Numbers.fixed(scores.mean(scores.best()), 2));
        return embedding;
    }

    private Embedding describe(EmbeddingFit fit, Output output) {
        Embedding embedding = fit.embedding();
        output.field("dimensions", embedding.dimensions())
                .field("epochs", fit.epochs())
                .field("converged", fit.converged())
                .field("unseen", fit.unseen())
                .field("settings", fit.settings())
                .line("Saved " + Numbers.count(embedding.objects().size(), "object") + " × "
                        + Numbers.count(embedding.dimensions(), "dimension") + " to " + out + ", after "
                        + Numbers.count(fit.epochs(), "epoch"));
        if (!fit.converged()) {
            output.line("The fit had not settled; more --epochs may change its dimensions");
        }
        if (!fit.unseen().isEmpty()) {
            output.line("Objects that are in no trial: " + fit.unseen().size());
        }
        return embedding;
    }
}
