package org.cog4j.metrics.rsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.metrics.rsa.Fixtures.rdm;
import static org.cog4j.metrics.rsa.Fixtures.score;

import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdms;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RdmScorerTest {
    private static final Labels LABELS = Labels.of("a", "b", "c", "d");
    private static final double[] SHAPE = {3, 2, 3, 4, 5, 4};
    private static final double[] COLOUR = {2, 2, 1, 1, 2, 2};
    private static final double[] MEASURED = {2, 3, 3, 4, 4, 5};

    @ParameterizedTest
    @EnumSource
    void scoresAsAnEvaluatorDoes(RdmComparator comparator) {
        RdmScorer scorer = RdmScorer.of(comparator, Rdms.of(rdm(SHAPE).withLabels(LABELS), rdm(COLOUR)));
        double[] expected = {score(comparator, SHAPE, MEASURED), score(comparator, COLOUR, MEASURED)};
        assertThat(scorer.scores(MEASURED)).containsExactly(expected, within(1e-7));
        assertThat(scorer.scores(rdm(MEASURED).withLabels(LABELS).alignTo(Labels.of("c", "a", "d", "b"))))
                .containsExactly(expected, within(1e-7));
    }

    @ParameterizedTest
    @EnumSource
    void leavesOutAPairThatTheRdmLacks(RdmComparator comparator) {
        double[] gappy = {2, Double.NaN, 3, 4, 4, 5};
        assertThat(RdmScorer.of(comparator, Rdms.of(rdm(SHAPE))).scores(gappy))
                .containsExactly(score(comparator, SHAPE, gappy));
    }
}
