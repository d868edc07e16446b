package org.cog4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import org.cog4j.core.random.Seed;
import org.cog4j.metrics.rsa.ModelScore;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.tower.Towers;
import org.junit.jupiter.api.Test;

class TrainDeeplearning4jTest {
    @Test
    void learnsWhichUnseenTowersFallAndItsOutputFollowsTheirMargins() {
        VisionModel model = TrainDeeplearning4j.train(TrainDeeplearning4j.towers(256, Seed.of(1)));
        Towers unseen = TrainDeeplearning4j.towers(100, Seed.of(2));
        assertThat(TrainDeeplearning4j.scoreAnswers(model, unseen).accuracy().value())
                .isGreaterThan(0.9);
        ModelScore best = TrainDeeplearning4j.scoreLayers(model, unseen).best();
        assertThat(best.name()).contains("falls");
        assertThat(best.score()).isGreaterThan(0.8);
    }
}
