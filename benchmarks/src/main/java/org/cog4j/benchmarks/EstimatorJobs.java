package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Contestant.VECTOR;
import static org.cog4j.benchmarks.Contestant.java;
import static org.cog4j.benchmarks.Contestant.python;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.volume.Volume;
import org.cog4j.metrics.rsa.PairWeighting;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.metrics.rsa.noise.NoiseEstimator;
import org.cog4j.metrics.rsa.searchlight.Mask;
import org.cog4j.metrics.rsa.searchlight.Searchlight;

/** The races of the estimators and the searchlight, and cog4j's side of them. Each file holds four runs in turn. */
public final class EstimatorJobs {
    private static final int RUNS = 4;
    private static final int SIDE = 30;
    private static final List<String> NAMES = List.of(
            "euclidean",
            "correlation",
            "mahalanobis with noise",
            "crossnobis",
            "crossnobis with noise",
            "poisson",
            "poisson-cv",
            "unbalanced crossnobis",
            "the bare product X·Xᵀ",
            "the bare product X·Yᵀ");

    private EstimatorJobs() {}

    static Race estimators(Inputs inputs) {
        Object[] arguments = {
            "estimators", inputs.patterns(92 * RUNS, 2_000, "npy"), inputs.patterns(1_854 * RUNS, 1_000, "npy")
        };
        return new Race(
                "RDMs from four runs (conditions × channels)",
                Stream.of("92 × 2,000", "1,854 × 1,000")
                        .flatMap(size -> NAMES.stream().map(name -> name + ", " + size))
                        .toList(),
                List.of(java("cog4j", List.of(VECTOR), EstimatorJobs.class, arguments), python("NumPy", arguments)));
    }

    static Race searchlight(Inputs inputs) {
        Object[] arguments = {
            "searchlight", inputs.patterns(40 * RUNS, SIDE * SIDE * SIDE, "npy"), inputs.patterns(3, 40 * 39 / 2, "npy")
        };
        return new Race(
                "A searchlight of 27,000 centres: 40 conditions, four runs, three models",
                List.of("correlation, rho-a", "crossnobis with local noise, corr"),
                List.of(
                        java("cog4j", List.of(VECTOR), EstimatorJobs.class, arguments),
                        python("rsatoolbox", arguments)));
    }

    public static void main(String[] args) {
        List<Path> files = Stream.of(args).skip(1).map(Path::of).toList();
        Stopwatch.print(args[0].equals("searchlight") ? searchlights(files.get(0), files.get(1)) : rdms(files));
    }

    private static double[] rdms(List<Path> files) {
        // The estimators share code, which the JIT compiles anew as each comes in.
        rdms(files.get(0), 0.15);
        return files.stream().flatMapToDouble(file -> rdms(file, 0.7)).toArray();
    }

    private static DoubleStream rdms(Path file, double seconds) {
        Patterns trials = trials(file, x -> x);
        Patterns counts = trials(file, x -> Math.floor(20 * x));
        int conditions = trials.rows() / RUNS;
        Patterns fewer = trials.selectRows(IntStream.range(0, trials.rows())
                .filter(i -> i >= conditions || i % 3 > 0)
                .toArray());
        Rows first = trials.select(IntStream.range(0, conditions).toArray());
        Rows second = trials.select(IntStream.range(conditions, 2 * conditions).toArray());
        return DoubleStream.of(
                time(RdmEstimator.euclidean(), trials, seconds),
                time(RdmEstimator.correlation(), trials, seconds),
                time(RdmEstimator.mahalanobis().withNoise(NoiseEstimator.SHRINKAGE_DIAG), trials, seconds),
                time(RdmEstimator.crossnobis(), trials, seconds),
                time(RdmEstimator.crossnobis().withNoise(NoiseEstimator.SHRINKAGE_DIAG), trials, seconds),
                time(RdmEstimator.poisson(), counts, seconds),
                time(RdmEstimator.poissonCv(), counts, seconds),
                time(RdmEstimator.crossnobis().withUnbalanced(PairWeighting.NUMBER), fewer, seconds),
                Stopwatch.median(seconds, () -> Matrices.gram(first)),
                Stopwatch.median(seconds, () -> Matrices.multiplyByTranspose(first, second)));
    }

    private static double time(RdmEstimator estimator, Patterns trials, double seconds) {
        return Stopwatch.median(seconds, () -> overRuns(estimator).estimate(trials));
    }

    private static double[] searchlights(Path file, Path modelFile) {
        Patterns trials = trials(file, x -> x);
        List<Rdm> models = Rdms.read(modelFile).asList();
        Mask mask = Mask.of(Volume.of(
                List.of(SIDE, SIDE, SIDE),
                DoubleStream.generate(() -> 1).limit(trials.columns()).toArray()));
        Searchlight plain = Searchlight.of(overRuns(RdmEstimator.correlation()));
        Searchlight crossnobis =
                Searchlight.of(overRuns(RdmEstimator.crossnobis().withNoise(NoiseEstimator.SHRINKAGE_DIAG)));
        return new double[] {
            Stopwatch.median(1, () -> plain.evaluate(trials, mask, models, RdmComparator.RHO_A)),
            Stopwatch.median(1, () -> crossnobis.evaluate(trials, mask, models, RdmComparator.CORR))
        };
    }

    private static RdmEstimator overRuns(RdmEstimator estimator) {
        return estimator.withCondition("image").withFold("run");
    }

    /** Adds each row's first value to all of it, since shrinkage would leave nothing of independent channels. */
    private static Patterns trials(Path file, DoubleUnaryOperator change) {
        Patterns read = Patterns.read(file);
        double[][] values = new double[read.rows()][];
        Arrays.setAll(
                values,
                i -> DoubleStream.of(read.row(i))
                        .map(x -> x + read.get(i, 0))
                        .map(change)
                        .toArray());
        Patterns patterns = Patterns.of(Labels.positional(values.length), values);
        int conditions = patterns.rows() / RUNS;
        List<Integer> rows = IntStream.range(0, patterns.rows()).boxed().toList();
        return patterns.withDescriptor(
                        "image",
                        rows.stream().map(i -> "image " + i % conditions).toList())
                .withDescriptor(
                        "run", rows.stream().map(i -> "run " + i / conditions).toList());
    }
}
