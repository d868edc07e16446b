package org.cog4j.cli;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.report.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sample",
        description = "Let a model choose the odd one out of random triples.",
        footer = "  cog4j triplets sample --features features.npy --count 1000000 --out trials.npy")
final class TripletSampleCommand extends Subcommand {
    @Option(
            names = "--features",
            required = true,
            paramLabel = "FILE",
            description = "A row of features for each object.")
    Path file;

    @Mixin
    LabelOption label;

    @Option(names = "--count", required = true, paramLabel = "N", description = "The number of trials.")
    int count;

    @Option(
            names = "--softmax",
            description = "Draw each choice from the softmax, instead of keeping the most similar pair.")
    boolean softmax;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the trials. Default: 0.")
    long seed;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The trials, as .txt, .npy, .csv or .tsv.")
    Path out;

    @Override
    Output run(Progress progress) {
        InputFiles.refuseToOverwrite(Stream.of(file), out);
        Patterns read = Patterns.read(file, label.readOptions());
        Patterns features = InputFiles.blaming(file, read::requireFinite);
        (softmax ? TripletSampler.SOFTMAX : TripletSampler.MOST_SIMILAR)
                .sample(features, count, Seed.of(seed))
                .write(out);
        return new Output().field("count", count).line("Saved " + Numbers.count(count, "trial") + " to " + out);
    }
}
