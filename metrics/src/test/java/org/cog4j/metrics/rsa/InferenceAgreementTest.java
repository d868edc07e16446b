package org.cog4j.metrics.rsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.cog4j.metrics.rsa.Fixtures.numbers;
import static org.cog4j.metrics.rsa.Fixtures.rdms;
import static org.cog4j.metrics.rsa.Fixtures.rows;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.Reference;
import org.cog4j.metrics.rsa.Scores.Bounds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds comparators, ceilings, fitters and tests to rsatoolbox's, on inputs with ties, gaps and shuffled labels. */
class InferenceAgreementTest {
    private static final JsonNode REFERENCE = Reference.inference();
    private static final Labels LABELS = Labels.of("a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l");
    private static final Labels SHUFFLED = Labels.of("h", "c", "l", "a", "f", "j", "b", "k", "e", "g", "d", "i");
    private static final Offset<Double> EXACT = within(1e-10);
    private static final Offset<Double> ITERATED = within(1e-6);

    record Case(int number, RdmComparator comparator) {
        JsonNode example() {
            return REFERENCE.get("examples").get(number);
        }

        JsonNode expected() {
            return example().get("results").path(comparator.id());
        }

        double[] expected(String path) {
            return numbers(expected().requiredAt(path));
        }

        /** rsatoolbox's Bures adds the roots of eigenvalues that are zero but for rounding. */
        Offset<Double> tolerance() {
            return comparator == RdmComparator.BURES ? within(1e-7) : EXACT;
        }

        List<Rdm> stack(String name, Labels order) {
            return rdms(rows(example().get(name))).asList().stream()
                    .map(rdm -> rdm.withLabels(LABELS).alignTo(order))
                    .toList();
        }

        Rdms data() {
            return Rdms.of(stack("data", LABELS));
        }

        Evaluation evaluate(Evaluator evaluator) {
            return evaluator.evaluate(stack("models", SHUFFLED), data());
        }

        Scoring scoring(List<RdmModel> models, ConditionCovariance sigma) {
            RdmSpace space = RdmSpace.of(comparator, new RetainedPairs(data().asList(), "the data"), sigma);
            return new Scoring(new Subjects(space, space.vectors(data().asList()), Draw.once(4)), models, null, true);
        }

        double[] sampled(ConditionCovariance sigma, Bounds bounds) {
            Scoring scoring = scoring(
                    stack("models", LABELS).stream().map(RdmModel::fixed).toList(), sigma);
            int[] copies = example()
                    .get("copies")
                    .valueStream()
                    .mapToInt(JsonNode::asInt)
                    .toArray();
            return scoring.score(scoring.data.on(new PairSample(scoring.pairs, copies), Draw.once(4)), bounds)
                    .means();
        }
    }

    static Stream<Case> all() {
        return IntStream.range(0, 3)
                .boxed()
                .flatMap(number -> Stream.of(RdmComparator.values()).map(comparator -> new Case(number, comparator)))
                .filter(example -> example.comparator != RdmComparator.BURES || example.number < 2);
    }

    static Stream<Case> pooled() {
        return all().filter(example -> example.comparator != RdmComparator.BURES);
    }

    static Stream<Case> whitened() {
        return all().filter(example -> example.comparator.isWhitened());
    }

    private static double[] array(List<Double> values) {
        return values.stream().mapToDouble(value -> value).toArray();
    }

    @ParameterizedTest
    @MethodSource("all")
    void scoresOnTheDataAndOnASample(Case example) {
        Evaluation actual = example.evaluate(Evaluator.of(example.comparator));
        for (int m = 0; m < 4; m++) {
            assertThat(array(actual.models().get(m).subjectScores()))
                    .containsExactly(example.expected("/scores/" + m), example.tolerance());
        }
        assertThat(Arrays.copyOf(example.sampled(null, Bounds.NONE), 4))
                .containsExactly(example.expected("/sample"), example.tolerance());
    }

    @ParameterizedTest
    @MethodSource("pooled")
    void ceilingsAndPairwiseTests(Case example) {
        Evaluation actual = example.evaluate(Evaluator.of(example.comparator));
        RdmCeiling ceiling = actual.ceiling().orElseThrow();
        assertThat(new double[] {ceiling.lower(), ceiling.upper()})
                .containsExactly(example.expected("/ceiling"), EXACT);
        assertThat(Arrays.copyOfRange(example.sampled(null, Bounds.BOTH), 4, 6))
                .containsExactly(example.expected("/sampleCeiling"), EXACT);
        assertThat(actual.differences().stream()
                        .mapToDouble(pair -> pair.p().uncorrected())
                        .toArray())
                .containsExactly(example.expected("/pairwise"), EXACT);
    }

