package org.cog4j.metrics.rsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.rsa.Simulation.Scheme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests at 5% reject no more true nulls than that. {@code -Dcog4j.simulation=large} runs the size in the manual. */
class FalsePositivesTest {
    private static final boolean LARGE = "large".equals(System.getProperty("cog4j.simulation"));

    @ParameterizedTest
    @EnumSource
    void trueNullsAreSeldomRejected(Scheme scheme) {
        int experiments = (scheme.fitted ? 20 : scheme.drawsConditions() ? 100 : 200) * (LARGE ? 10 : 1);
        Map<String, Double> shares = LARGE
                ? Simulation.rejections(scheme, RdmComparator.CORR, 10, 24, experiments, scheme.fitted ? 40 : 100)
                : Simulation.rejections(scheme, RdmComparator.CORR, 6, 12, experiments, scheme.fitted ? 15 : 40);
        if (LARGE) {
            System.out.println(scheme + ", " + experiments + " experiments: " + shares);
        }
        // Three standard errors, since some two dozen shares are checked.
        double chance = 3 * Math.sqrt(Simulation.LEVEL * (1 - Simulation.LEVEL) / experiments);
        assertThat(shares.values())
                .isNotEmpty()
                .allSatisfy(share -> assertThat(share).isLessThan(Simulation.LEVEL + chance));
    }

    @ParameterizedTest
    @EnumSource
    void aTrueEffectIsFound(Resampling resampling) {
        Simulation world = new Simulation(10, 40, Seed.of(1));
        Rdm truth = world.unrelated();
        Evaluation result = Evaluator.of(RdmComparator.RHO_A)
                .withBootstrap(50, resampling, Seed.of(1))
                .withPermutations(39, Seed.of(1))
                .evaluate(List.of(truth, world.unrelated()), world.subjects(truth, truth));
        assertThat(result.models().get(0).aboveZero().orElseThrow().corrected()).isLessThan(0.01);
        assertThat(result.models().get(0).permutation().orElseThrow().uncorrected())
                .isEqualTo(1.0 / 40);
        assertThat(result.models().get(1).againstCeiling().orElseThrow().corrected())
                .isLessThan(0.01);
        assertThat(result.differences().get(0).p().corrected()).isLessThan(0.01);
        assertThat(result.differences().get(0).permutation().orElseThrow().corrected())
                .isLessThanOrEqualTo(0.05);
    }

    @Test
    void selectionIsScoredWithoutTheBiasOfPickingTheBest() {
        double picked = 0;
        double validated = 0;
        Evaluator evaluator = Evaluator.of(RdmComparator.RHO_A);
        for (int i = 0; i < 100; i++) {
            Simulation world = new Simulation(4, 15, Seed.of(i));
            List<Rdm> layers = Stream.generate(world::unrelated).limit(8).toList();
            Rdms data = world.subjects(world.unrelated());
            picked += evaluator.evaluate(layers, data).best().score() / 100;
            validated += evaluator
                            .evaluateModels(List.of(RdmModel.selected("net", layers)), data)
                            .best()
                            .score()
                    / 100;
        }
        assertThat(picked).isGreaterThan(0.1);
        assertThat(validated).isCloseTo(0, within(0.02));
    }
}
