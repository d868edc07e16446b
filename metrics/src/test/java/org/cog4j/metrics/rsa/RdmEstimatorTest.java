package org.cog4j.metrics.rsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.metrics.rsa.noise.NoiseCovariance;
import org.cog4j.metrics.rsa.noise.NoiseEstimator;
import org.junit.jupiter.api.Test;

class RdmEstimatorTest {
    private static final List<RdmEstimator> BOTH = List.of(RdmEstimator.euclidean(), RdmEstimator.correlation());

    private static Patterns patterns(double[]... rows) {
        return Patterns.of(
                Labels.of(IntStream.range(0, rows.length)
                        .mapToObj(i -> "item" + i)
                        .toList()),
                rows);
    }

    private static double[][] noise(int rows, int channels) {
        Random random = new Random(1);
        return IntStream.range(0, rows)
                .mapToObj(i -> random.doubles(channels).toArray())
                .toArray(double[][]::new);
    }

    @Test
    void knownAnswers() {
        Rdm euclidean = RdmEstimator.euclidean().estimate(patterns(new double[] {0, 0}, new double[] {200, 100}));
        assertThat(euclidean.upperTriangle()).containsExactly(25_000);
        assertThat(euclidean.labels()).containsExactly("item0", "item1");
        Patterns three = patterns(new double[] {1, 2, 3}, new double[] {6, 4, 2}, new double[] {1, 3, 2});
        assertThat(RdmEstimator.correlation().estimate(three).upperTriangle())
                .containsExactly(new double[] {2, 0.5, 1.5}, within(1e-15));
    }

    @Test
    void identicalPatternsAreExactlyZeroApartAndEquallyFarFromOthers() {
        double[][] rows = noise(19, 5003);
        rows[17] = rows[2];
        NoiseCovariance noise = NoiseEstimator.SHRINKAGE_EYE.fromResiduals(patterns(noise(30, 5003)));
        for (RdmEstimator estimator : List.of(
                RdmEstimator.euclidean(),
                RdmEstimator.correlation(),
                RdmEstimator.poisson(),
                RdmEstimator.mahalanobis().withNoise(noise))) {
            Rdm rdm = estimator.estimate(patterns(rows));
            assertThat(rdm.get(2, 17)).isZero();
            IntStream.range(0, 19)
                    .forEach(other -> assertThat(rdm.get(2, other)).isEqualTo(rdm.get(17, other)));
        }
    }

    @Test
    void aLargeOffsetChangesNothing() {
        double[][] shifted = noise(5, 300);
        double[][] plain = new double[5][];
        for (int i = 0; i < 5; i++) {
            shifted[i] = Arrays.stream(shifted[i]).map(value -> value + 1e9).toArray();
            plain[i] = Arrays.stream(shifted[i]).map(value -> value - 1e9).toArray();
        }
        for (RdmEstimator estimator : BOTH) {
            assertThat(estimator.estimate(patterns(shifted)).upperTriangle())
                    .containsExactly(estimator.estimate(patterns(plain)).upperTriangle(), within(1e-13));
        }
    }

    @Test
    void closePatternsFarFromTheRestKeepTheirDigits() {
        Patterns far = patterns(new double[] {0, 0}, new double[] {1e9, 1e9}, new double[] {1e9 + 1, 1e9});
        assertThat(RdmEstimator.euclidean().estimate(far).get(1, 2)).isEqualTo(0.5);
        // At an angle of 1e-8, 1 − cos is half its square.
        Patterns aligned = patterns(new double[] {1, -1, 0, 0}, new double[] {1, -1, 1e-8, -1e-8});
        assertThat(RdmEstimator.correlation().estimate(aligned).get(0, 1)).isCloseTo(0.5e-16, withinPercentage(1e-4));
    }

    @Test
    void categoryCodesKeepTheirTies() {
        double[][] oneHot = new double[21][7];
        IntStream.range(0, 21).forEach(i -> oneHot[i][i % 7] = 1);
        for (RdmEstimator estimator : BOTH) {
            assertThat(Arrays.stream(estimator.estimate(patterns(oneHot)).upperTriangle())
                            .distinct())
                    .hasSize(2);
        }
    }

    @Test
    void aConstantPatternHasNoCorrelation() {
        assertThatThrownBy(() -> RdmEstimator.correlation()
                        .estimate(patterns(new double[] {1, 2, 3}, new double[] {0.1, 0.1, 0.1})))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("'item1'", "same in all channels");
    }

    @Test
    void aValueThatIsNotFiniteIsNamed() {
        for (RdmEstimator estimator : BOTH) {
            for (double bad : new double[] {Double.NaN, Double.NEGATIVE_INFINITY}) {
                for (int item : new int[] {0, 2}) {
                    double[][] rows = noise(4, 5);
                    rows[item][3] = bad;
                    assertThatThrownBy(() -> estimator.estimate(patterns(rows)))
                            .isInstanceOf(InvalidInputException.class)
                            .hasMessageContainingAll("'item" + item + "'", "channel 4");
                }
            }
        }
    }
}
