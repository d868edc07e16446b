package org.cog4j.metrics.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.Reference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatternComparisonsTest {
    private static double[] numbers(JsonNode array) {
        return array.valueStream().mapToDouble(JsonNode::asDouble).toArray();
    }

    private static List<String> names(int count, IntFunction<String> name) {
        return IntStream.range(0, count).mapToObj(name).toList();
    }

    private static Patterns patterns(double[]... rows) {
        return Patterns.of(Labels.of(names(rows.length, i -> "item" + i)), rows);
    }

    private static Patterns noise(int items, int channels, long seed) {
        var random = Seed.of(seed).generator();
        double[][] rows = new double[items][];
        Arrays.setAll(rows, i -> random.doubles(channels).toArray());
        return patterns(rows);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void agreesWithThePeersWhateverTheOrderOfItems(int number) {
        JsonNode example = Reference.inference().get("patterns").get(number);
        int n = example.get("x").size();
        Patterns x = patterns(
                        example.get("x").valueStream().map(row -> numbers(row)).toArray(double[][]::new))
                .alignTo(Labels.of(names(n, i -> "item" + (n - 1 - i))));
        Patterns y = patterns(
                        example.get("y").valueStream().map(row -> numbers(row)).toArray(double[][]::new))
                .withDescriptor("run", names(n, i -> "run" + i % 3));
        assertThat(Cka.linear(x, y)).isCloseTo(example.get("cka").asDouble(), within(1e-10));
        assertThat(Cka.debiased(x, y)).isCloseTo(example.get("debiased").asDouble(), within(1e-10));
        assertThat(Procrustes.distance(x, y))
                .isCloseTo(example.get("procrustes").asDouble(), within(1e-10));
        assertThat(Predictivity.ridge().withPenalty(0.5).withFoldsBy("run").score(x, y).correlations().stream()
                        .mapToDouble(r -> r)
                        .toArray())
                .containsExactly(numbers(example.get("predictivity")), within(1e-10));
    }

    @Test
    void aTurnedShiftedAndScaledCopyIsTheSame() {
        Patterns x = patterns(new double[] {0, 0}, new double[] {1, 0}, new double[] {0, 2}, new double[] {3, 1});
        double[][] rows = new double[4][];
        Arrays.setAll(rows, i -> new double[] {5 - 2 * x.get(i, 1), 7, 7, 7, 2 * x.get(i, 0)});
        assertThat(Cka.linear(x, patterns(rows))).isCloseTo(1, within(1e-12));
        assertThat(Cka.debiased(x, patterns(rows))).isCloseTo(1, within(1e-12));
        assertThat(Procrustes.distance(x, patterns(rows))).isCloseTo(0, within(1e-7));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-2, 1e-4, 1e-5})
    void procrustesKeepsWeakAxes(double weak) {
        // Both sets have the same orthogonal axes, so the best rotation is none.
        double[][] axes = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
        double[][] x = new double[4][];
        double[][] y = new double[4][];
        for (int i = 0; i < 4; i++) {
            double[] a = axes[i];
            x[i] = new double[] {0.6 * a[0] + 0.8 * weak * a[1], 0.8 * a[0] - 0.6 * weak * a[1]};
            y[i] = new double[] {0.6 * a[0] + 8 * weak * a[1], 0.8 * a[0] - 6 * weak * a[1]};
        }
        double expected = 2 * Math.sin((Math.atan(10 * weak) - Math.atan(weak)) / 2);
        assertThat(Procrustes.distance(patterns(x), patterns(y))).isCloseTo(expected, within(1e-9));
    }

    @Test
    void unrelatedPatternsFoolOnlyPlainCka() {
        Patterns x = noise(60, 500, 1);
        Patterns y = noise(60, 200, 2);
        assertThat(Cka.linear(x, y)).isGreaterThan(0.8);
        assertThat(Cka.debiased(x, y)).isCloseTo(0, within(0.06));
        assertThat(Predictivity.ridge().score(x, y).mean()).isCloseTo(0, within(0.05));
        assertThat(Predictivity.ridge().score(noise(60, 4, 3), noise(60, 4, 3)).median())
                .isGreaterThan(0.999);
    }

    @Test
    void refusesWhatCannotBeCompared() {
        Patterns x = noise(3, 2, 1);
        Patterns constant = patterns(new double[] {0.1}, new double[] {0.1}, new double[] {0.1});
        assertThatThrownBy(() -> Cka.linear(x, constant)).hasMessageContainingAll("second", "same pattern");
        Patterns gappy = patterns(new double[] {1}, new double[] {Double.NaN}, new double[] {2});
        assertThatThrownBy(() -> Cka.linear(x, gappy)).hasMessageContainingAll("'item1'", "NaN");
        assertThatThrownBy(() -> Cka.debiased(x, x)).hasMessageContaining("4 items");
        assertThatThrownBy(() -> Procrustes.distance(x, noise(4, 2, 1))).hasMessageContaining("'item3'");
        assertThatThrownBy(() -> Predictivity.ridge().score(x, x)).hasMessageContaining("3 items");
    }
}
