package org.cog4j.metrics.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.choice.TrialReadOptions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.data.Labels;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.junit.jupiter.api.Test;

class AgreementTest {
    private static final Path FIXTURES = Path.of("src/test/resources/org/cog4j/metrics/behaviour");

    /** Each string is a participant's answers to the stimuli 0, 1, … */
    private static Trials trials(String truths, String... people) {
        Trials.Builder builder = Trials.builder();
        for (int p = 0; p < people.length; p++) {
            for (int s = 0; s < truths.length(); s++) {
                builder.add("p" + p, "" + s, people[p].charAt(s) == '1', truths.charAt(s) == '1');
            }
        }
        return builder.build();
    }

    private static Predictions model(double... values) {
        return Predictions.of(
                "m",
                Labels.of(
                        IntStream.range(0, values.length).mapToObj(s -> "" + s).toList()),
                values);
    }

    private static Agreement reference(int samples) {
        return AgreementAnalysis.DEFAULT
                .withSlopeOver("size")
                .withBootstrap(samples, Seed.of(0))
                .evaluate(Trials.read(FIXTURES.resolve("trials.csv")), Predictions.read(FIXTURES.resolve("model.csv")));
    }

    private static void check(Estimate found, JsonNode expected, double tolerance) {
        assertThat(found.value()).isCloseTo(expected.get(0).asDouble(), within(tolerance));
        assertThat(found.interval().isPresent()).isEqualTo(expected.size() > 1);
        assertThat(found.p().isPresent()).isEqualTo(expected.size() > 3);
        found.interval().ifPresent(range -> {
            assertThat(range.lower()).isCloseTo(expected.get(1).asDouble(), within(tolerance));
            assertThat(range.upper()).isCloseTo(expected.get(2).asDouble(), within(tolerance));
        });
        found.p().ifPresent(p -> assertThat(p).isCloseTo(expected.get(3).asDouble(), within(tolerance)));
    }

    @Test
    void agreesWithSciPyDespiteGapsRepeatsAndTimeOuts() throws IOException {
        JsonNode expected =
                new ObjectMapper().readTree(FIXTURES.resolve("expected.json").toFile());
        Agreement result = reference(20_000);
        ModelAgreement model = result.model("model");
        Map.ofEntries(
                        Map.entry("accuracy", result.performance().accuracy()),
                        Map.entry("meanAccuracy", result.performance().meanAccuracy()),
                        Map.entry("dPrime", result.performance().dPrime()),
                        Map.entry("criterion", result.performance().criterion()),
                        Map.entry("slope", result.slope().orElseThrow().estimate()),
                        Map.entry("amongPeople", result.amongPeople()),
                        Map.entry("oddEven", result.ceiling().oddEven()),
                        Map.entry("errorConsistency", result.errorConsistency()),
                        Map.entry("agreement", model.agreement()),
                        Map.entry("gradedAgreement", model.gradedAgreement()),
                        Map.entry("difference", model.difference()),
                        Map.entry("modelErrorConsistency", model.errorConsistency()),
                        Map.entry("modelSlope", model.slope().orElseThrow().estimate()))
                .forEach((name, estimate) -> check(estimate, expected.get(name), 1e-8));
        assertThat(model.r().value()).isCloseTo(expected.get("r").get(0).asDouble(), within(1e-12));
        check(model.r(), expected.get("r"), 0.01);
        check(model.randomResponder(), expected.get("randomResponder"), 0.015);
    }

    @Test
    void doesNotDependOnTheNumberOfThreads() {
        int threads = Parallel.threads();
        try {
            Parallel.useThreads(1);
            Agreement one = reference(100);
            Parallel.useThreads(3);
            Agreement three = reference(100);
            assertThat(three.ceiling()).isEqualTo(one.ceiling());
            assertThat(three.model("model").r()).isEqualTo(one.model("model").r());
            assertThat(three.randomResponder(0.9, 0.6).get(0))
                    .isEqualTo(one.randomResponder(0.9).get(0));
        } finally {
            Parallel.useThreads(threads);
        }
    }

    @Test
    void correctsOnlyExtremeRates() {
        // H = 4/4 becomes 7/8, with z = 1.150349; F = 1/4 has z = -0.674490.
        Performance found = Performance.of(trials("11110000", "11111000"));
        assertThat(found.dPrime().value()).isCloseTo(1.824839, within(1e-6));
        assertThat(found.criterion().value()).isCloseTo(-0.237930, within(1e-6));
        assertThat(found.accuracy()).hasToString("0.875 [0.529, 0.978]");
    }

    @Test
    void errorConsistencyByHand() {
        // Both are 75% right, so 0.625 is expected; they are alike on 6 of 8.
        assertThat(Agreement.of(trials("11110000", "00110000", "01010000"))
                        .errorConsistency()
                        .value())
                .isCloseTo((0.75 - 0.625) / 0.375, within(1e-12));
    }

