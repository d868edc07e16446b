package org.cog4j.metrics.rsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.metrics.rsa.noise.NoiseCovariance;
import org.cog4j.metrics.rsa.noise.NoiseEstimator;
import org.junit.jupiter.api.Test;

/** Estimators on repeated observations: what holds of them at any size, and what they refuse. */
class EstimatorDesignTest {
    private static final RdmEstimator CROSSNOBIS = overRuns(RdmEstimator.crossnobis());

    private static RdmEstimator overRuns(RdmEstimator estimator) {
        return estimator.withCondition("image").withFold("run");
    }

    /** Channels share some of their noise. */
    private static double[][] noise(int rows, int channels) {
        Random random = new Random(rows);
        double[][] values = new double[rows][channels];
        for (double[] row : values) {
            double shared = random.nextGaussian();
            Arrays.setAll(row, k -> shared + random.nextGaussian());
        }
        return values;
    }

    /** Runs follow each other, and the last may be incomplete. */
    private static Patterns trials(int conditions, double[][] values) {
        List<Integer> rows = IntStream.range(0, values.length).boxed().toList();
        return Patterns.of(Labels.positional(values.length), values)
                .withDescriptor(
                        "image",
                        rows.stream().map(i -> "image" + i % conditions).toList())
                .withDescriptor(
                        "run", rows.stream().map(i -> "run" + i / conditions).toList());
    }

    private static void assertRefused(RdmEstimator estimator, Patterns patterns, String... words) {
        assertThatThrownBy(() -> estimator.estimate(patterns))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(words);
    }

    @Test
    void manyConditionsGiveTheTextbookSumWithEitherAlgorithm() {
        int size = 610;
        double[][] x = noise(2 * size, 7);
        double[] expected = new double[size * (size - 1) / 2];
        for (int i = 0, pair = 0; i < size; i++) {
            for (int j = i + 1; j < size; j++, pair++) {
                for (int k = 0; k < 7; k++) {
                    expected[pair] += (x[i][k] - x[j][k]) * (x[size + i][k] - x[size + j][k]) / 7;
                }
            }
        }
        for (RdmEstimator estimator : List.of(CROSSNOBIS, CROSSNOBIS.withUnbalanced(PairWeighting.NUMBER))) {
            double[] actual = estimator.estimate(trials(size, x)).upperTriangle();
            assertThat(IntStream.range(0, expected.length)
                            .mapToDouble(i -> Math.abs(actual[i] - expected[i]))
                            .max()
                            .orElseThrow())
                    .isLessThan(1e-12);
        }
    }

    @Test
    void aPoissonDistanceDoesNotDependOnHowManyOthersThereAre() {
        double[][] counts = noise(250, 80);
        Arrays.stream(counts).forEach(row -> Arrays.setAll(row, k -> Math.floor(Math.exp(2 * row[k])) / 3));
        RdmEstimator poisson = RdmEstimator.poisson();
        double alone = poisson.estimate(trials(2, new double[][] {counts[7], counts[240]}))
                .pair(0);
        assertThat(poisson.estimate(trials(250, counts)).get(7, 240)).isCloseTo(alone, within(1e-10));
    }

    @Test
    void crossnobisOfPureNoiseIsZeroOnAverage() {
        double[] distances = CROSSNOBIS.estimate(trials(100, noise(400, 50))).upperTriangle();
        assertThat(Arrays.stream(distances).average().orElseThrow()).isCloseTo(0, within(0.2));
        assertThat(Arrays.stream(distances).min().orElseThrow()).isNegative();
    }

    @Test
    void farMoreChannelsThanObservationsNeedNoMatrixOfChannels() {
        Patterns wide = trials(3, noise(9, 60_000));
        assertThat(Arrays.stream(overRuns(RdmEstimator.mahalanobis())
                        .withNoise(NoiseEstimator.SHRINKAGE_DIAG)
                        .estimate(wide)
                        .upperTriangle()))
                .allMatch(distance -> distance > 0 && distance < 10);
    }

    @Test
    void theUnitsOfChannelsDoNotMatterToMahalanobis() {
        double[][] values = noise(24, 4);
        RdmEstimator estimator = CROSSNOBIS.withNoise(NoiseEstimator.FULL);
        double[] expected = estimator.estimate(trials(4, values)).upperTriangle();
        Arrays.stream(values).forEach(row -> row[2] *= 1e-13);
        assertThat(estimator.estimate(trials(4, values)).upperTriangle()).containsExactly(expected, within(1e-12));
    }

    @Test
    void poissonCvDoesNotDependOnTheOrderOfFolds() {
        double[][] counts = {{1, 0}, {4, 2}, {2, 7}, {0, 3}, {9, 1}, {5, 5}};
        double[][] turned = {counts[4], counts[5], counts[0], counts[1], counts[2], counts[3]};
        RdmEstimator estimator = overRuns(RdmEstimator.poissonCv());
        assertThat(estimator.estimate(trials(2, turned)).pair(0))
                .isCloseTo(estimator.estimate(trials(2, counts)).pair(0), within(1e-14));
    }

