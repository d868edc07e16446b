package org.cog4j.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.core.conformance.Reference.assertClose;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The values of all operations but those on windows. */
abstract class ValueChecks extends OnBackend {
    @Test
    void keepsItsOwnCopyOfValues() {
        float[] values = {1, 2, 3};
        Tensor x = Tensor.of(values, 3);
        values[0] = 9;
        x.toArray()[1] = 9;
        assertThat(x.toArray()).containsExactly(1, 2, 3);
        assertThat(x.backend()).isSameAs(backend());
    }

    @Test
    void functionsMatchTheStandardLibrary() {
        Tensor x = random(1001);
        assertMaps(x, Tensor::exp, Math::exp);
        assertMaps(x.abs(), Tensor::log, Math::log);
        assertMaps(x.abs(), Tensor::sqrt, Math::sqrt);
        assertMaps(x, Tensor::abs, Math::abs);
        assertMaps(x, Tensor::floor, Math::floor);
        assertMaps(x, Tensor::sin, Math::sin);
        assertMaps(x, Tensor::cos, Math::cos);
        assertMaps(x, Tensor::tanh, Math::tanh);
        assertMaps(x.times(1e-4f), Tensor::tanh, Math::tanh);
        assertMaps(x, Tensor::sigmoid, v -> 1 / (1 + Math.exp(-v)));
        assertMaps(x, Tensor::softplus, v -> Math.log(1 + Math.exp(v)));
        assertMaps(x, Tensor::relu, v -> Math.max(0, v));
        assertMaps(x, t -> t.times(3).plus(2), v -> 3 * v + 2);
        assertClose(vector(-1, 0, 0.5f).erf(), new double[] {-0.8427007929, 0, 0.5204998778}, 1e-6);
    }

    @Test
    void boundsLeaveOtherValuesUnrounded() {
        Tensor x = Tensor.of(new float[] {0, 1e-5f, 3.7f, 2e9f}, 4);
        assertThat(x.atLeast(1e-8f).atMost(1e9f).toArray()).containsExactly(1e-8f, 1e-5f, 3.7f, 1e9f);
        assertThat(x.atMost(Float.POSITIVE_INFINITY).atLeast(-Float.MAX_VALUE).toArray())
                .containsExactly(x.toArray());
    }

    @Test
    void extremeArgumentsDoNotOverflow() {
        Tensor x = vector(-1000, 1000);
        assertThat(x.sigmoid().toArray()).containsExactly(new float[] {0, 1}, within(1e-30f));
        assertThat(x.softplus().toArray()).containsExactly(new float[] {0, 1000}, within(1e-30f));
        assertThat(x.tanh().toArray()).containsExactly(-1, 1);
        assertThat(x.logSoftmax(0).toArray()).containsExactly(-2000, 0);
    }

    @Test
    void reluDoesNotHideNan() {
        assertThat(vector(Float.NaN, 1).relu().toArray()[0]).isNaN();
    }

    @Test
    void broadcastsBothOperands() {
        Tensor column = Tensor.of(new float[] {10, 20}, 2, 1);
        Tensor row = vector(1, 2, 4);
        assertThat(column.plus(row).toArray()).containsExactly(11, 12, 14, 21, 22, 24);
        assertThat(row.minus(column).toArray()).containsExactly(-9, -8, -6, -19, -18, -16);
        assertThat(column.times(row).toArray()).containsExactly(10, 20, 40, 20, 40, 80);
        assertClose(column.dividedBy(row), new double[] {10, 5, 2.5, 20, 10, 5}, 1e-7);
        assertThat(row.greaterThan(Tensor.full(2)).toArray()).containsExactly(0, 0, 1);
        assertThat(Tensor.full(2).plus(Tensor.full(3)).item()).isEqualTo(5);
    }

    @Test
    void broadcastsLargeArraysAlongMiddleAxes() {
        Tensor a = random(7, 1, 53, 1, 11);
        Tensor b = random(29, 53, 3, 1);
        float[] left = a.toArray();
        float[] right = b.toArray();
        double[] expected = IntStream.range(0, 7 * 29 * 53 * 3 * 11)
                .mapToDouble(i ->
                        left[(i / (29 * 53 * 33) * 53 + i / 33 % 53) * 11 + i % 11] - right[i / 11 % right.length])
                .toArray();
        assertClose(a.minus(b), expected, 1e-7);
    }

    @ParameterizedTest
    @CsvSource({"1,1,1", "1,300007,1", "3,5,7", "501,33,1", "1,9001,37", "2,130,1500", "5,1,9"})
    void reducesTheMiddleAxis(int outer, int length, int inner) {
        Tensor x = random(outer, length, inner).plus(-5);
        float[] values = x.toArray();
        double[] sums = new double[outer * inner];
        double[] maxima = new double[outer * inner];
        Arrays.fill(maxima, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < values.length; i++) {
            int target = i / (length * inner) * inner + i % inner;
            sums[target] += values[i];
            maxima[target] = Math.max(maxima[target], values[i]);
        }
        assertClose(x.sum(1), sums, 1e-5);
        assertClose(x.max(1), maxima, 0);
    }

