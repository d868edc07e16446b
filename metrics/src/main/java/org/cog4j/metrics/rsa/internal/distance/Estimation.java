package org.cog4j.metrics.rsa.internal.distance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.metrics.rsa.noise.NoiseCovariance;
import org.cog4j.metrics.rsa.noise.NoiseEstimator;
import org.jspecify.annotations.Nullable;

/** An estimator applied to some observations, whose design has been checked. Thread-safe. */
public final class Estimation {
    private final Settings settings;
    private final Sample sample;
    private final @Nullable Folds folds;

    /** None, one for all folds, or one for each. */
    private final List<NoiseCovariance> noises;

    private Estimation(Settings settings, Sample sample, @Nullable Folds folds, List<NoiseCovariance> noises) {
        this.settings = settings;
        this.sample = sample;
        this.folds = folds;
        this.noises = noises;
    }

    public static Estimation of(Settings settings, Patterns patterns) {
        return of(settings, patterns, IntStream.range(0, patterns.rows()).toArray());
    }

    /** Takes some of the rows, which needs conditions. */
    public static Estimation of(Settings settings, Patterns patterns, int[] rows) {
        Design design = Design.of(patterns, rows, settings);
        if (design.conditions.size() < 2) {
            throw new InvalidInputException(
                    "an RDM needs at least 2 conditions, but there is only '" + design.conditions.get(0) + "'");
        }
        Sample sample = new Sample(rows.length == patterns.rows() ? patterns : patterns.select(rows), design);
        List<NoiseCovariance> noises = noises(settings, sample);
        for (NoiseCovariance noise : noises) {
            if (noise.channels() != patterns.columns()) {
                throw new InvalidInputException(
                        "the patterns have " + patterns.columns() + " channels, but the noise " + noise.channels());
            }
        }
        boolean folded = settings.measure.isCrossValidated() && !settings.unbalanced;
        return new Estimation(settings, sample, folded ? new Folds(design) : null, noises);
    }

    private static List<NoiseCovariance> noises(Settings settings, Sample sample) {
        if (settings.noiseMethod != null) {
            return settings.trainingNoise
                    ? trainingNoises(settings.noiseMethod, settings, sample)
                    : List.of(settings.noiseMethod.fromMeasurements(sample.values(), sample.design().members));
        }
        if (settings.foldNoise.isEmpty()) {
            return settings.noise == null ? List.of() : List.of(settings.noise);
        }
        if (settings.unbalanced || settings.fold == null) {
            throw new InvalidInputException(
                    "a noise covariance for each fold needs named folds (--fold) and the balanced estimator");
        }
        List<NoiseCovariance> given = new ArrayList<>(settings.foldNoise.values());
        Labels.Match match = Labels.of(List.copyOf(settings.foldNoise.keySet()))
                .match(sample.design().folds, "the folds of the noise", "the folds of the patterns");
        return IntStream.range(0, given.size())
                .mapToObj(fold -> given.get(match.sourceOf(fold)))
                .toList();
    }

    /** Estimates the noise once for each fold, from the observations of the others. */
    private static List<NoiseCovariance> trainingNoises(NoiseEstimator method, Settings settings, Sample sample) {
        if (settings.unbalanced) {
            throw new InvalidInputException("the unbalanced estimator has no training folds to take the noise from");
        }
        Design design = sample.design();
        List<NoiseCovariance> noises = new ArrayList<>();
        for (int fold = 0; fold < design.folds.size(); fold++) {
            int[][] members = design.membersOutside(fold);
            int[] rows =
                    Arrays.stream(members).flatMapToInt(IntStream::of).sorted().toArray();
            if (rows.length == members.length) {
                throw new InvalidInputException("no condition is measured twice outside fold '" + design.folds.get(fold)
                        + "', so the noise of the training folds is unknown; give residuals");
            }
            for (int[] own : members) {
                Arrays.setAll(own, i -> Arrays.binarySearch(rows, own[i]));
            }
            noises.add(method.fromMeasurements(sample.values().select(rows), members));
        }
        return noises;
    }

    public Labels conditions() {
        return sample.design().conditions;
    }

    /** Averages the conditions now if nothing else of the observations is needed, for use on many sets of channels. */
    public Estimation averaged() {
        return settings.measure.isCrossValidated() || settings.unbalanced || settings.noiseMethod != null
                ? this
                : new Estimation(settings, new Sample(sample.means(), Design.of(conditions())), null, noises);
    }

    public Estimation onChannels(int[] channels) {
        Sample few = new Sample(Rows.of(Matrices.selectColumns(sample.values(), channels)), sample.design());
        List<NoiseCovariance> local = settings.noiseMethod != null
                ? noises(settings, few)
                : noises.stream().map(noise -> noise.selectChannels(channels)).toList();
        return new Estimation(settings, few, folds, local);
    }

    public Rdm rdm() {
        double[][] distances = settings.unbalanced ? unbalanced() : balanced();
        return Rdm.of(settings.measure.id(), conditions(), (i, j) -> distances[i][j - i]);
    }

    private double[][] balanced() {
        Poisson poisson = new Poisson(settings.priorRate, settings.priorWeight);
        try {
            return switch (settings.measure) {
                case CORRELATION -> CorrelationDistance.of(sample);
                case EUCLIDEAN, MAHALANOBIS -> Mahalanobis.plain(centredIfAsked(), sharedNoise());
                case CROSSNOBIS ->
                    !settings.foldNoise.isEmpty()
                            ? Mahalanobis.overPairsOfFolds(centredIfAsked(), Objects.requireNonNull(folds), noises)
                            : Mahalanobis.crossValidated(centredIfAsked(), Objects.requireNonNull(folds), noises);
                case POISSON -> poisson.plain(sample);
                case POISSON_CV -> poisson.crossValidated(sample, Objects.requireNonNull(folds));
            };
        } catch (InvalidInputException e) {
            // A value that is not finite spoils the products and the noise, and is the cause to name.
            sample.requireFinite();
            throw e;
        }
    }

    private double[][] unbalanced() {
        int[] missing = sample.missingPerChannel();
        int observations = sample.values().rows();
        int[] measured = IntStream.range(0, missing.length)
                .filter(channel -> missing[channel] < observations)
                .toArray();
        int[] patchy =
                IntStream.of(measured).filter(channel -> missing[channel] > 0).toArray();
        if (measured.length == 0) {
            throw new InvalidInputException("all values are missing (NaN)");
        }
        if (patchy.length > 0 && !noises.isEmpty()) {
            throw new InvalidInputException("channel " + (patchy[0] + 1) + " is missing (NaN) in some observations;"
                    + " with a noise covariance, a channel must be missing in all or none");
        }
        Estimation kept = patchy.length == 0 && measured.length < missing.length ? onChannels(measured) : this;
        return Similarity.distances(kept.centredIfAsked(), settings, patchy.length > 0, kept.sharedNoise());
    }

    private Sample centredIfAsked() {
        return settings.removeMean ? new Sample(Views.centred(sample.values()), sample.design()) : sample;
    }

    private @Nullable NoiseCovariance sharedNoise() {
        return noises.isEmpty() ? null : noises.get(0);
    }
}
