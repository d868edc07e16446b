package org.cog4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import org.cog4j.core.random.Seed;
import org.cog4j.metrics.rsa.Evaluation;
import org.junit.jupiter.api.Test;

class FromTrialsToModelsTest {
    @Test
    void findsWhatTheSimulationCodes() {
        Evaluation result = FromTrialsToModels.analyse(FromTrialsToModels.simulate(Seed.of(1)));
        assertThat(result.best().name()).isEqualTo("category and size");
        assertThat(result.difference(0, 3).orElseThrow().p().corrected()).isLessThan(0.05);
        assertThat(result.models().stream().map(model -> model.pZero().orElseThrow() < 0.05))
                .containsExactly(true, true, false, true);
    }
}
