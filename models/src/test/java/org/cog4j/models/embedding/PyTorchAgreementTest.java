package org.cog4j.models.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.data.Labels;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.triplet.Triplets;
import org.junit.jupiter.api.Test;

/** Likelihoods, gradients and Adam's steps against the values from embedding_reference.py. */
class PyTorchAgreementTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int DIMENSIONS = 9;

    private final JsonNode reference = JSON.readTree(getClass().getResourceAsStream("pytorch.json"));
    private final Choices choices =
            new Choices(Triplets.of(Labels.positional(6), JSON.convertValue(reference.get("trials"), int[][].class)));

    PyTorchAgreementTest() throws IOException {}

    private static float[] floats(JsonNode values) {
        return JSON.convertValue(values, float[].class);
    }

    private static void start(Model model, JsonNode expected) {
        model.parameters().forEach((name, adam) -> {
            adam.values().set(floats(expected.get(name).get("start")));
            adam.mean().set(adam.mean().blank().toArray());
            adam.square().set(adam.square().blank().toArray());
        });
        model.prepare(0);
    }

    private void check(Model model, JsonNode expected) {
        ChoiceLikelihood likelihood = new ChoiceLikelihood(choices, model.embedding(), choices.size());
        start(model, expected);
        assertThat(likelihood.score(choices.size(), trial -> trial) / choices.size())
                .isCloseTo(expected.get("nll").asDouble(), within(1e-5));
        // This step moves nothing, and leaves the gradient in Adam's mean.
        model.descend(likelihood.gradient(), new AdamStep(1, 1, 0, 1, 1), 0);
        model.parameters()
                .forEach((name, adam) -> assertThat(adam.mean().toArray())
                        .as(name)
                        .containsExactly(floats(expected.get(name).get("gradient")), within(2e-5f)));

        start(model, expected);
        for (int step = 0; step < 5; step++) {
            likelihood.score(choices.size(), trial -> trial);
            model.descend(likelihood.gradient(), Adam.step(step, 0.02), step + 1);
        }
        model.parameters()
                .forEach((name, adam) -> assertThat(adam.values().toArray())
                        .as(name)
                        .containsExactly(floats(expected.get(name).get("end")), within(1e-4f)));
    }

    @Test
    void spose() {
        Spose model = new Spose(6, DIMENSIONS, Penalty.constant(0.2), 0.1, Seed.of(0));
        start(model, reference.get("spose"));
        assertThat(model.penalty()).isCloseTo(reference.at("/spose/penalty").asDouble(), within(1e-6));
        check(model, reference.get("spose"));
    }

    @Test
    void vice() {
        float[] fixed = floats(reference.get("noise"));
        Noise noise = (values, step, block) -> System.arraycopy(fixed, 0, values, 0, fixed.length);
        check(
                new Vice(
                        choices,
                        DIMENSIONS,
                        new SpikeAndSlab(0.25, 1, 0.6),
                        Penalty.constant(0.7),
                        false,
                        Seed.of(0),
                        noise),
                reference.get("vice"));
    }

    @Test
    void guided() {
        try (Scope scope = Scope.on(Backends.cpu())) {
            float[] design = floats(reference.get("design"));
            check(
                    new Guided(choices, design, DIMENSIONS, new Guided.Penalties(2, 5), Seed.of(0)),
                    reference.get("guided"));
        }
    }
}
