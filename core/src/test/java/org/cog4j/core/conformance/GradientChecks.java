package org.cog4j.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cog4j.core.conformance.Reference.assertClose;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.cog4j.core.layer.BatchNorm;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.LayerNorm;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Gradients;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Splat;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Losses;
import org.junit.jupiter.api.Test;

/** Every gradient against central finite differences. */
abstract class GradientChecks extends OnBackend {
    private static final float STEP = 1f / 256;
    private static final double TOLERANCE = 3e-3;

    @Test
    void functions() {
        List<UnaryOperator<Tensor>> functions = List.of(
                Tensor::exp,
                Tensor::abs,
                Tensor::sin,
                Tensor::cos,
                Tensor::tanh,
                Tensor::erf,
                Tensor::gelu,
                Tensor::sigmoid,
                Tensor::softplus,
                Tensor::relu,
                Tensor::square,
                Tensor::negated,
                x -> x.softmax(0),
                x -> x.atLeast(-1).atMost(1),
                x -> x.abs().log(),
                x -> x.abs().sqrt(),
                x -> x.minus(x.floor()),
                x -> x.times(3).plus(1));
        functions.forEach(function -> check(function, vector(-1.7f, -0.4f, 0.3f, 0.8f, 1.2f)));
    }

    @Test
    void transformersAndResizing() {
        checkAll(in -> in[0].layerNorm(in[1], in[2], 0.1f), random(2, 5), random(5), random(5));
        check(x -> x.attention(2), random(2, 3, 12));
        check(x -> x.resize(2, 5), random(1, 4, 3, 2));
    }

    @Test
    void splatting() {
        Tensor colours = random(2, 3, 2, 3);
        // Between the pixel centres, where the bilinear weights have no kink. Some land partly or wholly outside.
        UnaryOperator<Tensor> between = x -> x.floor().plus(x.sin().times(0.2f)).plus(0.5f);
        checkAll(
                in -> Splat.of(colours, in[0], in[1], in[2], in[3]).colours(),
                between.apply(random(2, 2, 2, 3).times(1.5f).plus(1)),
                between.apply(random(2, 2, 2, 3).plus(0.5f)),
                random(2, 2, 2, 3).sigmoid().plus(0.5f),
                random(2, 2, 2, 3).sigmoid().plus(0.5f));
    }

    @Test
    void arithmeticWithBroadcasting() {
        Tensor a = random(2, 1, 3);
        Tensor b = random(4, 1).abs().plus(1);
        checkAll(in -> in[0].plus(in[1]), a, b);
        checkAll(in -> in[0].minus(in[1]), a, b);
        checkAll(in -> in[0].times(in[1]), a, b);
        checkAll(in -> in[0].dividedBy(in[1]), a, b);
    }

    @Test
    void aValueUsedSeveralTimes() {
        check(
                x -> {
                    Tensor shared = x.tanh();
                    return shared.times(shared.plus(x))
                            .plus(shared.reshape(1, -1))
                            .plus(x.plus(x));
                },
                random(4));
    }

    @Test
    void reductions() {
        Tensor x = distinct(2, 3, 4);
        check(Tensor::sum, x);
        check(Tensor::mean, x);
        check(t -> t.sum(0, 2), x);
        check(t -> t.mean(1), x);
        check(t -> t.max(1), x);
        check(t -> t.logSoftmax(-1), x);
    }

    @Test
    void tiesShareTheGradientOfAMaximum() {
        Tensor x = vector(2, 1, 2).tracked();
        assertThat(x.max(0).gradients().of(x).toArray()).containsExactly(0.5f, 0, 0.5f);
    }

    @Test
    void aClosedReluStopsEvenAnInfiniteGradient() {
        Tensor x = vector(-1, 0, 4).broadcastTo(7, 3).tracked();
        float[] gradient = x.relu().sqrt().sum().gradients().of(x).toArray();
        assertThat(gradient).containsOnly(0, 0.25f).endsWith(0, 0, 0.25f);
    }

    @Test
    void crossEntropyAllowsImpossibleClasses() {
        Tensor logits =
                Tensor.of(new float[] {1, 2, Float.NEGATIVE_INFINITY}, 1, 3).tracked();
        Tensor loss = Losses.crossEntropy(logits, new int[] {0});
        assertClose(loss, new double[] {1.3132617}, 1e-6);
        assertClose(loss.gradients().of(logits), new double[] {-0.7310586, 0.7310586, 0}, 1e-6);
    }

    @Test
    void rearrangements() {
        Tensor x = random(3, 2, 4);
        check(t -> t.permute(1, 2, 0), x);
        check(t -> t.slice(2, 1, 3), x);
        check(t -> t.reshape(3, 1, 8).broadcastTo(2, 3, 2, 8), x);
        check(t -> t.gatherRows(vector(2, 0, 2, 7)), x);
        check(t -> t.scatterRows(vector(1, 1, -1), 4), x);
        checkAll(in -> Tensor.concatenate(List.of(in[0], in[1], in[0]), 1), x, random(3, 1, 4));
    }

    @Test
    void products() {
        checkAll(in -> in[0].matmul(in[1]), random(2, 3, 4), random(2, 4, 2));
        checkAll(in -> in[0].matmul(in[1]), random(2, 3, 4), random(4, 5));
    }

