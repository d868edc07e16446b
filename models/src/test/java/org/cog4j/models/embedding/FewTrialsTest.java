package org.cog4j.models.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.metrics.triplet.TripletScore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FewTrialsTest {
    static Stream<EmbeddingTrainer<?>> trainers() {
        return Stream.of(EmbeddingTrainer.spose(), EmbeddingTrainer.vice());
    }

    /** Noisy choices among objects in three groups. */
    private static Triplets trials(int objects, int count, int seed) {
        double[][] rows = new double[objects][3];
        for (int i = 0; i < objects; i++) {
            rows[i][i % 3] = 1.4;
        }
        return TripletSampler.SOFTMAX.sample(Patterns.of(Labels.positional(objects), rows), count, Seed.of(seed));
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void fifteenNoisyTrialsAnObjectPredictBetterThanChance(EmbeddingTrainer<?> trainer) {
        TripletScore score = TripletScore.of(trainer.train(trials(60, 900, 1)).embedding(), trials(60, 5000, 2));
        // Chance is 1.099.
        assertThat(score.nll()).isLessThan(1.0);
    }

    @Test
    void viceLearnsWhereThePublishedPriorKeepsNothing() {
        Triplets trials = trials(60, 360, 1);
        assertThatThrownBy(() -> EmbeddingTrainer.vice().withComplexityWeight(1).train(trials))
                .hasMessageContaining("no dimension survives");
        assertThat(TripletScore.of(EmbeddingTrainer.vice().train(trials).embedding(), trials(60, 5000, 2))
                        .nll())
                .isLessThan(1.08);
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void trialsThatPredictNothingAreRefused(EmbeddingTrainer<?> trainer) {
        Triplets one = Triplets.of(Labels.positional(3), new int[][] {{0, 1, 2}});
        assertThatThrownBy(() -> trainer.train(one)).hasMessageContaining("better than chance");
    }

    @Test
    void seedsShareOneCrossValidation(@TempDir Path folder) {
        SeedSelection selection =
                EmbeddingTrainer.spose().withEpochs(100).withCheckpoints(folder).trainSeeds(trials(20, 1000, 1), 2);
        assertThat(selection.fits())
                .allSatisfy(fit -> assertThat(fit.settings()).containsKey("scale"));
        assertThat(folder.resolve("seed2").toFile().list()).isNotEmpty().noneMatch(name -> name.contains("candidate"));
    }

    @Test
    void aPenaltyThatIsSetIsNotTuned() {
        assertThat(EmbeddingTrainer.vice()
                        .withComplexityWeight(1)
                        .train(trials(20, 1500, 1))
                        .settings())
                .containsEntry("complexityWeight", "1.0")
                .containsEntry("slab", "1.0")
                .doesNotContainKey("scale");
    }
}
