package org.cog4j.models.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Parallel;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.metrics.triplet.TripletScore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingTrainerTest {
    /** Objects in four groups; two of a group are kept together. */
    private static Triplets trials(int objects, int count, int seed) {
        return Triplets.generate(Labels.positional(objects), count, (trial, ids) -> {
            PermutationSampler sampler =
                    new PermutationSampler(Seed.of(seed).derive(trial).generator(), objects, 3);
            int[] drawn;
            do {
                drawn = sampler.sample();
            } while (drawn[0] % 4 != drawn[1] % 4 || drawn[0] % 4 == drawn[2] % 4);
            System.arraycopy(drawn, 0, ids, 0, 3);
        });
    }

    private static Patterns features(int objects) {
        double[][] rows = new double[objects][4];
        for (int i = 0; i < objects; i++) {
            rows[i][i % 4] = 1;
        }
        return Patterns.of(Labels.positional(objects), rows);
    }

    private static double[][] weights(Embedding embedding) {
        return Matrices.toArray(embedding.weights());
    }

    @Test
    void aTrialRunKeepsADimensionWhereAWholeFitIsRefused() {
        SposeTrainer crushed = EmbeddingTrainer.spose().withSparsity(100);
        assertThatThrownBy(() -> crushed.train(trials(20, 100, 1))).hasMessageContaining("no dimension survives");
        EmbeddingFit brief = crushed.withEpochs(3).train(trials(20, 100, 1));
        assertThat(brief.embedding().dimensions()).isOne();
        assertThat(brief.converged()).isFalse();
    }

    @Test
    void eachModelLearnsGroupsFromFewTrials() {
        Stream.<EmbeddingTrainer<?>>of(
                        EmbeddingTrainer.spose(), EmbeddingTrainer.vice(), EmbeddingTrainer.guided(features(20)))
                .forEach(trainer -> assertThat(TripletScore.of(
                                        trainer.train(trials(20, 500, 1)).embedding(), trials(20, 500, 2))
                                .nll())
                        .isLessThan(0.3));
    }

    @Test
    void thePublishedSchedulesRunUntilTheirOwnRulesAreMet() {
        Triplets trials = trials(40, 1500, 1);
        SposeTrainer hasty = EmbeddingTrainer.spose().withPublishedSchedule().withLearningRate(0.01);
        EmbeddingFit spose = hasty.train(trials);
        assertThat(spose.settings()).containsEntry("batchSize", "100").containsEntry("startingDimensions", "90");
        assertThat(spose.epochs()).isBetween(50, 499);
        assertThat(hasty.withEpochs(spose.epochs() + 5).train(trials).epochs()).isEqualTo(spose.epochs() + 5);
        EmbeddingFit vice = EmbeddingTrainer.vice()
                .withPublishedSchedule()
                .withDimensions(16)
                .train(trials);
        assertThat(vice.settings()).containsEntry("batchSize", "128").containsEntry("learningRate", "0.001");
        assertThat(vice.epochs()).isBetween(1000, 1999);
        for (EmbeddingFit fit : List.of(spose, vice)) {
            assertThat(fit.converged()).isTrue();
            assertThat(TripletScore.of(fit.embedding(), trials(40, 500, 2)).nll())
                    .isLessThan(0.3);
        }
    }

    @Test
    void sposeDropsTheDimensionsThatItDoesNotNeed() {
        assertThat(EmbeddingTrainer.spose()
                        .withDimensions(30)
                        .train(trials(200, 20_000, 1))
                        .embedding()
                        .dimensions())
                .isBetween(4, 15);
    }

    @Test
    void aMapThroughAKernelOpensFromItsFirstVersion() {
        Path file = Path.of("src/test/resources/org/cog4j/models/embedding/kernel-map.safetensors");
        assertThat(TripletScore.of(FeatureMap.read(file).embed(features(40)), trials(40, 500, 2))
                        .nll())
                .isLessThan(0.3);
    }

    @Test
    void viceIsLessSureOfObjectsThatItHasSeenLess() {
        double[][] rows = Matrices.toArray(features(41));
        Arrays.stream(rows).forEach(row -> Arrays.setAll(row, d -> 1.5 * row[d]));
        Triplets all = TripletSampler.SOFTMAX.sample(Patterns.of(Labels.positional(41), rows), 30_000, Seed.of(1));
        // Object 0 is in a tenth of its trials, and object 40 in none.
        Triplets trials = all.where(t -> {
            List<Integer> shown = List.of(all.first(t), all.second(t), all.odd(t));
            return !shown.contains(40) && (!shown.contains(0) || t % 10 == 0);
        });
        EmbeddingFit fit = EmbeddingTrainer.vice().train(trials);
        Patterns sigma = fit.embedding().uncertainty().orElseThrow();
        IntToDoubleFunction surest =
                object -> Arrays.stream(sigma.row(object)).min().orElseThrow();
        assertThat(surest.applyAsDouble(0) / surest.applyAsDouble(4)).isBetween(1.7, 5.0); // about √10
        assertThat(fit.unseen()).containsExactly(40);
        assertThat(sigma.get(40, 0)).isCloseTo(Math.sqrt(0.5 / 16 + 0.5), within(1e-6));
    }

    @Test
    void seedsGiveDifferentFitsOfWhichTheFirstIsTheUsualOne(@TempDir Path folder) {
        Triplets trials = trials(40, 2000, 1);
        ViceTrainer trainer = EmbeddingTrainer.vice().withEpochs(100);
        SeedSelection selection = trainer.withCheckpoints(folder).trainSeeds(trials, 3);
        assertThat(weights(selection.fits().get(0).embedding()))
                .isDeepEqualTo(weights(trainer.train(trials).embedding()));
        assertThat(selection.fits()).extracting(EmbeddingFit::losses).doesNotHaveDuplicates();
        assertThat(selection.reproducibility().mean(selection.reproducibility().best()))
                .isGreaterThan(0.8);
        assertThatThrownBy(() -> trainer.trainSeeds(trials, 1)).hasMessageContaining("at least 2 fits");
    }

    @Test
    void aMapThroughTheKernelRepeatsWhatTrainingComputed() {
        Patterns features = Patterns.of(Labels.positional(2), new double[][] {{3, 0}, {0, 1}});
        Design design = Design.throughKernel(features);
        // Centred and scaled, the two lie 2 apart.
        assertThat(design.kernel.apply(Design.unitRows(features))[0])
                .containsExactly(new double[] {1, Math.exp(-1)}, within(1e-6));
        Grid w = new Grid(3, 1);
        w.set(new float[] {0.3f, -0.8f, 2});
        float[] f = design.values();
        Embedding mapped =
                FeatureMap.of(w, new int[] {0}, design, List.of(), Map.of()).embed(features);
        assertThat(mapped.dimension(0))
                .containsExactly(new double[] {0.3 * f[0] - 0.8 * f[1] + 2, 0.3 * f[3] - 0.8 * f[4] + 2}, within(1e-5));
    }

    @Test
    void aSavedMapPlacesUnseenObjects(@TempDir Path folder) {
        EmbeddingFit fit =
                EmbeddingTrainer.guided(features(20)).withPenalties(1, 16).train(trials(20, 500, 1));
        fit.featureMap().orElseThrow().write(folder.resolve("map"));
        Embedding extended = FeatureMap.read(folder.resolve("map")).embed(features(40));
        assertThat(TripletScore.of(extended, trials(40, 500, 2)).nll()).isLessThan(0.3);
    }

    @Test
    void resumesToTheSameResultOnOtherThreads(@TempDir Path folder) {
        Triplets trials = trials(200, 4000, 1);
        ViceTrainer trainer = EmbeddingTrainer.vice().withDimensions(50).withEpochs(20);
        double[][] unbroken = weights(trainer.train(trials).embedding());
        ViceTrainer saving = trainer.withCheckpoints(folder);
        assertThatThrownBy(() -> saving.withProgress((task, done, total) -> {
                            if (done == 37) {
                                Thread.currentThread().interrupt();
                            }
                        })
                        .train(trials))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        int threads = Parallel.threads();
        Parallel.useThreads(threads == 1 ? 2 : 1);
        try {
            assertThat(weights(saving.train(trials).embedding())).isDeepEqualTo(unbroken);
        } finally {
            Parallel.useThreads(threads);
        }
        assertThatThrownBy(() -> saving.withEpochs(21).train(trials)).hasMessageContaining("epochs was 20, not 21");
    }

    @Test
    void opensFilesOfTheFirstVersion(@TempDir Path folder) throws Exception {
        Path saved = Path.of("src/test/resources/org/cog4j/models/embedding");
        Files.copy(saved.resolve("guided.safetensors"), folder.resolve("guided.safetensors"));
        Labels objects = Labels.positional(3);
        Patterns features = Patterns.of(objects, new double[][] {{1, 0}, {1, 0}, {0, 1}});
        Triplets trials = Triplets.of(
                objects, Collections.nCopies(100, new int[] {0, 1, 2}).toArray(int[][]::new));
        EmbeddingFit resumed = EmbeddingTrainer.guided(features)
                .withLinearMap()
                .withPenalties(0.1, 10)
                .withDimensions(2)
                .withEpochs(100)
                .withCheckpoints(folder)
                .withProgress((task, done, total) -> {
                    throw new AssertionError("a finished fit took a step");
                })
                .train(trials);
        Embedding mapped = FeatureMap.read(saved.resolve("map.safetensors")).embed(features);
        assertThat(weights(mapped))
                .isDeepEqualTo(weights(resumed.featureMap().orElseThrow().embed(features)));
        assertThat(TripletScore.of(mapped, trials).nll()).isLessThan(0.3);
    }
}
