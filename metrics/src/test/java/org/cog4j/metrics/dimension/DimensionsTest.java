package org.cog4j.metrics.dimension;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.triplet.DimensionRatings;
import org.cog4j.core.triplet.DimensionRatings.Kind;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.junit.jupiter.api.Test;

/** The reference values are those of src/test/python/dimension_reference.py. */
class DimensionsTest {
    private static final int COUNT = 24;
    private static final Labels OBJECTS =
            Labels.of(IntStream.range(0, COUNT).mapToObj(i -> "object" + i).toList());
    private static final Embedding REFERENCE = embedding(7, 0);
    private static final Embedding CANDIDATE = embedding(5, 2);
    private static final Embedding REVERSED = CANDIDATE.selectObjects(
            IntStream.range(0, COUNT).map(i -> COUNT - 1 - i).toArray());
    private static final Triplets TRIALS = Triplets.generate(OBJECTS, COUNT, (trial, ids) -> {
        ids[0] = trial;
        ids[1] = (trial + 1) % COUNT;
        ids[2] = (trial + 5) % COUNT;
    });

    private static Embedding embedding(int dimensions, double phase) {
        return Embedding.of(
                OBJECTS,
                IntStream.rangeClosed(1, COUNT)
                        .mapToObj(i -> IntStream.rangeClosed(1, dimensions)
                                .mapToDouble(d -> Math.max(0, Math.sin(i * i * d + phase * Math.cos(i + d)))
                                        * (1 + d * 3 % 5)
                                        / 2)
                                .toArray())
                        .toArray(double[][]::new));
    }

    @Test
    void matchesAsNumPyDoesWhateverTheOrderOfTheObjects() {
        DimensionMatching matching = DimensionMatching.of(REFERENCE, REVERSED);
        assertThat(matching.byPosition()).isFalse();
        assertThat(matching.withReuse()).extracting(DimensionPair::candidate).containsExactly(4, 4, 3, 3, 0, 1, 2);
        assertThat(matching.withReuse().stream().mapToDouble(DimensionPair::r).toArray())
                .containsExactly(
                        new double[] {
                            0.2895823437,
                            0.1778894033,
                            0.2087061785,
                            0.4050945869,
                            0.0098924924,
                            0.2364980152,
                            0.1178651993
                        },
                        within(1e-9));
        assertThat(matching.medianR()).isCloseTo(0.2087061785, within(1e-9));
        assertThat(matching.best().reference()).isEqualTo(3);
        assertThat(matching.withoutReuse())
                .extracting(DimensionPair::reference, DimensionPair::candidate)
                .containsExactly(tuple(0, 4), tuple(1, 0), tuple(2, 3), tuple(5, 1), tuple(6, 2));
    }

    @Test
    void saysWhenObjectsAreMatchedByPositionAndKeepsTheLabels() {
        Embedding unlabelled = Embedding.of(Labels.positional(COUNT), Matrices.toArray(REFERENCE.weights()));
        DimensionMatching matching = DimensionMatching.of(unlabelled, CANDIDATE);
        assertThat(matching.byPosition()).isTrue();
        assertThat(matching.reference().objects()).isEqualTo(OBJECTS);
        assertThatThrownBy(() -> DimensionMatching.of(REFERENCE, CANDIDATE.selectObjects(0, 1, 2)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("object3");
    }

    @Test
    void aConstantDimensionCorrelatesWithNothing() {
        Embedding flat = Embedding.of(Labels.positional(3), new double[][] {{0.1, 1}, {0.1, 2}, {0.1, 4}});
        DimensionMatching matching = DimensionMatching.of(flat, flat);
        assertThat(matching.r(0, 0)).isZero();
        assertThat(matching.r(1, 1)).isCloseTo(1, within(1e-12));
    }

    @Test
    void theJackknifeEqualsDeletingEachDimension() {
        Jackknife jackknife = Jackknife.of(REFERENCE, TRIALS);
        assertThat(jackknife.probability(0)).isCloseTo(0.3355399652, within(1e-9));
        assertThat(jackknife.relevance(0))
                .containsExactly(new double[] {0, 0.1291422266, 0.126632462, 0, 0, 0, 0.0371662546}, within(1e-9));
        assertThat(jackknife.decisive(0)).isEqualTo(1);
        assertThat(Arrays.stream(jackknife.shares()).map(share -> share * COUNT).toArray())
                .containsExactly(new double[] {1, 3, 4, 1, 0, 9, 6}, within(1e-9));
    }

    @Test
    void dimensionsThatTieShareTheirTrials() {
        assertThat(Jackknife.of(Embedding.of(OBJECTS, new double[COUNT][4]), TRIALS)
                        .shares())
                .containsExactly(new double[] {0.25, 0.25, 0.25, 0.25}, within(1e-12));
    }

    @Test
    void illustrativeTrialsAreRankedAndListedOnce() {
        ChoiceContrast contrast =
                ChoiceContrast.of(DimensionMatching.of(REFERENCE, REVERSED), Triplets.concat(List.of(TRIALS, TRIALS)));
        assertThat(contrast.agreements(3)).containsExactly(20, 5, 0);
        assertThat(contrast.disagreements(3)).containsExactly(21, 11, 12);
    }

    @Test
    void ratingsAreWeighedByImportanceOrByChoices() {
        DimensionRatings ratings = new DimensionRatings(List.of(Kind.VISUAL, Kind.SEMANTIC, Kind.VISUAL));
        Embedding embedding = Embedding.of(Labels.positional(3), new double[][] {{1, 2, 0}, {0, 2, 0}, {0, 0, 3}});
        RatingSummary summary = RatingSummary.of(ratings, embedding);
        assertThat(summary.count(Kind.VISUAL)).isEqualTo(2);
        assertThat(summary.share(Kind.VISUAL)).isEqualTo(0.5);
        assertThat(summary.share(Kind.MIXED)).isZero();
        Jackknife choices = Jackknife.of(embedding, Triplets.of(embedding.objects(), new int[][] {{0, 1, 2}}));
        assertThat(RatingSummary.of(ratings, choices).share(Kind.SEMANTIC)).isEqualTo(1);
        assertThatThrownBy(() -> RatingSummary.of(ratings, REFERENCE)).hasMessageContaining("has 7");
    }
}
