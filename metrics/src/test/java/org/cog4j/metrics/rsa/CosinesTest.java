package org.cog4j.metrics.rsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.metrics.rsa.Fixtures.rdm;
import static org.cog4j.metrics.rsa.Fixtures.rdms;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.rsa.Scores.Bounds;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** One product of many RDMs must score them as they are scored one by one. */
class CosinesTest {
    private final UniformRandomProvider random = Seed.of(1).generator();

    private double[][] noise(int count, int conditions) {
        return Stream.generate(
                        () -> random.doubles(conditions * (conditions - 1L) / 2).toArray())
                .limit(count)
                .toArray(double[][]::new);
    }

    @ParameterizedTest
    @EnumSource(names = {"COSINE", "CORR"})
    void scoresRdmsOfAnyOffsetAndScale(RdmComparator comparator) {
        double[][] data = noise(35, 70);
        Arrays.fill(data[0], 0.1);
        Arrays.fill(data[1], 0);
        Arrays.setAll(data[2], k -> data[2][k] + 1e9);
        Arrays.setAll(data[3], k -> data[3][k] * 1e200);
        Arrays.setAll(data[4], k -> data[4][k] * 1e-200);
        data[5][0] = 1e6;
        data[6][9] = Double.NaN;
        RdmScorer scorer = RdmScorer.of(comparator, rdms(noise(3, 70)));
        double[][] scores = scorer.scores(rdms(data));
        for (int i = 0; i < data.length; i++) {
            assertThat(scores[i]).containsExactly(scorer.scores(data[i]), within(1e-12));
        }
    }

    @ParameterizedTest
    @CsvSource({"COSINE,6", "CORR,6", "COSINE,90", "CORR,90"})
    void scoresBootstrapSamples(RdmComparator comparator, int conditions) {
        double[][] values = noise(4, conditions);
        // Two subjects cancel in a pool, and one model is constant in every sample that lacks its single pair.
        Arrays.setAll(values[1], k -> -values[0][k]);
        values[3][4] = Double.NaN;
        double[][] models = noise(2, conditions);
        Arrays.setAll(models[0], k -> k == 0 ? 1 : 0.3);
        Rdms data = rdms(values);
        RetainedPairs pairs = new RetainedPairs(data.asList(), "the data");
        RdmSpace space = RdmSpace.of(comparator, pairs, null);
        Subjects subjects = new Subjects(space, space.vectors(data.asList()), Draw.once(values.length));
        Scoring scoring = new Scoring(
                subjects, List.of(RdmModel.fixed(rdm(models[0])), RdmModel.fixed(rdm(models[1]))), null, true);
        for (int i = 0; i < 100; i++) {
            PairSample sample = new PairSample(pairs, Draw.withReplacement(conditions, random));
            int[] drawn = Draw.withReplacement(values.length, random);
            if (sample.suffices()) {
                assertThat(scoring.score(sample, drawn).means(drawn))
                        .containsExactly(
                                scoring.score(subjects.on(sample, drawn), Bounds.LOWER)
                                        .means(drawn),
                                within(1e-9));
            }
        }
    }
}
