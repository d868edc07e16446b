package org.cog4j.core.tensor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.Test;

class ShardsTest {
    private final Parameter weights = new Parameter(Tensor.normal(Seed.of(1), 5, 3));
    private final Tensor inputs = Tensor.normal(Seed.of(2), 8, 5);

    private Tensor loss(Tensor rows, Tensor scaled) {
        return rows.matmul(scaled).tanh().square().sum();
    }

    @Test
    void valueAndGradientAreThoseOfTheWholeBatch() {
        try (Scope scope = Scope.open()) {
            Tensor scaled = weights.tracked().times(0.5f).tracked();
            Tensor whole = loss(inputs, scaled).times(3);
            Tensor sharded = Shards.sum(4, i -> loss(inputs.slice(0, 2 * i, 2 * i + 2), scaled))
                    .times(3);
            assertThat(sharded.item()).isCloseTo(whole.item(), within(1e-4f));
            assertThat(sharded.gradients().of(weights).orElseThrow().toArray())
                    .containsExactly(whole.gradients().of(weights).orElseThrow().toArray(), within(1e-5f));
        }
    }

    @Test
    void aShardsTensorsEndWithTheStepWhoseMemoryTheNextReuses() {
        List<Tensor> made = new ArrayList<>();
        List<Buffer> buffers = new ArrayList<>();
        try (Scope loop = Scope.open()) {
            for (int i = 0; i < 3; i++) {
                try (Scope step = Scope.step()) {
                    Shards.sum(1, shard -> {
                        made.add(weights.tracked().exp());
                        buffers.add(made.get(made.size() - 1).buffer());
                        return made.get(made.size() - 1).sum();
                    });
                }
            }
        }
        assertThat(buffers).containsOnly(buffers.get(0));
        assertThatThrownBy(made.get(0)::toArray).hasMessageContaining("scope has closed");
    }

    @Test
    void aFailureReachesTheCallerAndLeavesItsScopeInOrder() {
        try (Scope scope = Scope.open()) {
            assertThatThrownBy(() -> Shards.sum(
                            2, i -> weights.tracked().slice(0, 0, 5 + i).sum()))
                    .hasMessageContaining("0 to 6");
            assertThat(Tensor.full(2, 3).sum().item()).isEqualTo(6);
        }
    }
}
