package org.cog4j.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.random.Seed;
import org.cog4j.models.readout.ReadoutTrainer;
import org.cog4j.models.readout.Targets;

/** Readouts beside scikit-learn's. The arguments are a folder of inputs and then jobs, such as {@code ridge:4000x1000}. */
public final class ReadoutJobs {
    private static final int CAUSES = 64;
    private static final List<String> JOBS = List.of(
            "logistic:25000x512",
            "logistic:4000x1000",
            "logistic-fixed:4000x1000",
            "ridge:25000x512",
            "ridge:50x100000",
            "lad-fixed:4000x1000",
            "multilayer:4000x1000");

    private ReadoutJobs() {}

    static Race race(Inputs inputs) {
        JOBS.forEach(job -> generate(inputs.folder(), job.substring(job.indexOf(':') + 1)));
        List<Object> arguments = new ArrayList<>(List.of(inputs.folder()));
        arguments.addAll(JOBS);
        return new Race(
                "Fitting a readout",
                JOBS,
                List.of(
                        Contestant.java("cog4j", List.of(Contestant.VECTOR), ReadoutJobs.class, arguments.toArray()),
                        Contestant.python(
                                "scikit-learn",
                                Stream.concat(Stream.of("readouts"), arguments.stream())
                                        .toArray())));
    }

    public static void main(String[] args) {
        Stopwatch.print(Stream.of(args)
                .skip(1)
                .map(job -> job.split(":", -1))
                .mapToDouble(job -> time(Path.of(args[0]), job[0], job[1]))
                .toArray());
    }

    private static double time(Path folder, String method, String shape) {
        generate(folder, shape);
        Patterns x = Patterns.read(folder.resolve("features-" + shape + ".npy"));
        double[][] y = Matrices.transpose(Matrices.toArray(Patterns.read(folder.resolve("targets-" + shape + ".npy"))));
        Targets classes = Targets.probabilities(x.labels(), y[0]);
        Targets numbers = Targets.values(x.labels(), y[1]);
        return Stopwatch.median(
                0.5,
                switch (method) {
                    case "logistic" -> () -> ReadoutTrainer.logistic().train(x, classes);
                    case "logistic-fixed" ->
                        () -> ReadoutTrainer.logistic().withPenalty(1e-3).train(x, classes);
                    case "ridge" -> () -> ReadoutTrainer.ridge().train(x, numbers);
                    case "lad-fixed" ->
                        () -> ReadoutTrainer.leastAbsoluteDeviations()
                                .withPenalty(0.1)
                                .train(x, numbers);
                    default -> () -> ReadoutTrainer.multilayer().train(x, classes);
                });
    }

    /** Rectified mixtures of a few causes, as correlated as a network's features, with a class and a number to decode. */
    private static void generate(Path folder, String shape) {
        Path targetFile = folder.resolve("targets-" + shape + ".npy");
        if (Files.exists(targetFile)) {
            return;
        }
        int[] size = Stream.of(shape.split("x", -1)).mapToInt(Integer::parseInt).toArray();
        var normal = ZigguratSampler.NormalizedGaussian.of(Seed.of(1).generator());
        double[][] causes = new double[size[0]][];
        double[][] mixing = new double[CAUSES][];
        Arrays.setAll(causes, i -> normal.samples(CAUSES).toArray());
        Arrays.setAll(
                mixing,
                k -> normal.samples(size[1]).map(weight -> weight / (k + 1)).toArray());
        Labels labels = Labels.positional(size[0]);
        Patterns.Builder features = Patterns.builder(labels);
        for (double[] mixed : Matrices.multiply(causes, mixing)) {
            float[] row = new float[mixed.length];
            IntStream.range(0, row.length)
                    .forEach(j -> row[j] = (float) (Math.max(0, mixed[j]) + 0.03 * normal.sample()));
            features.add(row);
        }
        features.build().write(folder.resolve("features-" + shape + ".npy"));
        double[][] targets = Stream.of(causes)
                .map(z -> new double[] {
                    Math.abs(z[0] - z[2]) + z[30] / 2 + normal.sample() / 3 > 1 ? 1 : 0, z[10] + normal.sample() / 5
                })
                .toArray(double[][]::new);
        Patterns.of(labels, targets).write(targetFile);
    }
}
