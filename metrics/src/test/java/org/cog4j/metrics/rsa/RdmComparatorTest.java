package org.cog4j.metrics.rsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.metrics.rsa.Fixtures.rdm;
import static org.cog4j.metrics.rsa.Fixtures.score;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RdmComparatorTest {
    private static final int PAIRS = 28;

    @Test
    void knownAnswers() {
        double[] tied = {1, 1, 2};
        double[] rising = {1, 2, 3};
        assertThat(score(RdmComparator.COSINE, tied, rising)).isCloseTo(9 / Math.sqrt(6 * 14), within(1e-15));
        assertThat(score(RdmComparator.CORR, tied, rising)).isCloseTo(Math.sqrt(0.75), within(1e-15));
        assertThat(score(RdmComparator.SPEARMAN, tied, rising)).isCloseTo(Math.sqrt(0.75), within(1e-15));
        assertThat(score(RdmComparator.RHO_A, tied, rising)).isEqualTo(0.75);
        assertThat(score(RdmComparator.TAU_A, tied, rising)).isEqualTo(2.0 / 3);
    }

    @ParameterizedTest
    @EnumSource
    void aConstantRdmScoresZero(RdmComparator comparator) {
        double value = List.of("cosine", "cosine-cov", "bures").contains(comparator.id()) ? 0 : 0.1;
        assertThat(score(comparator, new double[] {value, value, value}, new double[] {1, 2, 4}))
                .isZero();
    }

    @ParameterizedTest
    @EnumSource
    void unitsDoNotMatter(RdmComparator comparator) {
        assertThat(score(comparator, new double[] {1e-200, 3e-200, 2e-200}, new double[] {1e200, 2e200, 4e200}))
                .isCloseTo(score(comparator, new double[] {1, 3, 2}, new double[] {1, 2, 4}), within(1e-14));
    }

    @Test
    void tauCountsMorePairsThanFitInAnInt() {
        double[] rising = new double[400 * 399 / 2];
        Arrays.setAll(rising, i -> i);
        assertThat(score(RdmComparator.TAU_A, rising, rising)).isEqualTo(1);
    }

    @Provide
    Arbitrary<double[]> triangles() {
        return Arbitraries.oneOf(
                        Arbitraries.of(-0.0, 0.0, 1.0, Math.nextUp(1.0), -1.0),
                        Arbitraries.doubles().between(-1e6, 1e6))
                .array(double[].class)
                .ofSize(PAIRS);
    }

    @Property(seed = "1", tries = 200)
    void rankStatisticsFollowTheirDefinitions(@ForAll("triangles") double[] a, @ForAll("triangles") double[] b) {
        double concordance = 0;
        double rankProducts = 0;
        for (int i = 0; i < PAIRS; i++) {
            double rankA = 0;
            double rankB = 0;
            for (int j = 0; j < PAIRS; j++) {
                concordance += Math.signum(a[i] - a[j]) * Math.signum(b[i] - b[j]);
                rankA += Math.signum(a[i] - a[j]) / 2;
                rankB += Math.signum(b[i] - b[j]) / 2;
            }
            rankProducts += rankA * rankB;
        }
        assertThat(score(RdmComparator.TAU_A, a, b)).isCloseTo(concordance / (PAIRS * (PAIRS - 1)), within(1e-15));
        assertThat(score(RdmComparator.RHO_A, a, b))
                .isCloseTo(12 * rankProducts / (Math.pow(PAIRS, 3) - PAIRS), within(1e-15));
    }

    @Provide
    Arbitrary<double[]> ratings() {
        return Arbitraries.integers()
                .between(-5, 5)
                .map(rating -> rating / 10.0)
                .array(double[].class)
                .ofSize(PAIRS);
    }

    @Provide
    Arbitrary<int[]> draws() {
        return Arbitraries.integers()
                .between(0, 7)
                .array(int[].class)
                .ofMinSize(4)
                .ofMaxSize(12)
                .filter(drawn -> Arrays.stream(drawn).distinct().count() >= 3);
    }

    @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
    void weightsScoreAsCopiesWould(
            @ForAll RdmComparator comparator,
            @ForAll("ratings") double[] a,
            @ForAll("ratings") double[] b,
            @ForAll("draws") int[] drawn) {
        int[] copies = new int[8];
        Arrays.stream(drawn).forEach(condition -> copies[condition]++);
        RetainedPairs pairs = new RetainedPairs(List.of(rdm(b)), "the data");
        RdmSpace whole = RdmSpace.of(comparator, pairs, null);
        RdmSpace sample = whole.on(new PairSample(pairs, copies));
        double weighted = sample.restrict(whole.vector(a.clone())).similarity(sample.restrict(whole.vector(b.clone())));
        double ownCopy = comparator == RdmComparator.BURES ? 0 : Double.NaN;
        Rdm[] copied = Stream.of(rdm(a), rdm(b))
                .map(rdm -> Rdm.of(
                        "copied",
                        Labels.positional(drawn.length),
                        (i, j) -> drawn[i] == drawn[j] ? ownCopy : rdm.get(drawn[i], drawn[j])))
                .toArray(Rdm[]::new);
        assertThat(weighted).isCloseTo(comparator.compare(copied[0], copied[1]), within(1e-9));
    }

    @Test
    void buresSkipsAMissingPair() {
        Rdm gappy = rdm(3, 4, Double.NaN, 5, 4, 3);
        assertThat(RdmComparator.BURES.compare(rdm(3, 4, 99, 5, 4, 3), gappy)).isCloseTo(1, within(1e-12));
        assertThat(RdmComparator.BURES.compare(rdm(5, 3, 4, 3, 3, 5), gappy)).isBetween(0.5, 0.99);
    }

    /** All eigenvalues but one are zero here, and the roots of their rounding errors would add about 1e-8. */
    @Test
    void buresOfPointsOnALineIsTheirCorrelation() {
        Labels points = Labels.positional(41);
        // About its mean, i + i² has a share of i in it that is known in closed form.
        Rdm straight = Rdm.of("straight", points, (i, j) -> Math.pow(i - j, 2));
        Rdm bent = Rdm.of("bent", points, (i, j) -> Math.pow(i + i * i - j - j * j, 2));
        double linear = 41.0 * 41 * (41 * 41 - 1) / 12;
        double quadratic = (41.0 * 41 - 1) * (41 * 41 - 4) / 180;
        assertThat(RdmComparator.BURES.compare(straight, bent))
                .isCloseTo(Math.sqrt(linear / (linear + quadratic)), within(1e-13));
    }
}
