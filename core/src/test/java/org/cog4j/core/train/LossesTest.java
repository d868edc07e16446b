package org.cog4j.core.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;

class LossesTest {
    private static Tensor row(float... values) {
        return Tensor.of(values, 1, values.length);
    }

    @Test
    void lossesHaveTheirKnownValues() {
        float odds = (float) Math.log(3);
        float expected = (float) -(0.2 * Math.log(0.75) + 0.8 * Math.log(0.25));
        assertThat(Losses.binaryCrossEntropy(row(odds), row(0.2f)).item()).isCloseTo(expected, within(1e-6f));
        assertThat(Losses.crossEntropy(row(odds, 0), row(0.2f, 0.8f)).item()).isCloseTo(expected, within(1e-6f));
        assertThat(Losses.binaryCrossEntropy(row(1000, -1000), row(0, 0)).item())
                .isEqualTo(500);
        assertThat(Losses.meanAbsoluteError(row(1, -2), row(4, -3)).item()).isEqualTo(2);
    }

    @Test
    void shapesAreNotBroadcast() {
        assertThatThrownBy(() -> Losses.binaryCrossEntropy(Tensor.zeros(3, 1), Tensor.zeros(3)))
                .hasMessageContaining("cannot compare");
    }
}