    @Test
    void faultsOfTheDesignAreNamed() {
        assertRefused(CROSSNOBIS, trials(3, noise(3, 4)), "at least 2 folds", "'image0'", "'run0'");
        assertRefused(CROSSNOBIS, trials(3, noise(8, 4)), "fold 'run2'", "'image2'", "unbalanced");
        assertRefused(RdmEstimator.crossnobis().withCondition("image"), trials(3, noise(8, 4)), "'image2' has 2");
        assertRefused(CROSSNOBIS.withFold("session"), trials(3, noise(6, 4)), "'session'", "run");
        assertRefused(CROSSNOBIS, trials(1, noise(6, 4)), "only 'image0'");
        assertRefused(
                overRuns(RdmEstimator.mahalanobis()).withNoise(NoiseEstimator.DIAG),
                trials(3, noise(3, 4)),
                "no condition is measured twice");
    }

    @Test
    void aSingularCovarianceIsExplained() {
        RdmEstimator full = CROSSNOBIS.withNoise(NoiseEstimator.FULL);
        assertRefused(full, trials(3, noise(6, 4)), "4 channels", "3 independent residuals");
        double[][] values = noise(30, 4);
        Arrays.stream(values).forEach(row -> row[2] = (float) (row[0] - row[1]));
        assertRefused(full, trials(3, values), "singular", "channel 3");
        Arrays.stream(values).forEach(row -> row[1] = 0.1);
        assertRefused(CROSSNOBIS.withNoise(NoiseEstimator.SHRINKAGE_DIAG), trials(3, values), "channel 2 has no noise");
        assertRefused(
                CROSSNOBIS.withNoise(NoiseCovariance.of(new double[][] {{1, 2}, {2, 1}})),
                trials(3, noise(6, 2)),
                "not positive definite");
        assertRefused(
                CROSSNOBIS.withNoise(NoiseCovariance.of(new double[][] {{1}})),
                trials(3, values),
                "4 channels",
                "noise 1");
        assertThatThrownBy(() -> NoiseCovariance.ofPrecision(new double[][] {{1, 0}, {0.5, 1}}))
                .hasMessageContainingAll("symmetric", "channels 1 and 2");
    }

    @Test
    void badValuesAreNamedByEveryEstimator() {
        double[][] values = noise(9, 4);
        Arrays.stream(values).forEach(row -> Arrays.setAll(row, k -> Math.abs(row[k])));
        for (RdmEstimator each : List.of(
                RdmEstimator.correlation(),
                RdmEstimator.mahalanobis().withNoise(NoiseEstimator.SHRINKAGE_EYE),
                RdmEstimator.crossnobis().withMeanRemoved(),
                RdmEstimator.poisson(),
                RdmEstimator.poissonCv())) {
            values[4][2] = Double.NaN;
            assertRefused(overRuns(each), trials(3, values), "pattern 5", "'image1'", "NaN", "channel 3");
            values[4][2] = Double.POSITIVE_INFINITY;
            assertRefused(
                    overRuns(each).withUnbalanced(PairWeighting.EQUAL), trials(3, values), "pattern 5", "infinite");
        }
        values[4][2] = -50;
        assertRefused(overRuns(RdmEstimator.poissonCv()), trials(3, values), "'image1'", "negative", "channel 3");
    }

    @Test
    void conditionsWithoutASharedChannelAreNamed() {
        double[][] values = {{1, Double.NaN}, {Double.NaN, 2}, {1, 2}};
        RdmEstimator unbalanced = overRuns(RdmEstimator.mahalanobis()).withUnbalanced(PairWeighting.NUMBER);
        assertRefused(unbalanced, trials(3, values), "'image0' and 'image1'", "share no channels");
        assertRefused(
                unbalanced.withNoise(NoiseCovariance.of(new double[][] {{1, 0}, {0, 1}})),
                trials(3, values),
                "channel 1",
                "in all or none");
    }

    @Test
    void theOrderOfShuffledTrialsDoesNotBecomeThatOfTheConditions() {
        assertThat(conditionsOf("c10 c2 c1 c2 c1 c10")).containsExactly("c1", "c2", "c10");
        assertThat(conditionsOf("0.5 -1 0.25")).containsExactly("-1", "0.25", "0.5");
        assertThat(conditionsOf("owl cat saw owl cat saw")).containsExactly("owl", "cat", "saw");
        assertThat(conditionsOf("owl owl owl cat saw saw")).containsExactly("owl", "cat", "saw");
    }

    private static Labels conditionsOf(String trials) {
        List<String> images = List.of(trials.split(" ", -1));
        return RdmEstimator.euclidean()
                .withCondition("image")
                .estimate(trials(1, noise(images.size(), 2)).withDescriptor("image", images))
                .labels();
    }

    @Test
    void noiseFromTheTrainingFoldsLeavesEqualConditionsZeroApart() {
        Patterns experiments = trials(8, noise(1000 * 32, 30))
                .withDescriptor(
                        "experiment",
                        IntStream.range(0, 1000 * 32)
                                .mapToObj(i -> "e" + i / 32)
                                .toList());
        RdmEstimator heldOut = CROSSNOBIS.withTrainingNoise(NoiseEstimator.SHRINKAGE_DIAG);
        assertThat(meanDistance(heldOut, experiments)).isCloseTo(0, within(0.015));
        assertThat(meanDistance(heldOut.withNoise(NoiseEstimator.SHRINKAGE_DIAG), experiments))
                .isGreaterThan(0.1);
        assertRefused(heldOut, trials(3, noise(6, 4)), "outside fold 'run0'");
    }

    private static double meanDistance(RdmEstimator estimator, Patterns experiments) {
        return Arrays.stream(
                        estimator.estimateEach(experiments, "experiment").mean().upperTriangle())
                .average()
                .orElseThrow();
    }
}
