package org.cog4j.models.chunk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.regression.Minimizer;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.Placement;
import org.cog4j.core.scene.SceneCounts;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.work.Parallel;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.PublishedDesign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LearnersTest {
    private static final Seed SEED = Seed.of(1);

    private static Cohort one(PublishedDesign design, Learner learner) {
        return Simulation.of(ChunkDesign.of(design))
                .withParticipants(1)
                .withSeed(SEED)
                .run(learner);
    }

    @ParameterizedTest
    @CsvSource({
        "FREQUENCY_BALANCED, Rare pair, -3.2, 0, 3.1, 4.8, 3.2",
        "FREQUENCY_BALANCED, Frequent shape, 1.6, 0, 0, 0.7, 1.6",
        "TRIPLETS, Pair in triplet, 0, 3.7, 7.4, 7.7, 0",
        "MATCHED, True vs false, 0, 0, 0, 0, 8.3"
    })
    void giveTheReferenceLogRatios(
            PublishedDesign design,
            String test,
            double frequency,
            double joint,
            double conditional,
            double associative,
            double chunk) {
        List<Cohort> cohorts = Learner.all(ChunkLearner.PARTICIPANT).stream()
                .map(learner -> one(design, learner))
                .toList();
        assertThat(cohorts.stream()
                        .mapToDouble(cohort -> cohort.meanLogRatio(test))
                        .toArray())
                .containsExactly(new double[] {frequency, joint, conditional, associative, chunk}, within(0.5));
        assertThat(cohorts.get(4).recovery()).isEqualTo(1);
    }

    @Test
    void groupsOfChunksStaySmallEnoughToSumOver() {
        SceneTable nothingSeen =
                new SceneTable(IntStream.range(0, 40).mapToObj(i -> "s" + i).toList(), List.of());
        Prior prior = Prior.of(40);
        Chain chain = new Chain(
                nothingSeen,
                new ChunkModel(new double[40], 16, 0.5, 2, 1),
                prior,
                new LinkProposal(prior, nothingSeen),
                SEED);
        assertThat(chain.extend(20_000, 2000, () -> {}).samples().stream()
                        .flatMap(sample -> Group.of(sample.chunks()).stream())
                        .mapToInt(group -> group.chunks.length)
                        .max())
                .hasValue(12);
    }

    @Test
    void tooCrowdedASceneIsRefused() {
        String row = IntStream.range(0, 33).mapToObj(i -> "s" + i).collect(Collectors.joining(" "));
        assertThatThrownBy(() -> ChunkLearner.DEFAULT.learn(ShapeScenes.of(List.of(Arrangement.parse(row))), SEED))
                .hasMessageContainingAll("has 33 shapes", "at most 32");
    }

    @Test
    void aRarePairDoesNotStayFusedWithItsFrequentCompanion() {
        Cohort cohort = Simulation.of(ChunkDesign.of(PublishedDesign.FREQUENCY_BALANCED))
                .withSeed(Seed.of(0).derive("FREQUENCY_BALANCED"))
                .run(ChunkLearner.PARTICIPANT);
        assertThat(cohort.recovery()).isGreaterThanOrEqualTo(0.95);
    }

    @Test
    void findsChunksOfSixAmongFortyShapesAndParsesTheScenes() {
        ChunkExperiment experiment = ChunkDesign.random(40, 6, SEED).sample(SEED);
        ChunkPosterior posterior = ChunkLearner.PARTICIPANT.withChains(2).learn(experiment.scenes(), SEED);
        assertThat(experiment.inventory()).anyMatch(chunk -> chunk.size() == 6);
        assertThat(posterior.inventory().arrangements()).containsExactlyInAnyOrderElementsOf(experiment.inventory());
        assertThat(posterior.diagnostics().agreement()).isEqualTo(1);
        for (Arrangement scene : experiment.scenes().first(10).asList()) {
            Parse parse = posterior.parse(scene);
            assertThat(parse.chunks().stream().map(part -> part.at(0, 0)))
                    .containsExactlyInAnyOrderElementsOf(experiment.chunksIn(scene));
            assertThat(parse.loose()).isEmpty();
            assertThat(parse.probability()).isBetween(0.5, 1.0);
        }
        double[] associative =
                AssociativeLearner.DEFAULT.learn(experiment.scenes(), SEED).logRatios(experiment.tests());
        assertThat(experiment.tests().mean("Embedded pair", associative)).isGreaterThan(3);
    }

    @Test
    void sampledScenesHoldChunksAtTheirLearnedRate() {
        ChunkPosterior posterior = (ChunkPosterior) one(PublishedDesign.BASE, ChunkLearner.PARTICIPANT)
                .participants()
                .get(0)
                .memory();
        SceneCounts counts = SceneCounts.of(ShapeScenes.of(posterior.sampleScenes(2000, SEED)));
        Placement a = new Placement("A", 0, 0);
        // The chunk is active in half of the scenes, and otherwise each shape comes alone with probability σ(−1).
        assertThat(counts.together(a, new Placement("B", 0, 1)) / 2000.0)
                .isCloseTo(0.5 + 0.5 * 0.269 * 0.269, within(0.07));
        assertThat(counts.atOffset(a, new Placement("B", 0, 1)))
                .isGreaterThan(5 * counts.atOffset(a, new Placement("B", 0, -1)));
    }

    @Test
    void theCurveStartsAtNoPreferenceAndRises() {
        List<Cohort> curve = Simulation.of(ChunkDesign.of(PublishedDesign.BASE))
                .withParticipants(2)
                .learningCurve(ChunkLearner.PARTICIPANT, 0, 144);
        assertThat(curve.get(0).meanLogRatio("Base pair")).isCloseTo(0, within(0.5));
        assertThat(curve.get(1).meanLogRatio("Base pair")).isCloseTo(6.2, within(0.3));
    }

    @Test
    void shortChainsThatAgreeGoOnUntilTheyHaveMixed() {
        ShapeScenes scenes =
                ChunkDesign.of(PublishedDesign.QUADRUPLES).sample(SEED).scenes();
        assertThat(IntStream.range(0, 10).anyMatch(seed -> {
                    Set<String> tasks = new HashSet<>();
                    ChunkPosterior posterior = ChunkLearner.DEFAULT
                            .withStepsPerShape(150)
                            .withProgress((task, done, total) -> tasks.add(task))
                            .learn(scenes, Seed.of(seed));
                    return tasks.size() == 2 && posterior.diagnostics().converged();
                }))
                .isTrue();
    }

    @Test
    void resultsDoNotDependOnTheThreads() {
        ChunkExperiment experiment = ChunkDesign.of(PublishedDesign.TRIPLETS).sample(SEED);
        Supplier<double[]> ratios = () -> ChunkLearner.DEFAULT
                .withStepsPerShape(100)
                .learn(experiment.scenes(), SEED)
                .logRatios(experiment.tests());
        int threads = Parallel.threads();
        try {
            Parallel.useThreads(1);
            double[] alone = ratios.get();
            Parallel.useThreads(3);
            assertThat(ratios.get()).isEqualTo(alone);
        } finally {
            Parallel.useThreads(threads);
        }
    }

    @Test
    void everyLearnerNamesAnUnknownShapeAndCopesWithOneShape() {
        ShapeScenes scenes = ShapeScenes.of(List.of(Arrangement.parse("A")));
        for (Learner learner : Learner.all(ChunkLearner.PARTICIPANT)) {
            Memory memory = learner.learn(scenes, SEED);
            assertThat(memory.logFamiliarity(scenes.asList())[0]).isFinite();
            assertThatThrownBy(() -> memory.logFamiliarity(List.of(Arrangement.parse("A Z"))))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("'Z' is in no scene");
        }
    }

    @Test
    void theAssociativeGradientsMatchFiniteDifferences() {
        SceneTable table = SceneTable.of(ShapeScenes.of(Stream.of("A B / C .", "B / D", "D A C", "C / A / B")
                .map(Arrangement::parse)
                .toList()));
        Boltzmann machine = new Boltzmann(table, 2);
        assertGradient(machine::exactLoss, 10);
        assertGradient(machine.pseudoLoss(), 10);
        assertGradient(new PositionField(table, 2, 4)::loss, 18);
    }

    private static void assertGradient(Minimizer.Smooth function, int size) {
        double[] point = SEED.generator().doubles(size, -1, 1).toArray();
        double[] gradient = new double[size];
        double value = function.at(point, gradient);
        for (int i = 0; i < size; i++) {
            double[] moved = point.clone();
            moved[i] += 1e-7;
            assertThat((function.at(moved, new double[size]) - value) / 1e-7).isCloseTo(gradient[i], within(1e-4));
        }
    }
}
