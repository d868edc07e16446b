package org.cog4j.metrics.dimension;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.DimensionRatings;
import org.cog4j.core.triplet.DimensionRatings.Kind;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.triplet.TripletRdm;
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
    void theCumulativeCurveIsNumPysAndItsErrorTheBootstraps() {
        CumulativeRsa rsa = CumulativeRsa.of(DimensionMatching.of(REFERENCE, REVERSED));
        assertThat(rsa.isExact()).isTrue();
        assertThat(rsa.correlations())
                .containsExactly(
                        new double[] {-0.05657249, -0.09204816, -0.08418028, -0.07580085, -0.07466562}, within(1e-6));
        assertThat(rsa.dimensionsNeeded()).isEqualTo(2);
        assertThat(rsa.standardErrors()[4]).isCloseTo(0.0447, within(0.001));
    }

    @Test
    void aCurveFromGroupsIsCloseAndKeepsItsEndAndThreshold() {
        UniformRandomProvider random = Seed.of(3).generator();
        double[][] weights = new double[400][16];
        for (double[] row : weights) {
            Arrays.setAll(row, d -> Math.max(0, 4 * random.nextDouble() - 2) / (1 + d / 8.0));
        }
        Embedding embedding = Embedding.of(Labels.positional(400), weights);
        Rdm whole = TripletRdm.of(embedding);
        CumulativeRsa exact = CumulativeRsa.exactly(whole, embedding);
        CumulativeRsa grouped = new CumulativeRsa(whole, embedding, 3, Progress.NONE);
        assertThat(grouped.isExact()).isFalse();
        assertThat(grouped.correlations()).containsExactly(exact.correlations(), within(0.02));
        assertThat(grouped.r()).isEqualTo(exact.r()).isCloseTo(1, within(1e-9));
        int needed = exact.dimensionsNeeded();
        assertThat(grouped.dimensionsNeeded()).isEqualTo(needed).isBetween(3, 15);
        assertThat(grouped.correlations()[needed - 2]).isEqualTo(exact.correlations()[needed - 2]);
    }

    @Test
    void objectsWithoutWeightAreNotAmongTheTop() {
        Embedding sparse = Embedding.of(Labels.positional(4), new double[][] {{0}, {1}, {3}, {0}});
        assertThat(TopObjects.of(sparse, 0, 3)).containsExactly(2, 1);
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

    @Test
    void anEmbeddingWithoutContrastCorrelatesWithNothing() {
        double[][] ones = new double[30][2];
        Arrays.fill(ones, new double[] {1, 1});
        Embedding flat = Embedding.of(Labels.positional(30), ones);
        assertThat(CumulativeRsa.of(DimensionMatching.of(flat, flat)).r()).isZero();
    }

    @Test
    void uncertaintiesAreMatchedToNamedDimensions() {
        Patterns weights =
                Patterns.of(Labels.positional(1), new double[][] {{1, 2}}).withChannelNames(List.of("red", "round"));
        assertThat(Embedding.of(weights)
                        .withUncertainty(weights.selectChannels(List.of("round", "red")))
                        .uncertainty()
                        .orElseThrow()
                        .row(0))
                .containsExactly(1, 2);
    }
}
