package org.cog4j.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.cog4j.core.conformance.Reference.assertClose;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.Epilogue;
import org.cog4j.core.backend.Window;
import org.cog4j.core.conformance.Reference;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Timing may choose any method, so each is held to the reference. */
class ConvolutionsTest {
    @ParameterizedTest
    @CsvSource({
        // precision, batch, height, width, channels, filters, size, stride, padding
        "FLOAT32,7,18,17,72,68,3,1,1",
        "FLOAT32,2,9,10,17,19,3,1,0",
        "FLOAT32,1,5,6,16,16,3,1,2",
        "FLOAT32,3,15,16,36,132,3,2,1",
        "FLOAT32,2,23,20,3,64,7,2,3",
        "FLOAT32,2,8,7,16,24,1,2,0",
        "FLOAT32,2,13,12,8,3,4,3,2",
        "TF32,4,16,16,64,128,3,1,1",
        "TF32,3,15,16,32,64,3,2,1",
        "TF32,2,23,20,3,64,7,2,3",
    })
    void everyMethodIsRight(
            Precision precision,
            int batch,
            int height,
            int width,
            int channels,
            int filters,
            int size,
            int stride,
            int padding) {
        Trial trial = new Trial(precision, new Window(batch, height, width, channels, size, stride, padding), filters);
        Window w = trial.window;
        float[] x = random(1, batch * height * width * channels);
        float[] weights = random(2, size * size * channels * filters);
        float[] y = random(3, batch * w.outputHeight() * w.outputWidth() * filters);
        float[] bias = random(4, filters);

        double[] plain = Reference.convolve(w, filters, x, weights);
        double[] biased = IntStream.range(0, y.length)
                .mapToDouble(i -> Math.max(0, plain[i] + bias[i % filters]))
                .toArray();
        double[] full = IntStream.range(0, y.length)
                .mapToDouble(i -> Math.max(0, plain[i] + bias[i % filters] + y[i]))
                .toArray();
        trial.check(Convolution.Pass.FORWARD, x, weights, y, Epilogue.NONE, plain);
        trial.check(Convolution.Pass.FORWARD, x, weights, y, new Epilogue(trial.upload(bias), null, true), biased);
        trial.check(
                Convolution.Pass.FORWARD, x, weights, y, new Epilogue(trial.upload(bias), trial.upload(y), true), full);
        trial.check(
                Convolution.Pass.INPUT_GRADIENT,
                x,
                weights,
                y,
                Epilogue.NONE,
                Reference.inputGradient(w, filters, weights, y));
        trial.check(
                Convolution.Pass.WEIGHT_GRADIENT,
                x,
                weights,
                y,
                Epilogue.NONE,
                Reference.weightGradient(w, filters, x, y));
    }

    @ParameterizedTest
    @EnumSource(Precision.class)
    void noMethodHidesNanBehindTheRelu(Precision precision) {
        Trial trial = new Trial(precision, new Window(2, 8, 8, 32, 3, 1, 1), 32);
        float[] x = random(1, 2 * 8 * 8 * 32);
        x[0] = Float.NaN;
        Epilogue epilogue = new Epilogue(trial.upload(random(2, 32)), null, true);
        trial.run(Convolution.Pass.FORWARD, x, random(3, 9 * 32 * 32), x, epilogue, (method, result) -> {
            assertThat(result[0]).as(method).isNaN();
            assertThat(result[result.length - 1]).as(method).isNotNaN();
        });
    }

    private static float[] random(int seed, int size) {
        try (Scope scope = Scope.on(Backends.cpu())) {
            return Tensor.normal(Seed.of(seed), size).toArray();
        }
    }

    private static final class Trial {
        final Window window;
        private final int filters;
        private final Backend backend;
        private final Convolutions convolutions;
        private final double tolerance;

        Trial(Precision precision, Window window, int filters) {
            this.window = window;
            this.filters = filters;
            Gpus.Started started = Gpus.started(precision, true);
            backend = started.backend();
            convolutions = new Convolutions(started.gpu(), new Cublas(started.gpu()));
            tolerance = precision == Precision.TF32 ? 2e-3 : 1e-5;
        }

        void check(Convolution.Pass pass, float[] x, float[] weights, float[] y, Epilogue epilogue, double[] expected) {
            run(
                    pass,
                    x,
                    weights,
                    y,
                    epilogue,
                    (method, result) -> assertThatCode(() -> assertClose(result, expected, tolerance))
                            .as(pass + " by " + method)
                            .doesNotThrowAnyException());
        }

        void run(
                Convolution.Pass pass,
                float[] x,
                float[] weights,
                float[] y,
                Epilogue epilogue,
                BiConsumer<String, float[]> check) {
            Convolution.Operands operands = new Convolution.Operands(upload(x), upload(weights), upload(y), epilogue);
            Convolution convolution = Convolution.of(pass, window, filters, epilogue);
            Buffer out = (Buffer) convolution.result(operands).owner();
            List<Convolution.Method> methods = convolutions.methods(convolution);
            assertThat(methods).isNotEmpty();
            for (Convolution.Method method : methods) {
                backend.fill(Float.NaN, out);
                method.recording().accept(operands);
                float[] result = new float[out.size()];
                backend.read(out, result);
                check.accept(method.name(), result);
            }
        }

        Buffer upload(float[] values) {
            Buffer buffer = backend.allocate(values.length);
            backend.write(values, buffer);
            return buffer;
        }
    }
}
