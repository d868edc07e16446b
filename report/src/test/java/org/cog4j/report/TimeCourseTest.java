package org.cog4j.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.metrics.rsa.RdmModel;
import org.cog4j.metrics.rsa.TimeCourse;
import org.cog4j.metrics.significance.Correction;
import org.cog4j.metrics.significance.PValue;
import org.junit.jupiter.api.Test;

class TimeCourseTest {
    private static final List<String> TIMES = List.of("100", "-50", "0");
    private static final Evaluator EVALUATOR = Evaluator.of(RdmComparator.CORR).withCorrection(Correction.BONFERRONI);
    private static final List<RdmModel> MODELS = List.of(
            RdmModel.fixed(Rdm.of("halves", Labels.positional(8), (i, j) -> i / 4 == j / 4 ? 0 : 1)),
            RdmModel.fixed(Rdm.of("parity", Labels.positional(8), (i, j) -> (i + j) % 2)));

    /** Odd and even images differ at 100 ms alone. */
    private static Rdms subject(int seed) {
        Random random = new Random(seed);
        double[][] values = new double[24][20];
        for (int row = 0; row < values.length; row++) {
            for (int k = 0; k < 20; k++) {
                values[row][k] = random.nextGaussian() + (row < 8 ? 3 * (row % 2) : 0);
            }
        }
        Patterns trials = Patterns.of(Labels.positional(24), values)
                .withDescriptor(
                        "image",
                        IntStream.range(0, 24).mapToObj(i -> "i" + i % 8).toList())
                .withDescriptor(
                        "ms",
                        IntStream.range(0, 24).mapToObj(i -> TIMES.get(i / 8)).toList());
        return RdmEstimator.euclidean().withCondition("image").estimateEach(trials, "ms");
    }

    @Test
    void findsAModelAtItsTimeAndCorrectsOverAllTimes() {
        Rdms data = Rdms.concat(
                IntStream.range(0, 6).mapToObj(TimeCourseTest::subject).toList());
        TimeCourse course = TimeCourse.of(EVALUATOR, MODELS, data, "ms");
        assertThat(course.times()).containsExactly(-50.0, 0.0, 100.0);
        assertThat(course.evaluations().get(2).models().get(1).score()).isGreaterThan(0.9);
        PValue found = course.aboveChance(2, 1).orElseThrow();
        assertThat(found.corrected() / found.uncorrected()).isCloseTo(6, within(1e-9));
        assertThat(course.aboveChance(0, 1).orElseThrow().corrected()).isGreaterThan(0.05);
        assertThat(TimeCoursePlot.of(course, "Time (ms)").toSvg()).contains("parity", "Noise ceiling", "Time (ms)");
    }

    @Test
    void oneSubjectHasNoTestAndNoCeiling() {
        TimeCourse course = TimeCourse.of(EVALUATOR, MODELS, subject(0), "ms");
        assertThat(course.aboveChance(2, 1)).isEmpty();
        assertThat(TimeCoursePlot.of(course, "Time").toSvg()).doesNotContain("Noise ceiling");
    }

    @Test
    void refusesSubjectsWithOtherTimes() {
        Rdms data = Rdms.concat(List.of(subject(0), subject(1).select(0, 1)));
        assertThatThrownBy(() -> TimeCourse.of(EVALUATOR, MODELS, data, "ms"))
                .hasMessageContainingAll("same times", "'ms' is 0");
    }
}
