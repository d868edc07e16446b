package org.cog4j.nd4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the backend to the {@code cpu} one on the shapes and values for which ND4J has special paths. */
class Nd4jAgreementTest {
    private static final float INFINITY = Float.POSITIVE_INFINITY;

    private final Random random = new Random(1);

    private int[] shape(int rank) {
        return random.ints(rank, 1, 4).toArray();
    }

    private static Tensor normal(int... shape) {
        return Tensor.normal(Seed.of(Arrays.hashCode(shape)), shape);
    }

    @Test
    void broadcastsAndRearrangesAnyShape() {
        for (int trial = 0; trial < 150; trial++) {
            int[] full = shape(trial % 7);
            int[] left =
                    IntStream.of(full).map(n -> random.nextBoolean() ? n : 1).toArray();
            int[] right =
                    IntStream.of(full).map(n -> random.nextBoolean() ? n : 1).toArray();
            List<Integer> axes =
                    new ArrayList<>(IntStream.range(0, full.length).boxed().toList());
            Collections.shuffle(axes, random);
            int[] order = axes.stream().mapToInt(axis -> axis).toArray();
            assertAgree(() -> normal(left).greaterThan(normal(right).plus(0.1f)));
            assertAgree(() -> normal(left).dividedBy(normal(right).exp()));
            assertAgreeWithGradient(
                    left, x -> x.times(normal(right)).minus(x).broadcastTo(full).permute(order));
            if (full.length > 0) {
                assertAgreeWithGradient(full, x -> x.slice(order[0], full[order[0]] / 2, full[order[0]]));
                assertAgreeWithGradient(full, x -> x.max(order[0]));
            }
        }
    }

    @Test
    void multipliesStacksOfThinMatrices() {
        for (int trial = 0; trial < 100; trial++) {
            int[] n = random.ints(4, 0, 3).map(i -> new int[] {1, 3, 47}[i]).toArray();
            assertAgreeWithGradient(new int[] {n[0], n[1], n[2]}, x -> x.matmul(normal(n[0], n[2], n[3])));
            assertAgreeWithGradient(
                    new int[] {n[0], n[2], n[3]}, x -> normal(n[0], n[1], n[2]).matmul(x));
        }
    }

    @Test
    void slidesAnyWindow() {
        for (int trial = 0; trial < 100; trial++) {
            int size = random.nextInt(1, 5);
            int stride = random.nextInt(1, 4);
            int padding = random.nextInt(size / 2 + 1);
            int least = Math.max(1, size - 2 * padding);
            int[] images = shape(4);
            images[1] = least + random.nextInt(5);
            images[2] = least + random.nextInt(5);
            int[] weights = {size, size, images[3], random.nextInt(1, 4)};
            assertAgreeWithGradient(
                    images, x -> x.floor().plus(x.minus(x.detached())).maxPool(size, stride, padding));
            assertAgreeWithGradient(images, x -> x.averagePool(size, stride, padding));
            assertAgreeWithGradient(
                    images, x -> Filter.of(normal(weights), stride, padding).apply(x));
            assertAgreeWithGradient(
                    weights,
                    w -> Filter.of(w, stride, padding)
                            .withBias(normal(weights[3]))
                            .apply(normal(images)));
        }
    }

    @Test
    void convolvesABatchThatIsCutIntoUnequalParts() {
        int[] images = {11, 40, 40, 32};
        int[] weights = {3, 3, 32, 2};
        assertAgreeWithGradient(images, x -> Filter.of(normal(weights), 1, 1).apply(x));
        assertAgreeWithGradient(weights, w -> Filter.of(w, 1, 1).apply(normal(images)));
    }

    @Test
    void sumsLongAxes() {
        assertAgree(() -> Tensor.full(0.1f, 3_000_001).sum());
        assertAgree(() -> normal(3, 2049, 2).sum(1));
        assertAgree(() -> normal(2, 2048).sum(1));
    }

    @ParameterizedTest
    @CsvSource({"1,1,1", "1,4,1", "5,1,1", "5,1,3", "1,1,3", "1,4,3", "3,50000,4"})
    void indexesRows(int rows, int count, int rowLength) {
        float[] indices = new float[count];
        for (int i = 0; i < count; i++) {
            indices[i] = i % 5 == 3 ? rows : i % rows;
        }
        assertAgree(() -> normal(rows, rowLength).gatherRows(Tensor.of(indices, count)));
        assertAgree(() -> normal(count, rowLength).floor().scatterRows(Tensor.of(indices, count), rows));
    }

    @Test
    void rowsOutOfRangeLeaveNoTrace() {
        float[] indices = {-1, 1, 3e9f, Float.NaN, INFINITY};
        float[] values = {Float.NaN, 2, INFINITY, Float.NaN, INFINITY};
        assertAgree(() -> Tensor.of(values, 5).gatherRows(Tensor.of(indices, 5)));
        assertAgree(() -> Tensor.of(values, 5).scatterRows(Tensor.of(indices, 5), 2));
    }

    @Test
    void maximaKeepNanAndInfinities() {
        float[] values = {1, Float.NaN, 2, 3, 1, INFINITY, -INFINITY, 0, -INFINITY, -INFINITY, -INFINITY, -INFINITY};
        assertAgree(() -> Tensor.of(values, 3, 4).max(1));
        assertAgree(() -> Tensor.of(values, 3, 4).max(0));
        assertAgree(() -> Tensor.of(values, 3, 2, 2, 1).maxPool(2, 2, 0));
    }

    @Test
    void functionsAreAccurateOverTheWholeRange() {
        List<UnaryOperator<Tensor>> functions = List.of(
                Tensor::tanh,
                Tensor::softplus,
                Tensor::sigmoid,
                Tensor::exp,
                Tensor::erf,
                Tensor::log,
                Tensor::sqrt,
                x -> x.times(Float.NaN),
                x -> x.plus(Float.NaN),
                Tensor::floor,
                Tensor::sin,
                Tensor::relu,
                x -> x.greaterThan(x.negated()),
                x -> x.greaterThan(x));
        for (float value : new float[] {0, 1e-30f, 1e-6f, 0.3f, 9, 60, 1e20f, INFINITY, Float.NaN}) {
            for (UnaryOperator<Tensor> function : functions) {
                assertAgree(() -> function.apply(Tensor.full(value)));
                assertAgree(() -> function.apply(Tensor.full(-value)));
            }
        }
    }

    private static void assertAgreeWithGradient(int[] shape, UnaryOperator<Tensor> function) {
        assertAgree(() -> function.apply(normal(shape)));
        assertAgree(() -> {
            Tensor x = normal(shape).tracked();
            Tensor y = function.apply(x);
            return y.times(normal(y.shape())).sum().gradients().of(x);
        });
    }

    private static void assertAgree(Supplier<Tensor> computation) {
        float[] expected = on(Backends.cpu(), computation);
        float[] actual = on(Backends.named("nd4j"), computation);
        float largest = 0;
        for (float value : expected) {
            largest = Float.isFinite(value) ? Math.max(largest, Math.abs(value)) : largest;
        }
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < expected.length; i++) {
            if (Float.compare(actual[i], expected[i]) != 0 && !(Math.abs(actual[i] - expected[i]) <= 3e-5 * largest)) {
                throw new AssertionError("value " + i + " is " + actual[i] + ", not " + expected[i]);
            }
        }
    }

    private static float[] on(Backend backend, Supplier<Tensor> computation) {
        try (Scope scope = Scope.on(backend)) {
            return computation.get().toArray();
        }
    }
}