    @Test
    void filters() {
        // The residual keeps every sum far from the ReLU's kink, on either side.
        Tensor residual =
                distinct(1, 2, 3, 2).greaterThan(Tensor.zeros()).times(12).plus(-6);
        Function<Tensor[], Filter> filter =
                in -> Filter.of(in[1], 2, 1).withBias(in[2]).withResidual(in[3]).withRelu();
        Tensor weights = random(3, 3, 2, 2).times(0.2f);
        checkAll(in -> filter.apply(in).apply(in[0]), random(1, 4, 5, 2), weights, random(2), residual);
        checkAll(
                in -> filter.apply(in).applyTransposed(in[0], 0),
                random(1, 1, 2, 2),
                weights,
                random(2),
                residual.slice(1, 0, 1));
    }

    @Test
    void pooling() {
        check(x -> x.maxPool(3, 2, 1), distinct(2, 4, 5, 2));
        check(x -> x.averagePool(3, 2, 1), random(2, 4, 5, 2));
    }

    @Test
    void losses() {
        check(x -> Losses.crossEntropy(x, new int[] {2, 0}), random(2, 3));
        checkAll(in -> Losses.meanSquaredError(in[0], in[1]), random(2, 3), random(2, 3));
    }

    @Test
    void layers() {
        checkLayer(Dense.of(3, 2, seed()), random(2, 3));
        checkLayer(Convolution.of(2, 2, 3, 2, seed()), random(1, 4, 4, 2));
        checkLayer(Convolution.transposed(2, 1, 4, 2, seed()), random(1, 2, 2, 2));
        checkLayer(BatchNorm.of(2), random(2, 2, 2, 2));
        checkLayer(Layer.residual(Dense.of(3, 3, seed())), random(2, 3));
        checkLayer(LayerNorm.of(4), random(2, 4));
        checkLayer(Sequential.of(Layer.dropout(0.3), Layer.globalAveragePool()), random(2, 2, 2, 3));
        checkLayer(BatchNorm.of(3).withRelu(), random(5, 3));
        checkLayer(Convolution.transposed(2, 3, 2, 2, seed()).withoutBias(), random(1, 2, 2, 2));
    }

    private void checkLayer(Layer layer, Tensor x) {
        UnaryOperator<Tensor> forward = input -> layer.forward(input, Pass.training(Seed.of(1)));
        layer.parameters().values().forEach(p -> p.assign(random(p.value().shape())));
        check(forward, x);
        Tensor probe = random(forward.apply(x).shape());
        Gradients gradients = forward.apply(x.tracked()).times(probe).sum().gradients();
        layer.parameters().forEach((name, parameter) -> {
            assertThat(gradients.of(parameter).isPresent()).isEqualTo(!name.startsWith("running"));
            gradients.of(parameter).ifPresent(actual -> checkParameter(parameter, actual, forward, x, probe));
        });
    }

    private static void checkParameter(
            Parameter parameter, Tensor actual, UnaryOperator<Tensor> forward, Tensor x, Tensor probe) {
        Tensor start = parameter.value().keep();
        double[] expected = differences(start, probe, moved -> {
            parameter.assign(moved);
            return forward.apply(x);
        });
        parameter.assign(start);
        assertClose(actual, expected, TOLERANCE);
    }

    private void check(UnaryOperator<Tensor> function, Tensor x) {
        checkAll(in -> function.apply(in[0]), x);
    }

    /** Differentiates the result's inner product with a random probe, with respect to each input. */
    private void checkAll(Function<Tensor[], Tensor> function, Tensor... inputs) {
        Tensor[] tracked = Arrays.stream(inputs).map(Tensor::tracked).toArray(Tensor[]::new);
        Tensor result = function.apply(tracked);
        Tensor probe = random(result.shape());
        Gradients gradients = result.times(probe).sum().gradients();
        for (int i = 0; i < inputs.length; i++) {
            int which = i;
            double[] expected = differences(inputs[i], probe, moved -> {
                Tensor[] changed = inputs.clone();
                changed[which] = moved;
                return function.apply(changed);
            });
            assertThat(gradients.of(tracked[i]).shape()).isEqualTo(inputs[i].shape());
            assertClose(gradients.of(tracked[i]), expected, TOLERANCE);
        }
    }

    private static double[] differences(Tensor at, Tensor probe, UnaryOperator<Tensor> function) {
        float[] weights = probe.toArray();
        float[] start = at.toArray();
        double[] slopes = new double[start.length];
        for (int i = 0; i < slopes.length; i++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                try (Scope scope = Scope.open()) {
                    float[] moved = start.clone();
                    moved[i] += sign * STEP;
                    float[] result =
                            function.apply(Tensor.of(moved, at.shape())).toArray();
                    for (int j = 0; j < result.length; j++) {
                        slopes[i] += sign * (double) result[j] * weights[j] / (2 * STEP);
                    }
                }
            }
        }
        return slopes;
    }

    /** Returns scrambled values that lie further apart than the step, so that no maximum changes hands. */
    private static Tensor distinct(int... shape) {
        float[] values = Tensor.zeros(shape).toArray();
        for (int i = 0; i < values.length; i++) {
            values[i] = (i * 37 % 101 - 50.5f) / 40;
        }
        return Tensor.of(values, shape);
    }
}
