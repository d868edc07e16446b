package org.cog4j.core.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The reference values are from {@code regression_reference.py}. One channel of its data is constant. */
class RegressionTest {
    private static final double PENALTY = 0.05;
    private static Map<String, Map<String, double[][]>> reference;

    @BeforeAll
    static void readReference() throws IOException {
        try (var json = RegressionTest.class.getResourceAsStream("reference.json")) {
            reference = new ObjectMapper().readValue(json, new TypeReference<>() {});
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tall", "wide"})
    void ridgeAgreesWithScikitLearn(String shape) {
        assertClose(predict(Regression.ridge().withPenalty(PENALTY), shape, "y"), get(shape, "ridge"), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"tall,two", "tall,three", "tall,soft", "wide,two", "wide,three", "wide,soft"})
    void logisticAgreesWithScikitLearn(String shape, String targets) {
        Patterns scores = predict(Regression.logistic().withPenalty(PENALTY), shape, targets);
        assertClose(Regression.probabilities(scores), get(shape, "logistic " + targets), 1e-5);
    }

    @Test
    void aCommonScaleShrinksTheSmallerChannelMore() {
        // Orthogonal channels of variances 1 and 9, and a constant one. A weight shrinks by v / (v + λ · mean v).
        Labels items = Labels.positional(4);
        Patterns x = Patterns.of(items, new double[][] {{0, 0, 7}, {0, 6, 7}, {2, 0, 7}, {2, 6, 7}});
        Patterns y = Patterns.of(items, new double[][] {{0}, {6}, {2}, {8}});
        assertThat(Regression.ridge()
                        .withCommonScale()
                        .withPenalty(0.2)
                        .fit(x, y)
                        .model()
                        .weights()[0])
                .containsExactly(new double[] {0.5, 0.9, 0}, within(1e-12));
    }

    @Test
    void leastAbsoluteDeviationsReachTheLinearProgramsMinimum() {
        Patterns x = get("tall", "x");
        Patterns y = get("tall", "y");
        Patterns fitted = Regression.leastAbsoluteDeviations()
                .withPenalty(1e-9)
                .fit(x, y)
                .model()
                .predict(x);
        for (int k : new int[] {0, 1}) {
            double error = IntStream.range(0, x.rows())
                    .mapToDouble(i -> Math.abs(fitted.get(i, k) - y.get(i, k)))
                    .average()
                    .orElseThrow();
            assertThat(error / get("tall", "lad errors").get(0, k)).isBetween(1 - 1e-9, 1 + 2e-4);
        }
    }

    @Test
    void penalisedLeastAbsoluteDeviationsAgreeWithSciPy() {
        assertClose(
                predict(Regression.leastAbsoluteDeviations().withPenalty(PENALTY), "wide", "y"),
                get("wide", "lad"),
                0.02);
    }

    @Test
    void leastAbsoluteDeviationsIgnoreOutliers() {
        double[][] x = new double[60][];
        double[][] y = new double[60][];
        Arrays.setAll(x, i -> new double[] {i});
        Arrays.setAll(y, i -> new double[] {i % 10 == 3 ? 1e6 : 2.0 * i + 1});
        LinearModel line = Regression.leastAbsoluteDeviations()
                .fit(labelled(x), labelled(y))
                .model();
        assertThat(line.weights()[0][0]).isCloseTo(2, within(1e-3));
        assertThat(line.intercepts()[0]).isCloseTo(1, within(1e-2));
    }

    @Test
    void ridgeChoosesEachOutputsPenaltyAsRidgeCvDoes() {
        List<Double> chosen =
                Regression.ridge().fit(get("wide", "x"), get("wide", "y")).penalties();
        assertThat(chosen.stream().mapToDouble(Double::doubleValue).toArray())
                .containsExactly(get("wide", "left-out penalties").row(0), within(1e-9));
    }

    @Test
    void bothShortcutsEqualRefitting() {
        Rows x = Standardized.of(get("wide", "x"));
        double[][] y = Matrices.transpose(Matrices.toArray(get("wide", "y")));
        List<Holdout> eachItem = Holdout.folds(get("wide", "y"), x.rows(), Seed.of(0));
        // The primal form's penalty is per item of the fold.
        double[] refitted =
                new PrimalRidge(x, new Targets(y), eachItem).heldOutLosses(PENALTY * x.rows() / (x.rows() - 1));
        assertThat(new DualRidge(x, new Targets(y)).heldOutLosses(PENALTY)).containsExactly(refitted, within(1e-8));
    }

    @Test
    void theOrderOfTheItemsDoesNotMatter() {
        Patterns x = get("tall", "x");
        Labels reordered = Labels.of(x.labels().asList().stream().sorted().toList());
        Regression.Fit fit = Regression.logistic().fit(x, get("tall", "two").alignTo(reordered));
        Regression.Fit other = Regression.logistic().fit(x.alignTo(reordered), get("tall", "two"));
        assertThat(other.penalties()).isEqualTo(fit.penalties());
        assertClose(other.model().predict(x), fit.model().predict(x), 1e-6);
    }

    @Test
    void constantFeaturesOrTargetsGiveTheIntercept() {
        Patterns constant = labelled(new double[][] {{0.1, 3}, {0.1, 3}, {0.1, 3}});
        Patterns varying = labelled(new double[][] {{1}, {2}, {6}});
        assertThat(Regression.ridge()
                        .fit(constant, varying)
                        .model()
                        .predict(constant)
                        .get(0, 0))
                .isCloseTo(3, within(1e-9));
        Regression lad = Regression.leastAbsoluteDeviations();
        assertThat(lad.fit(constant, varying).model().predict(constant).get(0, 0))
                .isCloseTo(2, within(1e-2));
        assertThat(lad.fit(varying, constant).model().predict(varying).row(2))
                .containsExactly(new double[] {0.1, 3}, within(1e-9));
    }

    @Test
    void badInputIsNamed() {
        Patterns good = labelled(new double[][] {{1, 2}, {3, 4}});
        Patterns bad = labelled(new double[][] {{1, 2}, {3, Double.NaN}});
        assertThatThrownBy(() -> Regression.ridge().fit(bad, good))
                .hasMessageContainingAll("'item1'", "NaN", "channel 2");
        assertThatThrownBy(() -> Regression.ridge().fit(good, bad)).hasMessageContaining("'item1'");
        assertThatThrownBy(() -> Regression.ridge().fit(good, good).model().predict(bad))
                .hasMessageContaining("'item1'");
        assertThatThrownBy(() -> Regression.logistic().fit(good, good)).hasMessageContaining("probability");
        assertThatThrownBy(() -> Regression.ridge().fit(good, Patterns.of(Labels.of("a", "item1"), good.toMatrix())))
                .hasMessageContaining("'a' only in the targets");
    }

    private static Patterns predict(Regression regression, String shape, String targets) {
        return regression.fit(get(shape, "x"), get(shape, targets)).model().predict(get(shape, "new"));
    }

    private static Patterns get(String shape, String name) {
        return labelled(reference.get(shape).get(name));
    }

    private static Patterns labelled(double[][] rows) {
        return Patterns.of(
                Labels.of(IntStream.range(0, rows.length)
                        .mapToObj(i -> "item" + i)
                        .toList()),
                rows);
    }

    private static void assertClose(Patterns actual, Patterns expected, double tolerance) {
        assertThat(actual.toMatrix().data).containsExactly(expected.toMatrix().data, within(tolerance));
    }
}
