package org.cog4j.metrics.significance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class CorrectionTest {
    private static void assertCorrects(Correction correction, double... expected) {
        assertThat(correction.apply(0.04, 0.01, 0.6, 0.03).stream()
                        .mapToDouble(PValue::corrected)
                        .toArray())
                .containsExactly(expected, within(1e-15));
    }

    @Test
    void knownAnswers() {
        assertCorrects(Correction.FDR, 0.16 / 3, 0.04, 0.6, 0.16 / 3);
        assertCorrects(Correction.HOLM, 0.09, 0.04, 0.6, 0.09);
        assertCorrects(Correction.BONFERRONI, 0.16, 0.04, 1, 0.12);
        assertCorrects(Correction.NONE, 0.04, 0.01, 0.6, 0.03);
    }

    @Test
    void refusesWhatIsNoProbability() {
        assertThatThrownBy(() -> Correction.FDR.apply(0.1, Double.NaN)).hasMessageContaining("p-value 2");
    }
}
