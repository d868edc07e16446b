package org.cog4j.metrics.triplet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.metrics.rsa.RdmComparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TripletMetricsTest {
    private static final Labels ABC = Labels.of("a", "b", "c");
    /** The similarities are 2 for a and b, 1 for a and c, and 0 for b and c. */
    private static final double[][] WEIGHTS = {{1, 1}, {2, 0}, {0, 1}};

    private static final double TOTAL = Math.exp(2) + Math.E + 1;
    private static final Triplets TRIALS = Triplets.of(ABC, new int[][] {{0, 1, 2}, {1, 0, 2}, {2, 0, 1}});

    private static Path things(String name) {
        Path file = Path.of(System.getProperty("cog4j.data", ""), "things", name);
        assumeTrue(Files.exists(file), "the THINGS data are not under cog4j.data");
        return file;
    }

    private static double shareOdd(Triplets trials, int object) {
        return IntStream.range(0, trials.size())
                        .filter(i -> trials.odd(i) == object)
                        .count()
                / (double) trials.size();
    }

    @Test
    void scoresAsWorkedOutByHandInAnyOrderOfObjects() {
        Embedding embedding = Embedding.of(ABC, WEIGHTS).alignTo(Labels.of("c", "a", "b"));
        TripletScore score = TripletScore.of(embedding, TRIALS);
        assertThat(score.accuracy()).isCloseTo(2 / 3.0, within(1e-15));
        assertThat(score.nll()).isCloseTo(Math.log(TOTAL) - 5 / 3.0, within(1e-14));
    }

    @Test
    void tiesShareTheCreditAndLargeWeightsDoNotOverflow() {
        TripletScore zeros = TripletScore.of(Embedding.of(ABC, new double[3][2]), TRIALS);
        assertThat(zeros.accuracy()).isCloseTo(1 / 3.0, within(1e-15));
        assertThat(zeros.nll()).isCloseTo(Math.log(3), within(1e-15));
        TripletScore large = TripletScore.of(Embedding.of(ABC, new double[][] {{100}, {100}, {0}}), TRIALS);
        assertThat(large.nll()).isCloseTo(10_000 / 3.0, within(1e-9));
    }

    @Test
    void theCeilingCountsRepeatedTriplesOnly() {
        Labels four = Labels.positional(4);
        int[][] trials = {{0, 1, 2}, {1, 0, 2}, {2, 0, 1}, {0, 1, 3}, {1, 2, 3}, {2, 1, 3}};
        TripletCeiling result = TripletCeiling.of(Triplets.of(four, trials));
        assertThat(result.triples()).isEqualTo(2);
        assertThat(result.ceiling()).isCloseTo(5 / 6.0, within(1e-15));
        assertThat(result.standardError().orElseThrow()).isCloseTo(1 / 6.0, within(1e-15));
        assertThatThrownBy(() -> TripletCeiling.of(Triplets.of(four, new int[][] {{0, 1, 2}})))
                .hasMessageContaining("twice");
    }

    @Test
    void samplesFollowTheirRule() {
        Patterns features = Patterns.of(ABC, WEIGHTS);
        assertThat(shareOdd(TripletSampler.MOST_SIMILAR.sample(features, 100, Seed.of(1)), 2))
                .isOne();
        Triplets soft = TripletSampler.SOFTMAX.sample(features, 40_000, Seed.of(1));
        assertThat(shareOdd(soft, 2)).isCloseTo(Math.exp(2) / TOTAL, within(0.008));
        assertThat(shareOdd(soft, 0)).isCloseTo(1 / TOTAL, within(0.008));
        Triplets tied = TripletSampler.MOST_SIMILAR.sample(Patterns.of(ABC, new double[3][1]), 40_000, Seed.of(1));
        assertThat(shareOdd(tied, 0)).isCloseTo(1 / 3.0, within(0.008));
    }

    @ParameterizedTest
    @CsvSource({"50", "5001"})
    void featuresPredictTheirOwnChoices(int objects) {
        var random = Seed.of(2).generator();
        double[][] rows = IntStream.range(0, objects)
                .mapToObj(i -> random.doubles(4, -1, 1).toArray())
                .toArray(double[][]::new);
        Patterns features = Patterns.of(Labels.positional(objects), rows);
        Triplets trials = TripletSampler.MOST_SIMILAR.sample(features, 20_000, Seed.of(3));
        assertThat(TripletScore.of(Embedding.of(features), trials).accuracy()).isCloseTo(1, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({
        "spose49.txt, repeats.txt, 0.6348, 0.8383",
        "spose49.txt, trials_random.txt, 0.6405, 0.8138",
        "vice42.txt, repeats.txt, 0.6357, 0.8365",
        "vice42.txt, trials_random.txt, 0.6392, 0.8177"
    })
    void publishedEmbeddingsScoreAsKnown(String embedding, String trials, double accuracy, double nll) {
        TripletScore score = TripletScore.of(Embedding.read(things(embedding)), Triplets.read(things(trials)));
        assertThat(score.accuracy()).isCloseTo(accuracy, within(5.1e-5));
        assertThat(score.nll()).isCloseTo(nll, within(5.1e-5));
    }

    @ParameterizedTest
    @CsvSource({"3, 1", "20, 1", "21, 6", "21, 100"})
    void theSimilarityMatrixFollowsItsDefinition(int objects, double scale) {
        var random = Seed.of(2).generator();
        double[][] rows = IntStream.range(0, objects)
                .mapToObj(i -> random.doubles(4, -scale, scale).toArray())
                .toArray(double[][]::new);
        Embedding x = Embedding.of(Labels.positional(objects), rows);
        Rdm expected = Rdm.of(
                "",
                x.objects(),
                (i, j) -> IntStream.range(0, objects)
                        .filter(k -> k != i && k != j)
                        .mapToDouble(k -> 1
                                - Math.exp(
                                        -Choice.surprise(x.similarity(i, j), x.similarity(i, k), x.similarity(j, k))))
                        .average()
                        .orElseThrow());
        double[] actual = TripletRdm.of(x).upperTriangle();
        assertThat(actual).containsExactly(expected.upperTriangle(), within(1e-10));
        assertThat(Vectors.mean(actual)).isCloseTo(2 / 3.0, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"spose49.txt, 0.8996", "vice42.txt, 0.8911"})
    void publishedEmbeddingsPredictTheMeasuredMatrixAsKnown(String embedding, double r) throws IOException {
        int[] ids = Files.readAllLines(things("objects48.csv")).stream()
                .skip(1)
                .mapToInt(line -> Integer.parseInt(line.substring(0, line.indexOf(','))))
                .toArray();
        Rdm predicted = TripletRdm.of(Embedding.read(things(embedding)).selectObjects(ids));
        Rdm measured = Rdms.read(things("rdm48.txt")).get(0);
        assertThat(RdmComparator.CORR.compare(predicted, measured)).isCloseTo(r, within(5.1e-5));
    }

    @Test
    void theCeilingOfThingsIsThePublishedOne() {
        TripletCeiling result = TripletCeiling.of(Triplets.read(things("repeats.txt")));
        assertThat(result.ceiling()).isCloseTo(0.6722, within(5.1e-5));
        assertThat(result.triples()).isEqualTo(1000);
    }

    @Test
    void triplesThatMeetByChanceDoNotRaiseTheCeiling() {
        Random random = new Random(1);
        List<int[]> trials = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            trials.add(random.ints(0, 40).distinct().limit(3).toArray());
        }
        TripletCeiling byChance = TripletCeiling.of(Triplets.of(Labels.positional(42), trials.toArray(int[][]::new)));
        assertThat(byChance.answers()).isBetween(2.0, 2.2);
        for (int i = 0; i < 20 * 12; i++) {
            int[] shared = {40, 41, i / 12};
            trials.add(new int[] {shared[i % 3], shared[(i + 1) % 3], shared[(i + 2) % 3]});
        }
        TripletCeiling result = TripletCeiling.of(Triplets.of(Labels.positional(42), trials.toArray(int[][]::new)));
        assertThat(result.triples()).isEqualTo(20);
        assertThat(TripletCeiling.of(Triplets.of(
                                Labels.positional(42),
                                trials.subList(1900, trials.size()).toArray(int[][]::new)))
                        .answers())
                .isEqualTo(12);
        assertThat(result.ceiling()).isCloseTo(1 / 3.0, within(1e-12));
    }
}
