package org.cog4j.models.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleSupplier;
import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.data.Labels;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.triplet.Triplets;
import org.junit.jupiter.api.Test;

/** Each model's gradient against finite differences of its loss as published. */
class GradientTest {
    private static final Seed SEED = Seed.of(3);
    private final Choices choices =
            new Choices(Triplets.of(Labels.positional(4), new int[][] {{0, 1, 2}, {3, 1, 0}, {2, 3, 1}}));
    private final ChoiceLikelihood likelihood = new ChoiceLikelihood(choices, 3);

    private double nll(Model model) {
        model.prepare(0);
        return likelihood.score(model.embedding(), 3, trial -> trial) / 3;
    }

    private void check(Model model, DoubleSupplier penalty) {
        nll(model);
        Grid gradient = model.embedding().blank();
        likelihood.differentiate(model.embedding(), gradient);
        // This step moves nothing, and leaves the gradient in Adam's mean.
        model.descend(gradient, new AdamStep(1, 1, 0, 1, 1), 0);
        model.parameters().forEach((name, adam) -> {
            float[] values = adam.block(0);
            for (int i = 0; i < values.length; i++) {
                float start = values[i];
                values[i] = start + 2e-3f;
                double above = nll(model) + penalty.getAsDouble();
                values[i] = start - 2e-3f;
                double below = nll(model) + penalty.getAsDouble();
                values[i] = start;
                assertThat((double) adam.mean().blocks[0][i])
                        .as(name + i)
                        .isCloseTo((above - below) / 4e-3, within(2e-3));
            }
        });
    }

    @Test
    void spose() {
        Spose model = new Spose(4, 3, 0.2, SEED);
        model.embedding().set(Grid.normal(4, 3, 0, 1, SEED).toArray());
        check(model, model::penalty);
    }

    @Test
    void vice() {
        Vice model = new Vice(choices, 3, new SpikeAndSlab(0.25, 1, 0.6), 1, false, SEED);
        float[] noise = new float[12];
        Noise.fill(noise, SEED.derive("noise").derive(0), 0);
        check(model, () -> {
            double sum = 0;
            for (int i = 0; i < 12; i++) {
                double sigma = model.sigma(i / 3, i % 3);
                double x = model.weights().blocks[0][i] + sigma * noise[i];
                sum -= Math.log(sigma) + Math.log(0.6 / 0.25 * Math.exp(-8 * x * x) + 0.4 * Math.exp(-x * x / 2));
            }
            return sum / 3;
        });
    }

    @Test
    void guided() {
        try (Scope scope = Scope.on(Backends.cpu())) {
            Guided model =
                    new Guided(choices, new float[] {1, 1, -2, 1, 3, 1, 0.5f, 1}, 3, new Guided.Penalties(2, 5), SEED);
            check(model, () -> {
                double sum = 0;
                for (int i = 0; i < 12; i++) {
                    sum += (i < 3 ? 2 * Math.pow(model.map().get(0, i), 2) : 0)
                            + 5 * Math.pow(model.parameters().get("z").block(0)[i], 2)
                            + 0.5 * model.embedding().blocks[0][i];
                }
                return sum / 3;
            });
        }
    }

    @Test
    void discoveriesStepUp() {
        assertThat(Pruning.discoveries(new double[] {0.03, 0.9, 0.02, 0.024})).isEqualTo(3);
    }
}
