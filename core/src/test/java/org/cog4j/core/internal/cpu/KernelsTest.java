package org.cog4j.core.internal.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.core.conformance.Reference.assertClose;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.Epilogue;
import org.cog4j.core.backend.Window;
import org.cog4j.core.conformance.Reference;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.work.Parallel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The vector kernels against the plain ones, and both against textbook loops, on odd shapes. */
class KernelsTest {
    private static final Kernels PLAIN = new PlainKernels();
    private static final List<Kernels> BOTH = List.of(PLAIN, KernelChoice.BEST);

    @Property(tries = 150, seed = "1")
    void productsAgree(
            @ForAll @IntRange(min = 1, max = 300) int rows,
            @ForAll @IntRange(max = 40) int depth,
            @ForAll @IntRange(min = 1, max = 210) int columns,
            @ForAll boolean transposed,
            @ForAll boolean add) {
        Matrix a = new Matrix(random(rows * depth + 3), 3, Matrix.steps(rows, transposed ? 1 : depth));
        int[] aColumns = Matrix.steps(depth, transposed ? rows : 1);
        Matrix b = new Matrix(random(depth * (columns + 1) + 5), 5, Matrix.steps(depth, columns + 1));
        // The gaps between the rows of c must come through untouched.
        List<float[]> results = BOTH.stream()
                .map(kernels -> {
                    float[] c = random(rows * (columns + 2) + 1);
                    kernels.multiply(a, aColumns, b, new Matrix(c, 1, Matrix.steps(rows, columns + 2)), columns, add);
                    return c;
                })
                .toList();
        assertClose(results.get(1), Reference.doubles(results.get(0)), 2e-6);
    }

    @Property(tries = 60, seed = "7")
    void loopsOnDoublesAreExactOnWholeNumbers(
            @ForAll @IntRange(max = 100) int length, @ForAll @IntRange(max = 9) int at) {
        double[] x = new double[at + length + 1];
        Arrays.setAll(x, i -> i);
        for (Kernels kernels : BOTH) {
            DoubleLoops loops = kernels.doubleLoops();
            assertThat(loops.dot(x, x, 0, length)).isEqualTo((length - 1) * length * (2 * length - 1) / 6.0);
            double[] y = x.clone();
            loops.subtractFrom(x, at, 3, 0.5, y, 0, length);
            loops.multiply(x, at, y, 0, length);
            for (int i = 0; i < y.length; i++) {
                assertThat(y[i]).isEqualTo(i < length ? (at - 2.0 * i) / 2 * (at + i) : i);
            }
        }
    }

