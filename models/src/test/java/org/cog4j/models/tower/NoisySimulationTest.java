package org.cog4j.models.tower;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.tower.Jitter;
import org.cog4j.stimuli.tower.Tower;
import org.cog4j.stimuli.tower.Towers;
import org.junit.jupiter.api.Test;

class NoisySimulationTest {
    private static final Towers TOWERS = Towers.of(200, Seed.of(1));
    private static final double SAMPLING_ERROR = 0.035;

    private static double phi(double z) {
        return NormalDistribution.of(0, 1).cumulativeProbability(z);
    }

    @Test
    void withoutNoiseItKnowsTheTruth() {
        for (Tower tower : TOWERS.withJitter(Jitter.DEPTH_AND_TURN).asList()) {
            assertThat(NoisySimulation.of(0).inDepth().probability(tower)).isEqualTo(tower.falls() ? 1 : 0);
        }
    }

    @Test
    void twoBlocksFollowTheClosedForm() {
        for (double noise : new double[] {0.05, 0.2, 0.6}) {
            NoisySimulation observer = NoisySimulation.of(noise);
            double spread = Math.sqrt(2) * noise * 0.4;
            for (double offset = 0; offset < 0.4; offset += 0.03) {
                double expected = phi((offset - 0.2) / spread) + phi((-offset - 0.2) / spread);
                assertThat(observer.probability(Tower.inPlane(0.4, 0, offset)))
                        .isCloseTo(expected, within(SAMPLING_ERROR))
                        .isEqualTo(observer.probability(Tower.inPlane(0.4, 0, -offset)));
            }
        }
    }

    @Test
    void aTiltTopplesAColumnAtItsCriticalAngleOnEitherAxis() {
        Tower column = Tower.inPlane(1, 0, 0, 0, 0, 0);
        double oneAxis = 2 * phi(-Math.toDegrees(Math.atan(0.25)) / 12);
        NoisySimulation observer = NoisySimulation.of(0).withTilt(12);
        assertThat(observer.probability(column)).isCloseTo(oneAxis, within(SAMPLING_ERROR));
        assertThat(observer.inDepth().probability(column))
                .isCloseTo(1 - (1 - oneAxis) * (1 - oneAxis), within(SAMPLING_ERROR));
    }

    @Test
    void theLikelihoodIsBinomialAndStaysFinite() {
        List<Judgements> judgements = List.of(new Judgements(Tower.inPlane(1, 0, 0), 1, 4));
        double surprise = 0.5 / 1001;
        assertThat(NoisySimulation.of(0).logLikelihood(judgements))
                .isCloseTo(Math.log(surprise) + 3 * Math.log(1 - surprise), within(1e-12));
        assertThat(NoisySimulation.of(0).withLapse(1).logLikelihood(judgements))
                .isCloseTo(4 * Math.log(0.5), within(1e-12));
    }

    @Test
    void aFitRecoversTheObserverThatAnswered() {
        NoisySimulation truth = NoisySimulation.of(0.11).withTilt(5).withLapse(0.08);
        UniformRandomProvider random = Seed.of(2).generator();
        List<Judgements> judgements = TOWERS.asList().stream()
                .map(tower -> {
                    double p = truth.probability(tower);
                    return new Judgements(
                            tower,
                            IntStream.range(0, 200)
                                    .map(i -> random.nextDouble() < p ? 1 : 0)
                                    .sum(),
                            200);
                })
                .toList();
        NoisySimulation fitted = NoisySimulation.of(0.5).fit(judgements);
        assertThat(fitted.noise()).isCloseTo(0.11, within(0.012));
        assertThat(fitted.tilt()).isCloseTo(5, within(0.6));
        assertThat(fitted.lapse()).isCloseTo(0.08, within(0.02));
        assertThat(fitted.logLikelihood(judgements)).isGreaterThanOrEqualTo(truth.logLikelihood(judgements));
    }

    @Test
    void impossibleSettingsAreNamed() {
        assertThatThrownBy(() -> NoisySimulation.of(-1)).hasMessageContaining("noise");
        assertThatThrownBy(() -> NoisySimulation.of(0).withTilt(Double.NaN)).hasMessageContaining("tilt");
        assertThatThrownBy(() -> NoisySimulation.of(0).withLapse(2)).hasMessageContaining("lapse");
        assertThatThrownBy(() -> NoisySimulation.of(0).fit(List.of())).hasMessageContaining("no judgements");
        assertThatThrownBy(() -> new Judgements(TOWERS.get(0), 3, 2)).hasMessageContaining("3 of 2");
    }
}
