package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Contestant.VECTOR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.metrics.triplet.TripletRdm;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.metrics.triplet.TripletScore;
import org.cog4j.models.embedding.EmbeddingTrainer;
import org.cog4j.models.embedding.ViceTrainer;

/** Odd-one-out work among 1,854 objects, on choices drawn from a sparse embedding. The arguments are a job and a folder. */
public final class TripletJobs {
    private static final int OBJECTS = 1854;

    private TripletJobs() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[1]);
        Embedding planted = Embedding.read(folder.resolve("planted.npy"));
        Triplets trials = Triplets.read(folder.resolve("training.npy"));
        switch (args[0]) {
            case "epochs" ->
                Stopwatch.print(
                        epoch(EmbeddingTrainer.vice().withPublishedSchedule(), trials),
                        epoch(EmbeddingTrainer.spose().withPublishedSchedule(), trials));
            case "schedule" -> Stopwatch.print(shortSchedule(trials, folder), shortSchedule(trials, folder));
            case "similarity" -> Stopwatch.print(Stopwatch.median(1, () -> TripletRdm.of(planted)));
            default ->
                Stopwatch.print(
                        Stopwatch.once(() -> EmbeddingTrainer.vice().train(sample(planted.weights(), 20_000_000, 3))));
        }
    }

    /** Times the last of some epochs. */
    private static double epoch(EmbeddingTrainer<?> trainer, Triplets trials) {
        int epochs = 6;
        int steps = (trials.size() + 127) / 128;
        long[] ends = new long[epochs * steps + 1];
        trainer.withDimensions(100)
                .withBatchSize(128)
                .withEpochs(epochs)
                .withProgress((task, done, total) -> ends[(int) done] = System.nanoTime())
                .train(trials);
        return (ends[epochs * steps] - ends[(epochs - 1) * steps]) / 1e6;
    }

    /** Leaves the validation loss for the peer, which fails if its own is better. */
    private static double shortSchedule(Triplets trials, Path folder) throws IOException {
        ViceTrainer trainer =
                EmbeddingTrainer.vice().withDimensions(40).withBatchSize(4096).withEpochs(100);
        Embedding[] fitted = new Embedding[1];
        double time = Stopwatch.once(() -> fitted[0] = trainer.train(trials).embedding());
        double nll = TripletScore.of(fitted[0], Triplets.read(folder.resolve("validation.npy")))
                .nll();
        Files.writeString(folder.resolve("nll.txt"), Double.toString(nll));
        return time;
    }

    static Race race(String job, Path inputs) {
        Path folder = prepare(inputs.resolve("triplets"));
        Contestant ours = Contestant.java("cog4j", List.of(VECTOR, "-Xmx1g"), TripletJobs.class, job, folder);
        Contestant peer = Contestant.python("PyTorch", "triplets", job, folder);
        return switch (job) {
            case "epochs" ->
                new Race(
                        "An epoch of 186,000 trials, at batch 128 and 100 dimensions",
                        List.of("VICE", "SPoSE"),
                        List.of(
                                ours,
                                peer,
                                Contestant.python("PyTorch, fused Adam", "triplets", job, folder, "fused")));
            case "schedule" ->
                new Race(
                        "VICE's short schedule, to the same validation likelihood",
                        List.of("186,000 trials, a process's first fit", "Its second"),
                        List.of(ours, peer));
            case "similarity" ->
                new Race(
                        "An embedding's similarity matrix",
                        List.of("1,854 objects"),
                        List.of(
                                ours,
                                peer,
                                Contestant.python("PyTorch, by our method", "triplets", job, folder, "tuned")));
            default -> new Race("Sampling and fitting in a 1 GB heap", List.of("20 million trials"), List.of(ours));
        };
    }

    private static Path prepare(Path folder) {
        UniformRandomProvider random = Seed.of(0).generator();
        double[][] rows = IntStream.range(0, OBJECTS)
                .mapToObj(i -> IntStream.range(0, 49)
                        .mapToDouble(d -> random.nextDouble() < 2.0 / (d + 4) ? 2 * random.nextDouble() : 0)
                        .toArray())
                .toArray(double[][]::new);
        Patterns planted = Patterns.of(Labels.positional(OBJECTS), rows);
        planted.write(folder.resolve("planted.npy"));
        sample(planted, 186_000, 1).write(folder.resolve("training.npy"));
        sample(planted, 50_000, 2).write(folder.resolve("validation.npy"));
        return folder;
    }

    private static Triplets sample(Patterns planted, int count, int seed) {
        return TripletSampler.SOFTMAX.sample(planted, count, Seed.of(seed));
    }
}
