package org.cog4j.metrics.rsa;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.metrics.rsa.Fixtures.rdm;
import static org.cog4j.metrics.rsa.Fixtures.rdms;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EvaluatorTest {
    private static final Evaluator RHO_A = Evaluator.of(RdmComparator.RHO_A);
    private static final Rdm UNLABELLED = rdm(1, 2, 3, 4, 5, 6);
    private static final Rdm LABELLED = UNLABELLED.withLabels(Labels.of("a", "b", "c", "d"));
    private static final Rdm SHUFFLED = LABELLED.alignTo(Labels.of("c", "a", "d", "b"));

    private static void assertRefused(ThrowingCallable call, String... words) {
        assertThatThrownBy(call).isInstanceOf(InvalidInputException.class).hasMessageContainingAll(words);
    }

    @Test
    void matchesConditionsByLabel() {
        Evaluation result = RHO_A.evaluate(List.of(SHUFFLED), Rdms.of(LABELLED));
        assertThat(result.best().score()).isEqualTo(1);
        assertThat(result.best().rdm()).isEqualTo(LABELLED);
        assertThat(result.matchedByPosition()).isFalse();
    }

    @Test
    void anUnlabelledModelTakesTheOrderOfTheDataWhateverTheOtherModels() {
        Evaluation result = RHO_A.evaluate(List.of(SHUFFLED, UNLABELLED), Rdms.of(LABELLED));
        assertThat(result.models()).extracting(ModelScore::score).containsExactly(1.0, 1.0);
        assertThat(result.matchedByPosition()).isTrue();
    }

    @Test
    void whatHasNoLabelsTakesAnOrderOnlyIfThereIsJustOne() {
        Evaluation result = RHO_A.evaluate(List.of(LABELLED, LABELLED), Rdms.of(UNLABELLED));
        assertThat(result.models()).extracting(ModelScore::score).containsExactly(1.0, 1.0);
        assertThat(result.matchedByPosition()).isTrue();
        assertThatThrownBy(() -> RHO_A.evaluate(List.of(LABELLED, SHUFFLED), Rdms.of(UNLABELLED)))
                .hasMessageContaining("different orders");
        Rdms mixed = Rdms.of(SHUFFLED, LABELLED);
        assertThatThrownBy(() -> RHO_A.evaluate(List.of(UNLABELLED), mixed)).hasMessageContaining("different orders");
        assertThatThrownBy(() -> Rdms.of(UNLABELLED, SHUFFLED, LABELLED)).hasMessageContaining("different orders");
        assertThat(RHO_A.evaluate(List.of(UNLABELLED), mixed.alignTo(LABELLED.labels()))
                        .best()
                        .score())
                .isEqualTo(1);
    }

    @Test
    void theGroupsMeanIsNoSubject() {
        Rdm other = Rdm.of("other", LABELLED.labels(), (i, j) -> 1.0 / (i + j));
        Rdm mean = Rdms.of(LABELLED, other).mean().withName("all");
        assertThatThrownBy(() -> RHO_A.evaluate(List.of(LABELLED), Rdms.of(LABELLED, other, mean)))
                .hasMessageContaining("'all' is the mean of the other RDMs");
        List<Rdm> people = new ArrayList<>(noisyCopies(LABELLED, 4).asList());
        people.add(Rdms.of(people).mean().withName("s5"));
        assertThatThrownBy(() -> RHO_A.evaluate(List.of(LABELLED), Rdms.of(people)))
                .hasMessageContaining("'s5' is the mean");
        assertThat(RHO_A.evaluate(List.of(LABELLED), Rdms.of(LABELLED, mean.withName("halfway"), other))
                        .data()
                        .size())
                .isEqualTo(3);
    }

    @Test
    void anOrderAssumedWhileStackingIsDisclosed() {
        assertThat(RHO_A.evaluate(Rdms.of(LABELLED, UNLABELLED), Rdms.of(LABELLED))
                        .matchedByPosition())
                .isTrue();
        assertThat(RHO_A.evaluate(Rdms.of(LABELLED), Rdms.of(LABELLED, UNLABELLED))
                        .matchedByPosition())
                .isTrue();
    }

    @Test
    void refusesConditionsThatDoNotMatch() {
        Rdm other = UNLABELLED.withLabels(Labels.of("a", "b", "c", "x"));
        assertRefused(() -> RHO_A.evaluate(Map.of("shape", other), Rdms.of(LABELLED)), "'shape'", "'x'", "'d'");
        assertRefused(() -> RHO_A.evaluate(List.of(rdm(1, 2, 3)), Rdms.of(LABELLED)), "3", "4");
    }

    @Test
    void aMapKeepsItsOrderOrIsSorted() {
        Map<String, Rdm> ordered = new LinkedHashMap<>();
        List.of("m10", "m2", "a").forEach(name -> ordered.put(name, LABELLED));
        assertThat(RHO_A.evaluate(ordered, Rdms.of(LABELLED)).models())
                .extracting(ModelScore::name)
                .containsExactly("m10", "m2", "a");
        assertThat(RHO_A.evaluate(Map.copyOf(ordered), Rdms.of(LABELLED)).models())
                .extracting(ModelScore::name)
                .containsExactly("a", "m2", "m10");
    }

    @Test
    void oneSubjectGivesNoCeilingAndNoTest() {
        Evaluation result = RHO_A.evaluate(List.of(LABELLED), Rdms.of(LABELLED));
        assertThat(result.ceiling()).isEmpty();
        assertThat(result.best().standardError()).isEmpty();
        assertThat(result.best().pZero()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void degenerateSubjectsGiveNoNaN(RdmComparator comparator) {
        Rdm zeros = rdm(new double[6]);
        for (Rdms data : List.of(Rdms.of(UNLABELLED, UNLABELLED), Rdms.of(UNLABELLED, zeros), Rdms.of(zeros, zeros))) {
            Evaluation result = Evaluator.of(comparator).evaluate(List.of(UNLABELLED, zeros), data);
            assertThat(result.ceiling().orElseThrow().lower()).isBetween(0.0, 1 + 1e-12);
            assertThat(result.ceiling().orElseThrow().upper()).isBetween(0.0, 1 + 1e-12);
            assertThat(result.models())
                    .allSatisfy(model -> assertThat(model.pZero().orElseThrow()).isBetween(0.0, 0.5));
        }
    }

    @Test
    void aPairThatOneSubjectLacksIsLeftOutForAll() {
        Rdms data = rdms(new double[] {NaN, 2, 3, 4, 5, 6}, new double[] {9, 2, 3, 4, 5, NaN});
        Evaluation result = RHO_A.evaluate(List.of(UNLABELLED, rdm(NaN, 2, 3, 4, 5, NaN)), data);
        assertThat(result.models()).extracting(ModelScore::score).containsExactly(1.0, 1.0);
        assertThat(result.pairs()).isEqualTo(4);
        assertThat(result.missingPairs()).isEqualTo(2);
    }

    @Test
    void gapsInDifferentPlacesAreNeverMisaligned() {
        Rdms data = Rdms.of(rdm(NaN, 2, 3, 4, 5, 6).withLabels(LABELLED.labels()));
        assertRefused(() -> RHO_A.evaluate(Map.of("shape", rdm(1, 2, 3, 4, 5, NaN)), data), "'shape'", "'c' and 'd'");
    }

    @Test
    void refusesTooFewPairs() {
        assertRefused(() -> RHO_A.evaluate(List.of(rdm(1)), Rdms.of(rdm(2))), "at least 3 pairs");
        assertRefused(() -> RHO_A.evaluate(List.of(rdm(1, 2, 3)), Rdms.of(rdm(1, NaN, 3))), "2 of 3");
    }

    @Test
    void aBootstrapDependsOnItsSeedAndNotOnThreads() {
        Rdms data = rdms(new double[] {1, 3, 2, NaN, 6, 5}, new double[] {2, 1, 5, 4, 3, 6});
        int threads = Parallel.threads();
        try {
            Parallel.useThreads(1);
            double alone = bootstrapError(1, data);
            Parallel.useThreads(3);
            assertThat(bootstrapError(1, data)).isPositive().isEqualTo(alone).isNotEqualTo(bootstrapError(2, data));
        } finally {
            Parallel.useThreads(threads);
        }
    }

    private static double bootstrapError(long seed, Rdms data) {
        return RHO_A.withBootstrap(100, Seed.of(seed))
                .evaluate(List.of(UNLABELLED), data)
                .best()
                .standardError()
                .orElseThrow();
    }

    @Test
    void oneSubjectIsBootstrappedOverConditions() {
        Evaluation result =
                RHO_A.withBootstrap(50, Seed.of(1)).evaluate(List.of(rdm(2, 1, 5, 4, 3, 6)), Rdms.of(LABELLED));
        assertThat(result.bootstrap().orElseThrow().resampling()).isEqualTo(Resampling.CONDITIONS);
        assertThat(result.best().standardError().orElseThrow()).isPositive();
    }

    @Test
    void refusesABootstrapThatCannotVary() {
        Seed seed = Seed.of(1);
        Rdms three = Rdms.of(rdm(1, 2, 3));
        assertRefused(() -> RHO_A.withBootstrap(1, seed), "not 1");
        assertRefused(() -> RHO_A.withBootstrap(9, Resampling.SUBJECTS, seed).evaluate(three, three), "one subject");
        assertRefused(() -> RHO_A.withBootstrap(9, seed).evaluate(three, three), "3 conditions");
    }

    @Test
    void refusesFoldsThatTheDataCannotFill() {
        List<RdmModel> models = List.of(RdmModel.selected("net", List.of(LABELLED, SHUFFLED)));
        Rdms two = Rdms.of(LABELLED, LABELLED);
        CrossValidation folds = CrossValidation.of(Seed.of(1));
        assertRefused(() -> RHO_A.evaluateModels(models, Rdms.of(LABELLED)), "2 subjects or 6 conditions");
        assertRefused(
                () -> RHO_A.withCrossValidation(folds.withSubjectFolds(3)).evaluateModels(models, two),
                "3 folds of subjects");
        assertRefused(
                () -> RHO_A.withCrossValidation(folds.withConditionFolds(2)).evaluateModels(models, two),
                "2 folds of conditions");
        assertRefused(() -> RHO_A.withBootstrap(9, Seed.of(1)).evaluateModels(models, two), "at least 3");
        assertThat(RHO_A.evaluateModels(models, two).best().score()).isEqualTo(1);
    }

    @Test
    void refusesAnImpossibleCovariance() {
        Rdms data = Rdms.of(LABELLED);
        Evaluator whitened = Evaluator.of(RdmComparator.COSINE_COV);
        Patterns negative = Patterns.of(LABELLED.labels(), new double[][] {{1}, {1}, {-3}, {1}});
        Patterns skew =
                Patterns.of(LABELLED.labels(), new double[][] {{2, 1, 0, 0}, {0, 2, 0, 0}, {0, 0, 2, 0}, {0, 0, 0, 2}});
        assertRefused(() -> whitened.withConditionCovariance(negative).evaluate(data, data), "positive definite");
        assertRefused(() -> whitened.withConditionCovariance(skew).evaluate(data, data), "symmetric", "'b' and 'a'");
        assertRefused(() -> RHO_A.withConditionCovariance(skew).evaluate(data, data), "not to rho-a");
    }

    @ParameterizedTest
    @EnumSource
    void everyKindOfModelIsTestedWithoutNaN(RdmComparator comparator) {
        Simulation world = new Simulation(3, 10, Seed.of(1));
        Rdm first = world.unrelated();
        double[] gappy = world.unrelated().upperTriangle();
        gappy[4] = NaN;
        List<Rdm> parts = List.of(first, first, rdm(new double[45]), rdm(gappy));
        Evaluation result = Evaluator.of(comparator)
                .withBootstrap(4, Resampling.DUAL, Seed.of(1))
                .withPermutations(2, Seed.of(1))
                .evaluateModels(
                        List.of(
                                RdmModel.fixed(first),
                                RdmModel.selected("s", parts),
                                RdmModel.interpolated("i", parts),
                                RdmModel.weighted("w", parts)),
                        Rdms.of(first, rdm(gappy), world.unrelated()));
        assertThat(result.models()).allSatisfy(model -> {
            assertThat(model.score()).isFinite();
            assertThat(model.standardError().orElseThrow()).isFinite();
            assertThat(model.againstCeiling()).isPresent();
            assertThat(model.permutation()).isPresent();
        });
        assertThat(result.differences()).hasSize(6);
        assertThat(result.difference(3, 1).orElseThrow().difference())
                .isEqualTo(
                        result.models().get(1).score() - result.models().get(3).score());
    }

    @Test
    void aCovariancesColumnsAreMatchedToItsRowsByName() {
        Labels labels = LABELLED.labels();
        double[][] values = new double[labels.size()][labels.size()];
        for (int i = 0; i < values.length; i++) {
            values[i][i] = i + 1;
        }
        Patterns sigma = Patterns.of(labels, values).withChannelNames(labels.asList());
        List<Rdm> model = List.of(Rdm.of("other", labels, (i, j) -> 1.0 / (i + j)));
        Evaluator whitened = Evaluator.of(RdmComparator.COSINE_COV);
        assertThat(whitened.withConditionCovariance(
                                sigma.selectChannels(SHUFFLED.labels().asList()))
                        .evaluate(model, Rdms.of(LABELLED))
                        .best()
                        .score())
                .isEqualTo(whitened.withConditionCovariance(sigma)
                        .evaluate(model, Rdms.of(LABELLED))
                        .best()
                        .score());
    }

    private static Rdms noisyCopies(Rdm rdm, int subjects) {
        Random random = new Random(1);
        return Rdms.of(IntStream.range(0, subjects)
                .mapToObj(s -> Rdm.of("s" + s, rdm.labels(), (i, j) -> rdm.get(i, j) + 0.2 * random.nextGaussian()))
                .toList());
    }

    @Test
    void foldsAreNotSoSmallThatAModelOfPairsIsConstantInThem() {
        Rdm pairs = Rdm.of("pairs", Labels.positional(12), (i, j) -> i / 2 == j / 2 ? 0 : 1);
        Rdms people = noisyCopies(pairs, 8);
        Evaluator corr = Evaluator.of(RdmComparator.CORR);
        Evaluation folded =
                corr.withCrossValidation(CrossValidation.of(Seed.of(1))).evaluate(List.of(pairs), people);
        assertThat(folded.best().score())
                .isCloseTo(corr.evaluate(List.of(pairs), people).best().score(), within(1e-12));
        assertThat(corr.withCrossValidation(CrossValidation.of(Seed.of(1)).withConditionFolds(3))
                        .evaluate(List.of(pairs), people)
                        .best()
                        .score())
                .isLessThan(0.8 * folded.best().score());
    }

    @Test
    void testsClaimNoMoreThanTheSubjectsShow() {
        assertThat(RHO_A.evaluate(List.of(LABELLED), Rdms.of(LABELLED, LABELLED, LABELLED))
                        .best()
                        .pZero())
                .hasValue(0.125);
        assertThat(RHO_A.evaluate(List.of(LABELLED), noisyCopies(LABELLED, 2))
                        .best()
                        .againstCeiling())
                .isEmpty();

        Rdm flat = Rdm.of("flat", Labels.positional(10), (i, j) -> 1);
        Evaluator cosine = Evaluator.of(RdmComparator.COSINE);
        assertThat(cosine.evaluate(List.of(flat), noisyCopies(flat, 6)).best().aboveChance())
                .isEmpty();
        ModelScore unrelated = cosine.withPermutations(100, Seed.of(1))
                .evaluate(List.of(flat), noisyCopies(flat, 6))
                .best();
        assertThat(unrelated.pZero().orElseThrow()).isLessThan(1e-6);
        assertThat(unrelated.aboveChance().orElseThrow().uncorrected()).isEqualTo(1);
    }
}
