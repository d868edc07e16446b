package org.cog4j.core.tensor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.Test;

/** What does not depend on the backend; the conformance suite has the rest. */
class TensorTest {
    private final Tensor x = Tensor.zeros(2, 3);

    @Test
    void misfitsAreNamed() {
        assertRefused(() -> Tensor.of(new float[5], 2, 3), "5 values do not fill shape [2, 3]");
        assertRefused(() -> Tensor.zeros(2, 0), "cannot have shape [2, 0]");
        assertRefused(() -> Tensor.zeros(-2, -3), "cannot have shape [-2, -3]");
        assertRefused(() -> Tensor.zeros(100_000, 100_000), "cannot have shape");
        assertRefused(() -> x.plus(Tensor.zeros(2)), "[2, 3] and [2] do not broadcast");
        assertRefused(() -> x.matmul(x), "cannot multiply [2, 3] by [2, 3]");
        assertRefused(() -> x.reshape(4, -1), "cannot reshape [2, 3] to [4, -1]");
        assertRefused(() -> x.sum(2), "no axis 2");
        assertRefused(() -> x.permute(1, -1), "no order of the axes");
        assertRefused(() -> x.slice(1, 2, 4), "cannot take 2 to 4");
        assertRefused(() -> Filter.of(Tensor.zeros(3, 3, 2, 1), 1, 0).apply(Tensor.zeros(1, 4, 4, 3)), "width, 2]");
        assertRefused(() -> Tensor.zeros(1, 2, 2, 1).maxPool(3, 1, 0), "does not fit images of 2 × 2");
    }

    @Test
    void aTensorInTheMiddleCanBeTracked() {
        Tensor start = Tensor.full(3).tracked();
        Tensor middle = start.square().tracked();
        Gradients gradients = middle.square().gradients();
        assertThat(gradients.of(middle).item()).isEqualTo(18);
        assertThat(gradients.of(start).item()).isEqualTo(108);
    }

    @Test
    void noGradientFlowsThroughADetachedTensor() {
        Tensor start = Tensor.full(3).tracked();
        assertThat(start.times(start.detached()).gradients().of(start).item()).isEqualTo(3);
        assertRefused(() -> start.square().gradients().of(x), "no gradient reaches");
        assertThatThrownBy(() -> start.detached().gradients()).hasMessageContaining("no tracked tensor");
    }

    @Test
    void aGradientIsNotTakenAtChangedParameters() {
        Parameter weight = new Parameter(Tensor.full(2));
        Tensor product = Tensor.full(3).tracked().times(weight.value());
        weight.assign(Tensor.full(100));
        assertThatThrownBy(product::gradients).hasMessageContaining("has changed");
    }

    @Test
    void aLongChainDoesNotOverflowTheStack() {
        Tensor start = Tensor.full(1).tracked();
        Tensor end = start;
        for (int i = 0; i < 50_000; i++) {
            end = end.plus(start);
        }
        assertThat(end.gradients().of(start).item()).isEqualTo(50_001);
    }

    @Test
    void normalValuesHaveUnitVariance() {
        Tensor values = Tensor.normal(Seed.of(3), 100_000);
        assertThat(values.mean().item()).isCloseTo(0, within(0.01f));
        assertThat(values.square().mean().item()).isCloseTo(1, within(0.02f));
    }

    private static void assertRefused(ThrowingCallable call, String words) {
        assertThatThrownBy(call).isInstanceOf(IllegalArgumentException.class).hasMessageContaining(words);
    }
}
