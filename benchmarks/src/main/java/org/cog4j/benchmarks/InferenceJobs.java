package org.cog4j.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.pattern.Cka;
import org.cog4j.metrics.pattern.Predictivity;
import org.cog4j.metrics.pattern.Procrustes;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.metrics.rsa.RdmScorer;

/**
 * The races of comparators and of the bootstrap, and cog4j's side of them. The arguments are the race, a folder for the
 * inputs, and jobs such as {@code rho-a,92}. {@code inference_peer.py} has the other side.
 */
public final class InferenceJobs {
    private static final int SMALL = 92;
    private static final int LARGE = 1_854;
    private static final int SAMPLES = 200;

    private InferenceJobs() {}

    static Race comparators(Inputs inputs) {
        List<String> names = Stream.concat(
                        Stream.of(RdmComparator.values()).map(RdmComparator::id),
                        Stream.of("cka", "procrustes", "ridge"))
                .toList();
        // Small jobs go first, since the large ones grow the heap, whose new pages are slow when first touched.
        List<String> jobs = Stream.of(SMALL, LARGE)
                .flatMap(size -> names.stream().map(name -> name + "," + size))
                .toList();
        return race("Comparators, by the number of conditions", "comparators", inputs, jobs, "NumPy");
    }

    static Race bootstrap(Inputs inputs) {
        List<String> jobs = Jobs.COMPARATORS.stream()
                .map(comparator -> comparator.id() + "," + SMALL)
                .toList();
        return race(
                "One bootstrap sample of 16 subjects and 92 conditions, with 8 models and the ceiling",
                "bootstrap",
                inputs,
                jobs,
                "rsatoolbox",
                "NumPy");
    }

    private static Race race(String title, String name, Inputs inputs, List<String> jobs, String... peers) {
        List<Object> arguments = new ArrayList<>(List.of(name, inputs.folder()));
        arguments.addAll(jobs);
        List<Contestant> contestants = new ArrayList<>(List.of(
                Contestant.java("cog4j", List.of(Contestant.VECTOR), InferenceJobs.class, arguments.toArray())));
        for (String peer : peers) {
            Path script = Contestant.ROOT.resolve("benchmarks/src/main/python/inference_peer.py");
            contestants.add(new Contestant(
                    peer,
                    Stream.concat(Stream.of(System.getProperty("cog4j.python"), script, peer), arguments.stream())
                            .map(String::valueOf)
                            .toList()));
        }
        return new Race(title, jobs.stream().map(job -> job.replace(",", ", ")).toList(), contestants);
    }

    public static void main(String[] args) {
        Path folder = Path.of(args[1]);
        Stopwatch.print(Stream.of(args)
                .skip(2)
                .map(job -> job.split(",", -1))
                .mapToDouble(job -> time(args[0], job[0], Integer.parseInt(job[1]), folder))
                .toArray());
    }

    private static double time(String race, String name, int conditions, Path folder) {
        Rdms all = Rdms.read(rdms(folder, conditions));
        // The decomposition at the large size takes most of a second, so one comparison is timed.
        boolean slow = conditions > SMALL && name.equals("bures");
        int count = slow ? 1 : conditions > SMALL ? 2 : 8;
        Rdms models = Rdms.of(all.asList().subList(0, count));
        Rdms data = Rdms.of(all.asList().subList(count, slow ? 2 : all.size()));
        Runnable job;
        if (name.equals("cka") || name.equals("procrustes")) {
            Patterns x = patterns(conditions, 4_096, 1);
            Patterns y = patterns(conditions, 512, 2);
            job = name.equals("cka") ? () -> Cka.linear(x, y) : () -> Procrustes.distance(x, y);
        } else if (name.equals("ridge")) {
            Patterns features = patterns(conditions, 512, 1);
            Patterns responses = patterns(conditions, 100, 2);
            job = () -> Predictivity.ridge().score(features, responses);
        } else {
            RdmComparator comparator =
                    RdmComparator.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
            if (race.equals("bootstrap")) {
                Evaluator evaluator = Evaluator.of(comparator).withBootstrap(SAMPLES, Seed.of(1));
                return Stopwatch.median(1, () -> evaluator.evaluate(models, data)) / SAMPLES;
            }
            job = () -> RdmScorer.of(comparator, models).scores(data);
        }
        return Stopwatch.median(conditions > SMALL ? 0.6 : 1, job);
    }

    /** Returns a file of squared Euclidean RDMs of full rank: 24 small ones, or 4 large ones. */
    private static Path rdms(Path folder, int conditions) {
        Path file = folder.resolve("rdms-" + conditions + ".npy");
        if (!Files.exists(file)) {
            double[][] rows = IntStream.range(0, conditions > SMALL ? 4 : 24)
                    .mapToObj(i -> RdmEstimator.euclidean()
                            .estimate(patterns(conditions, 2 * conditions, i))
                            .upperTriangle())
                    .toArray(double[][]::new);
            Patterns.of(Labels.positional(rows.length), rows).write(file);
        }
        return file;
    }

    private static Patterns patterns(int rows, int columns, long seed) {
        var random = Seed.of(seed).generator();
        return Patterns.of(
                Labels.positional(rows),
                Stream.generate(() -> random.doubles(columns).toArray())
                        .limit(rows)
                        .toArray(double[][]::new));
    }
}