    @Test
    void sumsOverAxesThatAreApart() {
        Tensor x = counting(2, 3, 2);
        assertThat(x.sum(0, -1).shape()).containsExactly(1, 3, 1);
        assertThat(x.sum(0, -1).toArray()).containsExactly(14, 22, 30);
        assertThat(x.mean(1, 2).toArray()).containsExactly(new float[] {2.5f, 8.5f}, within(1e-6f));
        assertThat(x.sum().shape()).isEmpty();
        assertThat(x.mean().item()).isCloseTo(5.5f, within(1e-6f));
    }

    @Test
    void rearranges() {
        Tensor x = counting(2, 3, 2);
        assertThat(x.permute(2, 0, 1).toArray()).containsExactly(0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9, 11);
        assertThat(x.slice(1, 1, 3).toArray()).containsExactly(2, 3, 4, 5, 8, 9, 10, 11);
        assertThat(x.slice(0, 1, 2).toArray()).containsExactly(6, 7, 8, 9, 10, 11);
        assertThat(counting(2, 1).broadcastTo(2, 2, 2).toArray()).containsExactly(0, 0, 1, 1, 0, 0, 1, 1);
        assertThat(Tensor.concatenate(List.of(counting(2, 1), counting(2, 2)), 1)
                        .toArray())
                .containsExactly(0, 0, 1, 1, 2, 3);
    }

    @Test
    void largeRearrangementsUndoEachOther() {
        Tensor x = random(5, 37, 41, 19);
        assertClose(x.permute(0, 3, 1, 2).permute(0, 2, 3, 1), x, 0);
        assertClose(Tensor.concatenate(List.of(x.slice(2, 0, 13), x.slice(2, 13, 41)), 2), x, 0);
        assertThat(x.permute(0, 3, 1, 2).toArray()[1]).isEqualTo(x.toArray()[19]);
    }

    @Test
    void gathersAndScattersRowsSkippingThoseOutOfRange() {
        Tensor indices = vector(2, -1, 0, 2, 3);
        assertThat(counting(3, 2).gatherRows(indices).toArray()).containsExactly(4, 5, 0, 0, 0, 1, 4, 5, 0, 0);
        assertThat(counting(5, 2).scatterRows(indices, 3).toArray()).containsExactly(4, 5, 0, 0, 6, 8);
    }

    @ParameterizedTest
    @CsvSource({"1,1,1,1", "1,7,3,5", "3,5,17,33", "1,200,300,131", "2,1,600,1", "1,13,1,70", "1,31,70,600"})
    void multipliesMatricesAndTheirTransposes(int batch, int rows, int depth, int columns) {
        Tensor a = random(batch, rows, depth).tracked();
        Tensor b = random(batch, depth, columns).tracked();
        Tensor g = random(batch, rows, columns);
        Tensor c = a.matmul(b);
        assertClose(c, Reference.multiply(a.toArray(), b.toArray(), batch, rows, depth, columns), 1e-5);
        var gradients = c.times(g).sum().gradients();
        float[] aT = a.permute(0, 2, 1).toArray();
        float[] bT = b.permute(0, 2, 1).toArray();
        assertClose(gradients.of(a), Reference.multiply(g.toArray(), bT, batch, rows, columns, depth), 1e-5);
        assertClose(gradients.of(b), Reference.multiply(aT, g.toArray(), batch, depth, rows, columns), 1e-5);
    }

    @Test
    void drawsTheSameNumbersAsTheCpu() {
        float[] drawn = Tensor.uniform(Seed.of(-3), 70_001).toArray();
        try (Scope scope = Scope.on(Backends.cpu())) {
            assertThat(drawn).isEqualTo(Tensor.uniform(Seed.of(-3), 70_001).toArray());
        }
        assertThat(vector(drawn).mean().item()).isCloseTo(0.5f, within(0.005f));
    }

    @Test
    void reusedMemoryLeavesNoTrace() {
        for (int step = 0; step < 5; step++) {
            try (Scope scope = Scope.open()) {
                Tensor.full(Float.NaN, 4, 4).plus(1).plus(1).plus(1).sum(0);
            }
            try (Scope scope = Scope.open()) {
                Tensor x = Tensor.full(step, 4, 4);
                assertThat(x.matmul(x).times(step).sum(0).toArray()).containsOnly(16f * step * step * step);
            }
        }
    }

    @Test
    void servesSeveralThreadsAtOnce() {
        Tensor shared = counting(8, 8).keep();
        List<Float> sums = IntStream.range(0, 16)
                .parallel()
                .mapToObj(i -> {
                    try (Scope scope = Scope.on(backend())) {
                        return shared.matmul(Tensor.full(i, 8, 8)).sum().item();
                    }
                })
                .toList();
        assertThat(sums)
                .isEqualTo(IntStream.range(0, 16).mapToObj(i -> 2016f * 8 * i).toList());
    }

    private static Tensor counting(int... shape) {
        float[] values = new float[Arrays.stream(shape).reduce(1, (a, b) -> a * b)];
        for (int i = 0; i < values.length; i++) {
            values[i] = i;
        }
        return Tensor.of(values, shape);
    }

    private static void assertMaps(Tensor x, UnaryOperator<Tensor> operation, DoubleUnaryOperator expected) {
        assertClose(
                operation.apply(x),
                Arrays.stream(Reference.doubles(x.toArray())).map(expected).toArray(),
                1e-6);
    }
}
