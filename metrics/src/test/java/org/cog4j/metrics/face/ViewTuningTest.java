package org.cog4j.metrics.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.Test;

class ViewTuningTest {
    /** Written out by hand, in halves. */
    private static final String[] VIEW = {"2101011", "1210000", "0120000", "1002100", "0001200", "1000020", "1000002"};

    private static final String[] MIRROR = {"0000000", "0002100", "0001200", "0210000", "0120000", "0000000", "0000000"
    };

    private static Rdm planted(double view, double mirror, double person) {
        return Rdm.of(
                "planted",
                Labels.positional(35),
                (i, j) -> 0.9
                        - view * (VIEW[i % 7].charAt(j % 7) - '0') / 2
                        - mirror * (MIRROR[i % 7].charAt(j % 7) - '0') / 2
                        - (i / 7 == j / 7 ? person : 0));
    }

    @Test
    void plantedWeightsComeBackFromEveryResample() {
        Rdm rdm = planted(0.3, 0.2, 0.1);
        assertThat(ViewTuning.of(rdm).viewSpecific()).isCloseTo(0.3, within(1e-9));
        assertThat(ViewTuning.bootstrap(rdm, 10, Seed.of(1))).hasSize(10).allSatisfy(fit -> {
            assertThat(fit.viewSpecific()).isCloseTo(0.3, within(1e-9));
            assertThat(fit.mirrorSymmetric()).isCloseTo(0.2, within(1e-9));
            assertThat(fit.viewInvariant()).isCloseTo(0.1, within(1e-9));
        });
    }

    @Test
    void noWeightIsNegative() {
        assertThat(ViewTuning.of(planted(0.3, -0.1, 0.1)).mirrorSymmetric()).isZero();
    }

    @Test
    void theOrderNeedsEachPeakInItsOwnStage() {
        ViewTuning first = new ViewTuning(0.7, 0, 0);
        ViewTuning last = new ViewTuning(0, 0, 0.7);
        assertThat(ViewTuning.isOrderedLikePatches(first, new ViewTuning(0.3, 0.3, 0.3), last))
                .isTrue();
        assertThat(ViewTuning.isOrderedLikePatches(first, new ViewTuning(0.3, 0, 0.3), last))
                .isFalse();
    }

    @Test
    void otherConditionsAreRefused() {
        assertThatThrownBy(() -> ViewTuning.of(Rdm.of("it", Labels.positional(20), (i, j) -> 1)))
                .hasMessageContaining("'it' has 20 conditions");
    }

    @Test
    void aBootstrapNeedsSamples() {
        Rdm rdm = Rdm.of("flat", Labels.positional(14), (i, j) -> 1);
        assertThatThrownBy(() -> ViewTuning.bootstrap(rdm, -1, Seed.of(1))).hasMessageContaining("not -1");
    }
}
