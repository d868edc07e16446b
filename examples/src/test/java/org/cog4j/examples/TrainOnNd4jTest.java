package org.cog4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.cog4j.core.layer.Layer;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.api.ndarray.INDArray;

class TrainOnNd4jTest {
    @Test
    void learnsToClassifyUnseenGratingsOnNd4j() {
        Layer network = TrainOnNd4j.train(TrainOnNd4j.gratings(512, Seed.of(1)));
        TrainOnNd4j.Gratings unseen = TrainOnNd4j.gratings(400, Seed.of(9));
        INDArray probabilities = TrainOnNd4j.classify(network, unseen.images());

        assertThat(network.parameters().values())
                .allMatch(p -> p.value().backend().name().equals("nd4j"));
        assertThat(probabilities.shape()).containsExactly(400, 4);
        assertThat(probabilities.getRow(0).sumNumber().doubleValue()).isCloseTo(1, within(1e-5));
        assertThat(TrainOnNd4j.accuracy(probabilities, unseen)).isGreaterThan(0.9);
    }
}
