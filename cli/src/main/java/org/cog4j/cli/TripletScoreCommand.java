package org.cog4j.cli;

import java.nio.file.Path;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.triplet.TripletScore;
import org.cog4j.report.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "score",
        description = "Score how well an embedding, or any features, predict the choices.",
        footer = "  cog4j triplets score --embedding embedding.csv --trials test.txt")
final class TripletScoreCommand extends Subcommand {
    @Option(
            names = "--embedding",
            required = true,
            paramLabel = "FILE",
            description = "A row of weights for each object.")
    Path file;

    @Mixin
    LabelOption label;

    @Mixin
    TripletFileOptions trialFiles;

    @Override
    Output run(Progress progress) {
        Embedding embedding = trialFiles.readEmbedding(file, label);
        Triplets trials = trialFiles.read(embedding);
        TripletScore score = InputFiles.blaming(file, () -> TripletScore.of(embedding, trials));
        return new Output()
                .field("accuracy", score.accuracy())
                .field("nll", score.nll())
                .field("count", trials.size())
                .line("Accuracy: " + Numbers.percent(score.accuracy()) + " of " + Numbers.count(trials.size(), "trial"))
                .line("Negative log-likelihood of a trial: " + Numbers.fixed(score.nll(), 4));
    }
}
