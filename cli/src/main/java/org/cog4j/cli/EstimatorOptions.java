package org.cog4j.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.cog4j.core.data.DesignTable;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.ReadOptions;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.metrics.rsa.PairWeighting;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.metrics.rsa.noise.NoiseCovariance;
import org.cog4j.metrics.rsa.noise.NoiseEstimator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that turns patterns into RDMs. */
final class EstimatorOptions {
    static final String ESTIMATORS = "euclidean (squared, divided by the number of channels), correlation (1 - r),"
            + " mahalanobis, crossnobis, poisson or poisson-cv.";

    enum Estimator {
        EUCLIDEAN,
        CORRELATION,
        MAHALANOBIS,
        CROSSNOBIS,
        POISSON,
        POISSON_CV
    }

    /** Reads patterns or residuals. */
    interface Reader extends BiFunction<Path, ReadOptions, Patterns> {}

    @Option(names = "--condition", paramLabel = "COLUMN", description = "Rows with the same value here are repeats.")
    @Nullable
    String condition;

    @Option(
            names = "--fold",
            paramLabel = "COLUMN",
            description = "Each row's run. crossnobis and poisson-cv cross-validate over runs, by default over"
                    + " repeats; the others average over them.")
    @Nullable
    String fold;

    @Option(
            names = "--design",
            paramLabel = "FILE",
            description = "A table with these columns and a row per pattern, if the patterns' file has none.")
    @Nullable
    Path design;

    @Option(
            names = "--noise",
            paramLabel = "METHOD",
            converter = NoiseMethods.class,
            description = "For mahalanobis and crossnobis: normalise by the noise covariance, estimated as full, diag,"
                    + " shrinkage-eye or shrinkage-diag (the default with residuals).")
    @Nullable
    NoiseEstimator noise;

    @Option(
            names = "--training-noise",
            description = "For crossnobis: estimate the noise from the training folds alone, so that it adds no bias.")
    boolean trainingNoise;

    @Option(
            names = "--residuals",
            paramLabel = "FILE",
            description = "Estimate the noise from these instead of from the repeats.")
    @Nullable
    Path residuals;

    @Option(
            names = "--fold-residuals",
            paramLabel = "FOLD=FILE",
            arity = "1..*",
            description = "For crossnobis: residuals for each fold.")
    Map<String, Path> foldResiduals = new LinkedHashMap<>();

    @Option(
            names = "--dof",
            paramLabel = "N",
            description = "The degrees of freedom of each file of residuals. Default: its rows - 1.")
    @Nullable
    Double dof;

    @Option(names = "--remove-mean", description = "Subtract from each pattern its mean across channels.")
    boolean removeMean;

    @Option(
            names = "--unbalanced",
            paramLabel = "WEIGHTS",
            arity = "0..1",
            fallbackValue = "number",
            converter = Weightings.class,
            description = "Average over pairs of rows, which allows NaN and folds that lack conditions. Pairs count by"
                    + " their number of channels (the default), or are equal.")
    @Nullable
    PairWeighting unbalanced;

    @Option(names = "--prior-rate", paramLabel = "X", description = "For the Poisson estimators. Default: 1.")
    @Nullable
    Double priorRate;

    @Option(names = "--prior-weight", paramLabel = "W", description = "For the Poisson estimators. Default: 0.1.")
    @Nullable
    Double priorWeight;

    /** Reads patterns with their condition, their fold and, if there is one, a further descriptor. */
    Patterns read(Path file, Reader reader, ReadOptions labelling, @Nullable String further) {
        List<String> columns =
                Stream.of(condition, fold, further).filter(Objects::nonNull).toList();
        if (condition == null && (design != null || further != null)) {
            throw new InvalidInputException("name the column of the conditions with --condition");
        }
        // Repeats need no labels of their own.
        ReadOptions options = condition == null ? labelling : ReadOptions.DEFAULT.withLabel("index");
        return design == null
                ? reader.apply(file, options.withDescriptors(columns.toArray(String[]::new)))
                : DesignTable.read(design, columns).describe(reader.apply(file, options));
    }

