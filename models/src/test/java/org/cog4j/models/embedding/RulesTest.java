package org.cog4j.models.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.models.embedding.Guided.Penalties;
import org.junit.jupiter.api.Test;

/** The rules around a fit: pruning, stopping, choosing penalties and comparing seeds. */
class RulesTest {
    @Test
    void discoveriesStepUp() {
        assertThat(Pruning.discoveries(new double[] {0.03, 0.9, 0.02, 0.024})).isEqualTo(3);
    }

    @Test
    void sposeStopsUnlessTheLossFallsSignificantly() {
        Convergence rule = Convergence.flatLoss(() -> 0, 5);
        // SciPy's linregress gives these p = 0.037, 0.104 and, rising, 0.037.
        assertThat(rule.isMet(List.of(5.0, 4.0, 3.0, 1.0, 2.0))).isFalse();
        assertThat(rule.isMet(List.of(9.0, 4.0, 5.0, 3.0, 1.0, 2.0))).isTrue();
        assertThat(rule.isMet(List.of(2.0, 1.0, 3.0, 4.0, 5.0))).isTrue();
        assertThat(rule.isMet(List.of(1.0, 1.0))).isFalse();
    }

    @Test
    void theSearchFindsTheLowestPenalties() {
        Penalties best = PenaltySearch.minimise(
                p -> Math.abs(Math.log(p.weights() / 2)) + Math.abs(Math.log(p.residual() / 64)));
        assertThat(best).isEqualTo(new Penalties(2, 64));
    }

    @Test
    void aBatchInPartsHasTheGradientOfTheWhole() {
        Choices choices = new Choices(Triplets.generate(Labels.positional(50), 1001, (trial, ids) -> {
            ids[0] = trial % 17;
            ids[1] = 17 + trial % 13;
            ids[2] = 30 + trial % 20;
        }));
        Grid x = Grid.normal(50, 100, 0, 0.5, Seed.of(1));
        ChoiceLikelihood whole = new ChoiceLikelihood(choices, x, 1);
        ChoiceLikelihood parts = new ChoiceLikelihood(choices, x, 1001);
        parts.score(500, trial -> trial);
        parts.gradient().forEachBlock(parts.gradient()::clear);
        assertThat(parts.score(1001, trial -> trial)).isCloseTo(whole.score(1001, trial -> trial), within(1e-6));
        assertThat(parts.gradient().toArray()).containsExactly(whole.gradient().toArray(), within(1e-6f));
    }

    @Test
    void aDimensionIsScoredOnObjectsThatDidNotChooseItsPartner() {
        var random = Seed.of(1).generator();
        double[][] rows = IntStream.range(0, 400)
                .mapToObj(i -> random.doubles(200).toArray())
                .toArray(double[][]::new);
        Embedding all = Embedding.of(Labels.positional(400), rows);
        Embedding left = all.selectDimensions(IntStream.range(0, 100).toArray());
        Embedding right = all.selectDimensions(IntStream.range(99, 200).toArray());
        Reproducibility result = Reproducibility.of(List.of(left, right, all.selectDimensions(99)), Seed.of(2));
        assertThat(result.scores().get(0).get(99)).isCloseTo(1, within(1e-6));
        // On the same objects, the best of a hundred strangers would reach about 0.18.
        assertThat(result.mean(0)).isCloseTo(0.01, within(0.03));
        assertThat(result.best()).isEqualTo(2);
    }
}