    @Test
    void regressesParticipantsWhoSawOneLevelEach() {
        Trials.Builder builder = Trials.builder();
        int[] right = {10, 8, 8, 6};
        for (int p = 0; p < right.length; p++) {
            for (int s = 0; s < 10; s++) {
                builder.add("p" + p, p + "-" + s, Answer.of(s < right[p]), Answer.YES, Map.of("size", 2 + p));
            }
        }
        Trials trials = builder.build();
        Slope slope = Slope.of(trials, "size");
        assertThat(slope.design()).isEqualTo(Slope.Design.BETWEEN_PARTICIPANTS);
        assertThat(slope.estimate().value()).isCloseTo(-0.12, within(1e-12));
        // With 2 degrees of freedom p = 1 - |r|, and r squared is 0.9.
        assertThat(slope.estimate().p().orElseThrow()).isCloseTo(1 - Math.sqrt(0.9), within(1e-9));
        assertThat(Performance.of(trials.splitBy("size").get("5")).accuracy().value())
                .isEqualTo(0.6);
    }

    @Test
    void theTrueSharesReachTheUpperBoundAndPassTheSplitHalf() {
        UniformRandomProvider random = Seed.of(2).generator();
        double[] shares = random.doubles(4000, 0.2, 0.8).toArray();
        for (double seen : new double[] {1, 0.25}) {
            Trials.Builder builder = Trials.builder();
            for (int p = 0; p < 10 / seen; p++) {
                for (int s = 0; s < shares.length; s++) {
                    if (random.nextDouble() < seen) {
                        builder.add("p" + p, "" + s, random.nextDouble() < shares[s]);
                    }
                }
            }
            Agreement result = Agreement.of(builder.build(), model(shares));
            assertThat(result.model("m").r().value())
                    .isCloseTo(result.ceiling().upperBound().value(), within(0.025))
                    .isGreaterThan(result.ceiling().reliability().value());
        }
    }

    @Test
    void aPerfectRandomResponderIsTheTruth() {
        Agreement result = Agreement.of(trials("111000", "110100", "101000", "111001"), model(1, 1, 1, 0, 0, 0));
        double truth = result.model("m").agreement().value();
        assertThat(result.model("m").randomResponder().value()).isCloseTo(truth, within(1e-12));
        assertThat(result.randomResponder(0).get(0).value()).isCloseTo(-truth, within(1e-12));
        assertThatThrownBy(() -> result.randomResponder(65)).hasMessageContaining("must be 0 to 1, not 65");
    }

    @Test
    void explainsWhatIsUndefined() {
        Trials trials = trials("1100", "1100", "1000", "1111");
        Agreement result = Agreement.of(trials, model(0.7, 0.7, 0.7, 0.7));
        assertThat(result.participants().get(2).agreement().whyUndefined())
                .contains("they always gave the same answer");
        assertThat(result.notes()).singleElement().asString().contains("'p2'");
        assertThat(result.amongPeople().isDefined()).isTrue();
        assertThatThrownBy(() -> result.model("m").r().value())
                .hasMessageContaining("the same answer to every stimulus");

        ModelAgreement scores =
                Agreement.of(trials, model(3e200, 2e200, 1e200, 1e200)).model("m");
        assertThat(scores.r().value()).isCloseTo(1, within(1e-12));
        assertThat(scores.performance().accuracy().whyUndefined())
                .get()
                .asString()
                .contains("threshold");

        Agreement alone = Agreement.of(trials("1111", "1100"), model(1, 1, 0, 0));
        assertThat(alone.ceiling().splitHalf().isDefined()).isFalse();
        assertThat(alone.amongPeople().whyUndefined()).contains("there is only one participant");
        assertThat(alone.performance().dPrime().whyUndefined()).contains("the true answer is the same on all trials");
        assertThat(alone.model("m").r().value()).isCloseTo(1, within(1e-12));
    }

    @Test
    void reproducesTheFiguresOfTheTowerPhotographs() {
        Path folder = Path.of(System.getProperty("cog4j.data", ""), "tower-photos");
        assumeTrue(Files.isDirectory(folder), "the tower photographs are not under cog4j.data");
        Path outcomes = folder.resolve("outcomes.csv");
        Trials trials = Trials.read(folder.resolve("responses.csv"), TrialReadOptions.DEFAULT.withTruthFile(outcomes));
        Agreement result = AgreementAnalysis.DEFAULT.evaluate(
                trials, List.of(Predictions.read(outcomes).get(0)));
        assertThat(trials).hasToString("10700 trials of 107 participants on 100 stimuli");
        assertThat(result.performance().accuracy().value()).isCloseTo(0.656, within(0.0005));
        assertThat(result.model("fell").r().value()).isCloseTo(0.547, within(0.0005));
        assertThat(result.ceiling().oddEven().value()).isCloseTo(0.954, within(0.0005));
    }
}
