package org.cog4j.models.chunk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.TestTrial;
import org.cog4j.core.scene.TestTrials;
import org.cog4j.metrics.behaviour.Performance;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.PublishedDesign;
import org.junit.jupiter.api.Test;

class HumanChoicesTest {
    private static final Arrangement ITEM = Arrangement.parse("A");
    private static final TestTrials TWO =
            TestTrials.of(List.of(new TestTrial("x", "Kind", ITEM, ITEM), new TestTrial("y", "Kind", ITEM, ITEM)));

    /** Each string is a participant's answers to the trial x. */
    private static HumanChoices choices(String... people) {
        Trials.Builder answers = Trials.builder();
        for (int i = 0; i < people.length; i++) {
            for (int k = 0; k < people[i].length(); k++) {
                answers.add("p" + i, "x", people[i].charAt(k) == '1');
            }
        }
        return HumanChoices.of(answers.build(), TWO);
    }

    @Test
    void fitsTheLogOddsAndScoresEachParticipantByTheOthers() {
        ChoiceFit fit = choices("1110", "1100")
                .compare(Map.of("one", new double[] {2, 0}))
                .get(0);
        assertThat(fit.rule().beta()).isCloseTo(Math.log(5.0 / 3) / 2, within(1e-3));
        assertThat(fit.crossValidated())
                .isCloseTo((4 * Math.log(0.5) + 2 * Math.log(0.75) + 2 * Math.log(0.25)) / 8, within(1e-3));
        assertThat(ChoiceRule.matching(new double[] {6, 6}, 0.767).probability(6))
                .isCloseTo(0.767, within(1e-6));
    }

    @Test
    void betaStaysFiniteAndNotNegative() {
        assertThat(choices("1111", "1111").fit(new double[] {2, 0}).beta()).isBetween(1.0, 10.0);
        assertThat(choices("0001", "0000").fit(new double[] {2, 0}).beta()).isZero();
    }

    @Test
    void aRightAnswerChoseTheTargetWhicheverSideItWasOn() {
        Trials answers = Trials.builder()
                .add("p", "x", false, false)
                .add("p", "y", true, true)
                .build();
        assertThat(HumanChoices.of(answers, TWO).accuracy("Kind")).isEqualTo(1);
        assertThat(HumanChoices.of(answers, new TestTrials(TWO.trials(), false)).accuracy("Kind"))
                .isEqualTo(0.5);
        Trials stray = Trials.builder().add("p", "z", true).build();
        assertThatThrownBy(() -> HumanChoices.of(stray, TWO))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("z");
    }

    @Test
    void aTrialWithoutARightResponseDoesNotChangeWhatTheOthersMean() {
        Trials.Builder answers = Trials.builder().add("p", "x", false, false).add("q", "x", false, false);
        Trials timedOut =
                answers.add("p", "y", Answer.NONE, Answer.NONE, Map.of()).build();
        assertThat(HumanChoices.of(timedOut, TWO).accuracy("Kind")).isEqualTo(1);
        Trials unscored = answers.add("q", "y", true).build();
        assertThatThrownBy(() -> HumanChoices.of(unscored, TWO)).hasMessageContaining("but not for 'y'");
    }

    @Test
    void recoversTheLearnerAndBetaOfSimulatedPeople() {
        ChunkExperiment experiment = ChunkDesign.of(PublishedDesign.MATCHED).sample(Seed.of(1));
        Simulation simulation = Simulation.of(experiment.scenes(), experiment.tests());
        Map<String, double[]> ratios = new HashMap<>();
        Map<String, Participant> learned = new HashMap<>();
        for (Learner learner : Learner.all(ChunkLearner.PARTICIPANT)) {
            learned.put(
                    learner.title(),
                    simulation.withParticipants(1).run(learner).participants().get(0));
            ratios.put(learner.title(), learned.get(learner.title()).logRatios());
        }
        for (String source : List.of("Chunk", "Associative")) {
            Trials answers =
                    new Cohort(Collections.nCopies(200, learned.get(source))).answers(new ChoiceRule(0.2), Seed.of(2));
            assertThat(Performance.of(answers).accuracy().value()).isBetween(0.6, 0.85);
            ChoiceFit best = HumanChoices.of(answers, experiment.tests())
                    .compare(Map.of(
                            "Chunk",
                            ratios.get("Chunk"),
                            "Associative",
                            ratios.get("Associative"),
                            "Frequency",
                            ratios.get("Frequency")))
                    .get(0);
            assertThat(best.learner()).isEqualTo(source);
            assertThat(best.rule().beta()).isCloseTo(0.2, within(0.02));
        }
    }
}