    RdmEstimator estimator(Estimator choice, Patterns patterns, Reader reader) {
        RdmEstimator estimator = switch (choice) {
            case EUCLIDEAN -> RdmEstimator.euclidean();
            case CORRELATION -> RdmEstimator.correlation();
            case MAHALANOBIS -> RdmEstimator.mahalanobis();
            case CROSSNOBIS -> RdmEstimator.crossnobis();
            case POISSON -> RdmEstimator.poisson();
            case POISSON_CV -> RdmEstimator.poissonCv();
        };
        estimator = condition == null ? estimator : estimator.withCondition(condition);
        estimator = fold == null ? estimator : estimator.withFold(fold);
        estimator = removeMean ? estimator.withMeanRemoved() : estimator;
        estimator = unbalanced == null ? estimator : estimator.withUnbalanced(unbalanced);
        if (priorRate != null || priorWeight != null) {
            estimator = estimator.withPrior(
                    Objects.requireNonNullElse(priorRate, 1.0), Objects.requireNonNullElse(priorWeight, 0.1));
        }
        return withNoise(estimator, patterns, reader);
    }

    private RdmEstimator withNoise(RdmEstimator estimator, Patterns patterns, Reader reader) {
        if (noiseSources() > 1) {
            throw new InvalidInputException("give only one of --residuals, --fold-residuals and --training-noise");
        }
        if (residuals != null) {
            return estimator.withNoise(covariance(residuals, patterns, reader));
        }
        if (!foldResiduals.isEmpty()) {
            Map<String, NoiseCovariance> noises = new LinkedHashMap<>();
            foldResiduals.forEach((name, file) -> noises.put(name, covariance(file, patterns, reader)));
            return estimator.withFoldNoise(noises);
        }
        if (dof != null) {
            throw new InvalidInputException("--dof needs --residuals or --fold-residuals");
        }
        if (trainingNoise) {
            return estimator.withTrainingNoise(Objects.requireNonNullElse(noise, NoiseEstimator.SHRINKAGE_DIAG));
        }
        return noise == null ? estimator : estimator.withNoise(noise);
    }

    private long noiseSources() {
        return Stream.of(residuals != null, !foldResiduals.isEmpty(), trainingNoise)
                .filter(given -> given)
                .count();
    }

    /** Says so if the test folds entered the noise that normalises them. */
    Output withCaveat(Output output, Estimator choice) {
        String note = "The noise was estimated from all folds, as in rsatoolbox, which raises all distances."
                + " To test them against zero or score them by a cosine, add --training-noise or --residuals.";
        return choice == Estimator.CROSSNOBIS && noise != null && noiseSources() == 0
                ? output.field("note", note).line(note)
                : output;
    }

    private NoiseCovariance covariance(Path file, Patterns patterns, Reader reader) {
        Patterns read = reader.apply(file, ReadOptions.DEFAULT.withLabel("index"));
        return InputFiles.blaming(file, () -> {
            boolean named =
                    !read.channelNames().isEmpty() && !patterns.channelNames().isEmpty();
            Patterns matched = named ? read.selectChannels(patterns.channelNames()) : read;
            return Objects.requireNonNullElse(noise, NoiseEstimator.SHRINKAGE_DIAG)
                    .fromResiduals(matched, Objects.requireNonNullElse(dof, matched.rows() - 1.0));
        });
    }

    /** Names the patterns' file, and the design's, since a fault of conditions or folds lies there. */
    String source(Path file) {
        return design == null ? file.toString() : file + " with " + design;
    }

    /** Returns the files that these options read. */
    Stream<Path> files() {
        return Stream.concat(Stream.of(design, residuals).filter(Objects::nonNull), foldResiduals.values().stream());
    }

    static final class Estimators extends Choices<Estimator> {
        Estimators() {
            super(Estimator.class);
        }
    }

    static final class NoiseMethods extends Choices<NoiseEstimator> {
        NoiseMethods() {
            super(NoiseEstimator.class);
        }
    }

    static final class Weightings extends Choices<PairWeighting> {
        Weightings() {
            super(PairWeighting.class);
        }
    }
}