    @Property(tries = 60, seed = "3")
    void exponentialsOfDoublesAreTheLibrarys(
            @ForAll @IntRange(max = 100) int length, @ForAll @IntRange(min = 1, max = 708) int reach) {
        double[] x = new double[length];
        Arrays.setAll(x, i -> reach * Math.sin(i * i));
        for (Kernels kernels : BOTH) {
            double[] y = x.clone();
            kernels.doubleLoops().exp(y);
            for (int i = 0; i < length; i++) {
                assertThat(y[i] / Math.exp(x[i])).isCloseTo(1, within(2e-14));
            }
            double[] edges = {-1e300, -750, 0, 750, 1e300};
            kernels.doubleLoops().exp(edges);
            assertThat(edges).containsExactly(0, 0, 1, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
    }

    @Property(tries = 80, seed = "2")
    void everyAlgorithmConvolves(
            @ForAll @IntRange(min = 1, max = 3) int batch,
            @ForAll @IntRange(max = 10) int extraHeight,
            @ForAll @IntRange(max = 10) int extraWidth,
            @ForAll @IntRange(min = 1, max = 37) int channels,
            @ForAll @IntRange(min = 1, max = 70) int filters,
            @ForAll @IntRange(min = 1, max = 5) int size,
            @ForAll @IntRange(min = 1, max = 3) int stride,
            @ForAll @IntRange(max = 5) int padding) {
        int least = Math.max(1, size - 2 * padding);
        Window window = new Window(batch, least + extraHeight, least + extraWidth, channels, size, stride, padding);
        check(window, filters, kernels -> new DirectConvolver(kernels, window, filters));
        for (int tile = 2; stride == 1 && size > 1 && tile <= ToomCook.largestTile(size); tile++) {
            int side = tile;
            check(window, filters, kernels -> new WinogradConvolver(kernels, window, filters, side));
        }
    }

    @ParameterizedTest
    @CsvSource({"4,16,16,1", "4,19,83,0", "4,70,17,2", "5,33,48,1", "5,16,21,3"})
    void speltOutTransformsConvolve(int tile, int channels, int filters, int padding) {
        Window window = new Window(3, 11, 14, channels, 3, 1, padding);
        check(window, filters, kernels -> new WinogradConvolver(kernels, window, filters, tile));
    }

    @ParameterizedTest
    @CsvSource({"30,64,64,1", "14,130,200,1", "21,24,300,2"})
    void resultsDependOnNeitherThreadsNorBatch(int side, int channels, int filters, int stride) {
        int threads = Parallel.threads();
        try {
            for (Kernels kernels : BOTH) {
                Window batch = new Window(9, side, side, channels, 3, stride, 1);
                Parallel.useThreads(1);
                float[][] expected = run(kernels, batch, filters);
                for (int count : new int[] {2, 5}) {
                    Parallel.useThreads(count);
                    assertThat(Arrays.deepEquals(run(kernels, batch, filters), expected))
                            .isTrue();
                }
                float[] alone = run(kernels, new Window(1, side, side, channels, 3, stride, 1), filters)[0];
                assertThat(alone).isEqualTo(Arrays.copyOf(expected[0], alone.length));
            }
        } finally {
            Parallel.useThreads(threads);
        }
    }

    @ParameterizedTest
    @CsvSource({"1,1", "5,3", "31,5001", "193,300", "400,17"})
    void gramMatrixIsRightSymmetricAndEqualForEqualRows(int rows, int depth) {
        double[][] x = new double[rows][];
        Arrays.setAll(
                x,
                i -> Seed.of(i == rows - 1 ? 0 : i).generator().doubles(depth).toArray());
        for (Kernels kernels : BOTH) {
            double[][] gram = DoubleProducts.gram(
                    kernels, (row, from, length, into) -> System.arraycopy(x[row], from, into, 0, length), rows, depth);
            assertThat(gram[rows - 1]).isEqualTo(gram[0]);
            for (int i = 0; i < rows; i++) {
                double[] expected = new double[rows];
                for (int j = 0; j < rows; j++) {
                    for (int k = 0; k < depth; k++) {
                        expected[j] += x[i][k] * x[j][k];
                    }
                }
                assertThat(gram[i]).containsExactly(expected, within(1e-14 * depth));
            }
        }
    }

    @Test
    void expIsRightOverItsWholeRange() {
        float[] x = new float[40_003];
        for (int i = 0; i < x.length; i++) {
            x[i] = (i - 20_000) * 0.006f;
        }
        x[0] = Float.NEGATIVE_INFINITY;
        x[1] = Float.POSITIVE_INFINITY;
        x[2] = Float.NaN;
        float[] y = new float[x.length];
        KernelChoice.BEST.exp(x, y, 0, x.length);
        for (int i = 0; i < x.length; i++) {
            float expected = (float) Math.exp(x[i]);
            assertThat(Float.compare(y[i], expected) == 0 || Math.abs(y[i] - expected) <= 2 * Math.ulp(expected))
                    .as("exp(%s) = %s", x[i], y[i])
                    .isTrue();
        }
    }

    @Test
    void aLongProductDoesNotDrift() {
        for (Kernels kernels : BOTH) {
            try (Scope scope = Scope.on(new CpuBackend(kernels))) {
                Tensor sum = Tensor.full(0.1f, 1, 1_000_000).matmul(Tensor.full(1, 1_000_000, 1));
                assertThat(sum.item()).isCloseTo(100_000, within(10f));
            }
        }
    }

    private static void check(Window window, int filters, Function<Kernels, Convolver> algorithm) {
        Operands in = Operands.of(window, filters);
        double[] y = Reference.convolve(window, filters, in.x(), in.w());
        double[] dx = Reference.inputGradient(window, filters, in.w(), in.dy());
        double[] dw = Reference.weightGradient(window, filters, in.x(), in.dy());
        for (Kernels kernels : BOTH) {
            float[][] actual = {dirty(y.length), dirty(dx.length), dirty(dw.length)};
            int[] reports = new int[y.length / filters];
            algorithm.apply(kernels).forward(in.x(), in.weights, actual[0], (from, to) -> {
                for (int pixel = from; pixel < to; pixel++) {
                    reports[pixel]++;
                }
            });
            algorithm.apply(kernels).backward(in.x(), in.weights, in.dy(), actual[1], actual[2]);
            assertThat(reports).containsOnly(1);
            assertClose(actual[0], y, 1e-4);
            assertClose(actual[1], dx, 1e-4);
            assertClose(actual[2], dw, 1e-4);
        }
    }

    private static float[][] run(Kernels kernels, Window window, int filters) {
        Operands in = Operands.of(window, filters);
        Buffer y = new CpuBuffer(in.gradient.size());
        Buffer dx = new CpuBuffer(in.input.size());
        Buffer dw = new CpuBuffer(in.weights.size());
        CpuBackend backend = new CpuBackend(kernels);
        backend.convolve(window, filters, in.input, in.weights, new Epilogue(buffer(filters), in.gradient, true), y);
        backend.convolveBackward(window, filters, in.input, in.weights, in.gradient, dx, dw);
        return new float[][] {CpuBuffer.reading(y), CpuBuffer.reading(dx), CpuBuffer.reading(dw)};
    }

    private record Operands(Buffer input, Buffer weights, Buffer gradient) {
        static Operands of(Window w, int filters) {
            return new Operands(
                    buffer(w.batch() * w.height() * w.width() * w.channels(), 1),
                    buffer(w.size() * w.size() * w.channels() * filters, 2),
                    buffer(w.batch() * w.outputHeight() * w.outputWidth() * filters, 3));
        }

        float[] x() {
            return CpuBuffer.reading(input);
        }

        float[] w() {
            return CpuBuffer.reading(weights);
        }

        float[] dy() {
            return CpuBuffer.reading(gradient);
        }
    }

    private static Buffer buffer(int size) {
        return buffer(size, 0);
    }

    /** A shorter buffer of the same seed is a prefix of a longer one. */
    private static Buffer buffer(int size, int seed) {
        Buffer buffer = new CpuBuffer(size);
        Seed source = Seed.of(seed).derive("values");
        float[] values = CpuBuffer.writing(buffer);
        for (int i = 0; i < size; i++) {
            values[i] = source.uniform(i) - 0.5f;
        }
        return buffer;
    }

    private static float[] random(int size) {
        return CpuBuffer.reading(buffer(size, size));
    }

    private static float[] dirty(int size) {
        float[] values = new float[size];
        Arrays.fill(values, Float.NaN);
        return values;
    }
}
