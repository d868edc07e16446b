package org.cog4j.stimuli.chunk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.SceneCounts;
import org.cog4j.core.scene.ShapeScenes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChunkDesignTest {
    private static ChunkExperiment draw(PublishedDesign design) {
        return ChunkDesign.of(design).sample(Seed.of(1));
    }

    private static List<Arrangement> chunks(String sketches) {
        return Stream.of(sketches.split(",", -1)).map(Arrangement::parse).toList();
    }

    private static Balance balance(ChunkExperiment experiment, String test, Balance.Statistic statistic) {
        return Balance.check(experiment.scenes(), experiment.tests()).stream()
                .filter(one -> one.test().equals(test) && one.statistic() == statistic)
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "BASE,144,72",
        "FREQUENCY_BALANCED,144,120",
        "TRIPLETS,120,60",
        "QUADRUPLES,120,60",
        "MATCHED,144,72",
        "LENGYEL_2019,444,222"
    })
    void hasThePublishedCounts(PublishedDesign design, int scenes, int ofFirstShape) {
        ChunkExperiment experiment = draw(design);
        assertThat(experiment.scenes().size()).isEqualTo(scenes);
        assertThat(experiment.scenes().shapes()).hasSize(12);
        assertThat(SceneCounts.of(experiment.scenes()).of("A")).isEqualTo(ofFirstShape);
        int side = experiment.grid().rows();
        assertThat(experiment.scenes().asList())
                .allSatisfy(scene -> assertThat(scene.placements())
                        .hasSize(6)
                        .allMatch(one ->
                                Math.min(one.row(), one.column()) >= 1 && Math.max(one.row(), one.column()) <= side));
        assertThat(experiment.tests().trials())
                .allSatisfy(trial -> assertThat(cells(trial.foil())).isEqualTo(cells(trial.target())));
    }

    private static String cells(Arrangement item) {
        return item.toString().replaceAll("[A-Z]", "#");
    }

    @Test
    void theCrossPairIsAsFrequentAsTheRarePairButLessPredictable() {
        ChunkExperiment experiment = draw(PublishedDesign.FREQUENCY_BALANCED);
        assertThat(balance(experiment, "Rare pair", Balance.Statistic.JOINT_FREQUENCY))
                .isEqualTo(new Balance("Rare pair", Balance.Statistic.JOINT_FREQUENCY, 24, 24, true));
        Balance conditional = balance(experiment, "Rare pair", Balance.Statistic.CONDITIONAL_PROBABILITY);
        assertThat(List.of(conditional.target(), conditional.foil(), conditional.balanced()))
                .containsExactly(1.0, 0.2, false);
    }

    @Test
    void theMatchedDesignBalancesEveryStatisticOfTrueAndFalseTriplets() {
        ChunkExperiment experiment = draw(PublishedDesign.MATCHED);
        for (Balance.Statistic statistic : Balance.Statistic.values()) {
            assertThat(balance(experiment, "True vs false", statistic).balanced())
                    .isTrue();
        }
        assertThat(balance(experiment, "True vs false", Balance.Statistic.JOINT_FREQUENCY)
                        .target())
                .isEqualTo(48);
        assertThat(experiment.scenes().asList())
                .filteredOn(scene -> scene.shapes().containsAll(List.of("A", "B", "C")))
                .hasSize(24);
        assertThat(experiment.scenes().asList())
                .filteredOn(scene -> scene.shapes().containsAll(List.of("E", "F", "G")))
                .hasSize(48);
    }

    @Property(tries = 20, seed = "1")
    void aRandomInventoryTilesItsScenes(@ForAll long seed) {
        int shapes = 8 + Math.floorMod(seed, 33);
        ChunkExperiment experiment =
                ChunkDesign.random(shapes, 6, Seed.of(seed)).withScenes(10).sample(Seed.of(seed));
        assertThat(experiment.inventory().stream().flatMap(chunk -> chunk.shapes().stream()))
                .doesNotHaveDuplicates()
                .hasSize(shapes);
        for (Arrangement scene : experiment.scenes().asList()) {
            assertThat(experiment.chunksIn(scene).stream().flatMap(chunk -> chunk.shapes().stream()))
                    .containsExactlyInAnyOrderElementsOf(scene.shapes());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "A B C D,E F | 3 | 2 | the chunk 'A B C D' cannot fit a grid of 3 × 3: it spans 1 × 4",
                "A B C / D E F,G H / I J | 3 | 2 | they need 10 cells",
                "A B / C D,E F / G H | 3 | 2 | cannot fit a grid of 3 × 3: no layout",
                "A B,B C | 3 | 2 | cannot be in a scene of 2 chunks that share no shape",
                "A B,C D | 3 | 3 | 1 to 2 chunks"
            })
    void namesAnInventoryThatCannotFit(String sketches, int side, int perScene, String message) {
        assertThatThrownBy(() -> ChunkDesign.of(chunks(sketches), new Grid(side, side), perScene)
                        .sample(Seed.of(1)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    @Timeout(20)
    void givesUpOnAPackingThatWouldTakeAges() {
        // Ten blocks cover 40 of 49 cells, but only nine fit.
        List<Arrangement> blocks = IntStream.range(0, 10)
                .mapToObj(i -> Arrangement.parse("a# b# / c# d#".replace("#", String.valueOf(i))))
                .toList();
        assertThatThrownBy(() -> ChunkDesign.of(blocks, new Grid(7, 7), 10).sample(Seed.of(1)))
                .hasMessageContainingAll("'a3 b3 / c3 d3'", "cannot fit a grid of 7 × 7");
    }

    @Test
    void silhouettesHaveEqualInkAndTakeEveryRoleInTurn() {
        ShapeScenes scenes = draw(PublishedDesign.BASE).scenes();
        ShapeSet shapes = ShapeSet.of(scenes, Seed.of(1));
        List<Image> pictures = scenes.shapes().stream()
                .map(name -> shapes.draw(Arrangement.parse(name), new Grid(1, 1), 128))
                .toList();
        assertThat(pictures)
                .doesNotHaveDuplicates()
                .allSatisfy(picture -> assertThat(IntStream.range(0, 128 * 128)
                                        .filter(i -> (picture.pixel(i % 128, i / 128) & 0xff) < 128)
                                        .count()
                                / 16384.0)
                        .isCloseTo(0.287, within(0.025)));
        for (String name : scenes.shapes()) {
            assertThat(IntStream.range(12, 24)
                            .map(i -> shapes.forParticipant(i).silhouetteOf(name))
                            .distinct())
                    .hasSize(12);
        }
    }
}
