package org.cog4j.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.behaviour.Agreement;

/** Reads each table of trials that it is given, and compares one model with its participants. */
public final class BehaviourJobs {
    private BehaviourJobs() {}

    public static void main(String[] files) {
        Stopwatch.print(
                Stream.of(files).map(Path::of).mapToDouble(BehaviourJobs::time).toArray());
    }

    private static double time(Path file) {
        Path model = modelOf(file);
        return Stopwatch.median(
                1, () -> Agreement.of(Trials.read(file), Predictions.read(model).get(0)));
    }

    static Race race(Path folder) {
        Object[] files = {
            trials(folder, 100, 100, 100), trials(folder, 1_000, 1_000, 1_000), trials(folder, 2_000, 2_000, 100)
        };
        return new Race(
                "From a table of trials to all the statistics of `agree`",
                List.of("100 people × 100 stimuli", "1,000 × 1,000", "2,000 people × 100 of 2,000 stimuli"),
                List.of(
                        Contestant.java("cog4j", List.of(), BehaviourJobs.class, files),
                        Contestant.python(
                                "pandas, NumPy",
                                Stream.concat(Stream.of("behaviour"), Stream.of(files))
                                        .toArray())));
    }

    static Path modelOf(Path trials) {
        return trials.resolveSibling("model-" + trials.getFileName());
    }

    static Path trials(Path folder, int people, int stimuli, int seen) {
        Path file = folder.resolve("trials-" + people + "x" + stimuli + "x" + seen + ".csv");
        if (Files.exists(file)) {
            return file;
        }
        UniformRandomProvider random = Seed.of(1).generator();
        double[] shares = random.doubles(stimuli).toArray();
        List<List<?>> rows = new ArrayList<>();
        for (int person = 0; person < people; person++) {
            for (int s : new PermutationSampler(random, stimuli, seen).sample()) {
                rows.add(List.of(
                        "p" + person,
                        "images/" + s + ".png",
                        shares[s] > 0.5 ? 1 : 0,
                        random.nextDouble() < shares[s] ? 1 : 0));
            }
        }
        CsvTable.write(
                modelOf(file),
                List.of("label", "probability"),
                IntStream.range(0, stimuli)
                        .mapToObj(s -> List.of("images/" + s + ".png", (shares[s] + random.nextDouble()) / 2))
                        .toList());
        CsvTable.write(file, List.of("participant", "stimulus", "truth", "response"), rows);
        return file;
    }
}