    @ParameterizedTest
    @MethodSource("whitened")
    void theConditionsCovariance(Case example) {
        double[][] sigma = rows(example.example().get("sigma"));
        int[] order =
                SHUFFLED.asList().stream().mapToInt(LABELS.asList()::indexOf).toArray();
        double[][] square = IntStream.of(order)
                .mapToObj(i -> IntStream.of(order).mapToDouble(j -> sigma[i][j]).toArray())
                .toArray(double[][]::new);
        double[][] column =
                IntStream.of(order).mapToObj(i -> new double[] {sigma[i][i]}).toArray(double[][]::new);
        for (double[][] given : List.of(square, column)) {
            Evaluation actual = example.evaluate(
                    Evaluator.of(example.comparator).withConditionCovariance(Patterns.of(SHUFFLED, given)));
            assertThat(actual.models().stream().mapToDouble(ModelScore::score).toArray())
                    .containsExactly(example.expected(given == square ? "/sigma" : "/variances"), EXACT);
        }
        Arrays.setAll(column, i -> new double[] {7});
        ConditionCovariance equal = new ConditionCovariance(Patterns.of(LABELS, column), LABELS, example.comparator);
        assertThat(Arrays.copyOf(example.sampled(equal, Bounds.NONE), 4))
                .containsExactly(example.expected("/sample"), EXACT);
    }

    @ParameterizedTest
    @MethodSource("pooled")
    void fittedWeights(Case example) {
        List<Rdm> parts = example.stack("models", SHUFFLED);
        List<RdmModel> models = List.of(
                RdmModel.selected("selected", parts),
                RdmModel.interpolated("interpolated", parts),
                RdmModel.weighted("weighted", parts),
                RdmModel.weighted("ridge", parts, 3));
        Evaluation actual = Evaluator.of(example.comparator)
                .evaluateModels(models.subList(0, example.expected().get("fits").size()), example.data());
        for (ModelScore model : actual.models()) {
            assertThat(array(model.weights()))
                    .as(model.name())
                    .containsExactly(
                            example.expected("/fits/" + model.name()),
                            model.name().equals("interpolated") ? ITERATED : EXACT);
        }
    }

    @ParameterizedTest
    @MethodSource("pooled")
    void crossValidatedScoresAndCeiling(Case example) {
        List<Rdm> parts = example.stack("models", LABELS);
        double[] expected = example.expected("/folds/scores");
        List<RdmModel> models = List.of(
                        RdmModel.fixed(parts.get(0)),
                        RdmModel.selected("selected", parts),
                        RdmModel.interpolated("interpolated", parts),
                        RdmModel.weighted("weighted", parts))
                .subList(0, expected.length);
        Draw whole = Draw.whole(4, 12);
        int[] alternating = IntStream.range(0, 12).map(i -> i % 2).toArray();
        Split split = new Split(
                Split.folds(whole.subjects(), 2, alternating), Split.folds(whole.conditions(), 2, alternating));
        double[] actual =
                example.scoring(models, null).score(whole, split, Bounds.BOTH).means();
        assertThat(Arrays.copyOf(actual, expected.length)).containsExactly(expected, ITERATED);
        assertThat(Arrays.copyOfRange(actual, expected.length, actual.length))
                .containsExactly(example.expected("/folds/ceiling"), EXACT);
    }

    @Test
    void theDualBootstrap() {
        JsonNode example = REFERENCE.get("dual");
        assertThat(Stream.of(rows(example.get("variances")))
                        .mapToDouble(v -> Resampler.dual(v[0], v[1], v[2], 4, 12))
                        .toArray())
                .containsExactly(numbers(example.get("corrected")), EXACT);
        Evaluation actual = Evaluator.of(RdmComparator.CORR)
                .withBootstrap(5000, Resampling.DUAL, Seed.of(1))
                .evaluate(rdms(rows(example.get("models"))), rdms(rows(example.get("data"))));
        for (int m = 0; m < 4; m++) {
            assertThat(actual.models().get(m).standardError().orElseThrow())
                    .isCloseTo(example.get("standardError").get(m).asDouble(), withinPercentage(8));
        }
        for (int pair = 0; pair < 6; pair++) {
            assertThat(actual.differences().get(pair).standardError())
                    .isCloseTo(example.get("differenceError").get(pair).asDouble(), withinPercentage(8));
        }
    }
}
