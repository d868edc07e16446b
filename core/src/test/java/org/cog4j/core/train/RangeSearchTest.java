package org.cog4j.core.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.LongStream;
import org.cog4j.core.layer.Network;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RangeSearchTest {
    private final Parameter weight = new Parameter(Tensor.full(1, 1));
    private final Network network = () -> Map.of("weight", weight);

    @Test
    void theCycleIsSmithsTriangle() {
        Schedule cycle = Schedule.cyclical(2, 0.2);
        assertThat(LongStream.range(0, 7)
                        .mapToDouble(step -> cycle.factor(step, 7))
                        .toArray())
                .containsExactly(new double[] {0.2, 0.6, 1, 0.6, 0.2, 0.6, 1}, within(1e-12));
    }

    /** Descent on c·w² diverges above the rate 1 / c. */
    @ParameterizedTest
    @ValueSource(floats = {30, 3000})
    void findsWhereDescentTurnsUnstableAndLeavesTheNetworkAlone(float curvature) {
        RangeSearch.Result found = RangeSearch.of(Optimizer.sgd(0.5))
                .search(
                        network,
                        8,
                        (items, pass) -> pass.use(weight).square().sum().times(curvature));
        assertThat(found.highest() * curvature).isBetween(0.3, 2.0);
        assertThat(found.curve().get(0).rate()).isEqualTo(1e-6);
        assertThat(weight.value().item()).isEqualTo(1);
    }

    @Test
    void refusesALossThatIsNeverFinite() {
        assertThatThrownBy(() -> RangeSearch.of(Optimizer.adam(1))
                        .search(
                                network,
                                8,
                                (items, pass) -> pass.use(weight).sum().times(Float.NaN)))
                .hasMessageContaining("not finite");
    }
}
