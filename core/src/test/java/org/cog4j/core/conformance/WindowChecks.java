package org.cog4j.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cog4j.core.conformance.Reference.assertClose;

import org.cog4j.core.backend.Window;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Gradients;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Convolution and pooling. */
abstract class WindowChecks extends OnBackend {
    private static final double TOLERANCE = 2e-5;

    @Test
    void convolutionIsACrossCorrelation() {
        Tensor x = Tensor.of(new float[] {1, 2, 3, 4, 5, 6}, 1, 2, 3, 1);
        Tensor weights = Tensor.of(new float[] {1, 10, 100, 1000}, 2, 2, 1, 1);
        assertClose(Filter.of(weights, 1, 0).apply(x), new double[] {5421, 6532}, 1e-6);
    }

    @ParameterizedTest
    @CsvSource({
        // batch, height, width, channels, filters, size, stride, padding
        "1,1,1,1,1,1,1,0",
        "2,5,7,3,5,3,1,1",
        "3,9,8,3,32,3,1,0",
        "2,14,14,64,64,3,1,1",
        "1,11,13,70,83,3,1,1",
        "2,15,16,64,96,3,2,1",
        "2,8,8,64,64,4,2,1",
        "1,12,9,64,64,5,1,2",
        "2,23,20,3,64,7,2,3",
        "3,7,7,33,17,1,1,0",
        "2,8,7,16,24,1,2,0",
        "1,17,16,3,20,8,8,0",
        "1,4,5,2,3,2,3,2",
        "9,32,32,4,8,3,1,1",
        "2,7,18,8,8,3,1,1",
        "1,3,2,5,8,3,1,1",
    })
    void convolvesForwardsAndBackwards(
            int batch, int height, int width, int channels, int filters, int size, int stride, int padding) {
        Window window = new Window(batch, height, width, channels, size, stride, padding);
        Tensor x = random(batch, height, width, channels).tracked();
        Tensor weights = random(size, size, channels, filters).tracked();
        Tensor y = Filter.of(weights, stride, padding).apply(x);
        assertClose(y, Reference.convolve(window, filters, x.toArray(), weights.toArray()), TOLERANCE);

        Tensor dy = random(y.shape());
        Gradients gradients = y.times(dy).sum().gradients();
        assertClose(
                gradients.of(x), Reference.inputGradient(window, filters, weights.toArray(), dy.toArray()), TOLERANCE);
        assertClose(
                gradients.of(weights), Reference.weightGradient(window, filters, x.toArray(), dy.toArray()), TOLERANCE);
    }

    @ParameterizedTest
    @CsvSource({"3,1,1,0,6", "4,2,1,0,12", "3,2,1,1,12", "2,3,0,2,19"})
    void transposedConvolutionIsTheAdjoint(int size, int stride, int padding, int outputPadding, int side) {
        Tensor x = random(2, 6, 6, 5);
        Tensor weights = random(size, size, 3, 5);
        Tensor y = Filter.of(weights, stride, padding).applyTransposed(x, outputPadding);
        assertThat(y.shape()).containsExactly(2, side, side, 3);
        Window window = new Window(2, side, side, 3, size, stride, padding);
        assertClose(y, Reference.inputGradient(window, 5, weights.toArray(), x.toArray()), TOLERANCE);
    }

    @ParameterizedTest
    @CsvSource({"3,7,1", "8,8,1", "64,70,1", "64,64,2"})
    void fusedFilterEqualsItsParts(int channels, int filters, int stride) {
        Tensor x = random(2, 13, 10, channels);
        Filter filter = Filter.of(random(3, 3, channels, filters), stride, 1);
        Tensor plain = filter.apply(x);
        Tensor bias = random(filters);
        Tensor residual = random(plain.shape());
        assertClose(filter.withBias(bias).apply(x), plain.plus(bias), TOLERANCE);
        assertClose(filter.withRelu().apply(x), plain.relu(), TOLERANCE);
        assertClose(filter.withResidual(residual).apply(x), plain.plus(residual), TOLERANCE);
        assertClose(
                filter.withBias(bias).withResidual(residual).withRelu().apply(x),
                plain.plus(bias).plus(residual).relu(),
                TOLERANCE);
    }

    @Test
    void noticesThatWeightsHaveChanged() {
        Tensor x = random(1, 8, 8, 64);
        Parameter weights = new Parameter(random(3, 3, 64, 64));
        Tensor before = Filter.of(weights.value(), 1, 1).apply(x);
        weights.assign(weights.value().times(2));
        assertClose(Filter.of(weights.value(), 1, 1).apply(x), before.times(2), TOLERANCE);
    }

    @Test
    void poolsKnownValues() {
        Tensor x = Tensor.of(new float[] {-1, -2, -3, -4, -5, -6, -7, -8, -9}, 1, 3, 3, 1);
        assertThat(x.maxPool(3, 2, 1).toArray()).containsExactly(-1, -2, -4, -5);
        assertClose(x.averagePool(2, 1, 0), new double[] {-3, -4, -6, -7}, 1e-6);
        assertClose(x.averagePool(3, 2, 1), new double[] {-12 / 9.0, -16 / 9.0, -24 / 9.0, -28 / 9.0}, 1e-6);
    }

    @Test
    void maxPoolPassesTheGradientToTheFirstOfEqualValues() {
        Tensor x = Tensor.of(new float[] {0, 1, 1, 1}, 1, 2, 2, 1).tracked();
        assertThat(x.maxPool(2, 2, 0).sum().gradients().of(x).toArray()).containsExactly(0, 1, 0, 0);
    }

    @Test
    void poolsEachImageAndChannelAlone() {
        Tensor x = random(3, 11, 14, 19);
        Tensor one = x.slice(0, 2, 3).slice(3, 17, 18);
        assertClose(x.maxPool(3, 2, 1).slice(0, 2, 3).slice(3, 17, 18), one.maxPool(3, 2, 1), 0);
        assertClose(
                x.averagePool(3, 2, 1).slice(0, 2, 3).slice(3, 17, 18),
                Filter.of(Tensor.full(1 / 9f, 3, 3, 1, 1), 2, 1).apply(one),
                1e-6);
    }
}
