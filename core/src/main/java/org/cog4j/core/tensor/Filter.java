package org.cog4j.core.tensor;

import java.util.Arrays;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.Epilogue;
import org.cog4j.core.backend.Window;
import org.jspecify.annotations.Nullable;

/**
 * A convolution with what follows it, run as one operation: {@code relu(x ⋆ weights + bias + residual)}. As in PyTorch
 * it is a cross-correlation with zero padding. Images have shape [batch, height, width, channels].
 */
public final class Filter {
    private final Tensor weights;
    private final int stride;
    private final int padding;
    private final @Nullable Tensor bias;
    private final @Nullable Tensor residual;
    private final boolean relu;

    private Filter(
            Tensor weights, int stride, int padding, @Nullable Tensor bias, @Nullable Tensor residual, boolean relu) {
        this.weights = weights;
        this.stride = stride;
        this.padding = padding;
        this.bias = bias;
        this.residual = residual;
        this.relu = relu;
    }

    /** Takes weights of shape [size, size, channels, filters]. */
    public static Filter of(Tensor weights, int stride, int padding) {
        if (weights.rank() != 4 || weights.length(0) != weights.length(1)) {
            throw new IllegalArgumentException(
                    "weights must have shape [size, size, channels, filters], not " + Shapes.text(weights.shape()));
        }
        return new Filter(weights, stride, padding, null, null, false);
    }

    /** Adds one value to each channel of the result. */
    public Filter withBias(Tensor bias) {
        return new Filter(weights, stride, padding, weights.beside(bias), residual, relu);
    }

    /** Adds a tensor of the result's shape. */
    public Filter withResidual(Tensor residual) {
        return new Filter(weights, stride, padding, bias, weights.beside(residual), relu);
    }

    public Filter withRelu() {
        return new Filter(weights, stride, padding, bias, residual, true);
    }

    /** Convolves images. A side of length n becomes (n + 2·padding − size) / stride + 1, rounded down. */
    public Tensor apply(Tensor x) {
        Window window = weights.beside(x).window(weights.length(0), stride, padding);
        requireChannels(x, weights.length(2));
        Tensor y = x.blank(window.batch(), window.outputHeight(), window.outputWidth(), filters());
        requireFits(y);
        Epilogue epilogue = new Epilogue(bufferOf(bias), bufferOf(residual), relu);
        x.backend().convolve(window, filters(), x.buffer(), weights.buffer(), epilogue, y.buffer());
        return y.from(Arrays.asList(x, weights, bias, residual), gradient -> {
            Tensor g = relu ? Elementwise.gate(gradient, y) : gradient;
            Tensor toInput = x.isTracked() ? x.blank(x.shape()) : null;
            Tensor toWeights = weights.isTracked() ? x.blank(weights.shape()) : null;
            backward(window, x, g, toInput, toWeights);
            Tensor toBias = bias != null && bias.isTracked() ? Reductions.sumTo(g, bias.shape()) : null;
            return new Tensor[] {toInput, toWeights, toBias, g};
        });
    }

    /**
     * Applies the transposed convolution, which turns images of {@code filters} channels into images of {@code
     * channels}. A side of length n becomes (n − 1)·stride − 2·padding + size + outputPadding.
     */
    public Tensor applyTransposed(Tensor x, int outputPadding) {
        requireChannels(weights.beside(x), filters());
        if (outputPadding < 0 || outputPadding >= stride) {
            throw new IllegalArgumentException(
                    "output padding must be from 0 to " + (stride - 1) + ", not " + outputPadding);
        }
        int growth = weights.length(0) - 2 * padding + outputPadding - stride;
        Tensor spread =
                x.blank(x.length(0), x.length(1) * stride + growth, x.length(2) * stride + growth, weights.length(2));
        requireFits(spread);
        Window window = spread.window(weights.length(0), stride, padding);
        backward(window, null, x, spread, null);
        Tensor y = spread.from(x, g -> of(weights.detached(), stride, padding).apply(g), weights, g -> {
            Tensor toWeights = g.blank(weights.shape());
            backward(window, g, x, null, toWeights);
            return toWeights;
        });
        y = bias == null ? y : y.plus(bias);
        y = residual == null ? y : y.plus(residual);
        return relu ? y.relu() : y;
    }

    private void backward(
            Window window, @Nullable Tensor x, Tensor g, @Nullable Tensor toInput, @Nullable Tensor toWeights) {
        if (toInput != null || toWeights != null) {
            g.backend()
                    .convolveBackward(
                            window,
                            filters(),
                            bufferOf(x),
                            weights.buffer(),
                            g.buffer(),
                            bufferOf(toInput),
                            bufferOf(toWeights));
        }
    }

    private int filters() {
        return weights.length(3);
    }

    private void requireFits(Tensor y) {
        if (bias != null) {
            Shapes.require("the bias", bias.shape(), y.length(3));
        }
        if (residual != null) {
            Shapes.require("the residual", residual.shape(), y.shape());
        }
    }

    private static void requireChannels(Tensor x, int channels) {
        if (x.rank() != 4 || x.length(3) != channels) {
            throw new IllegalArgumentException(
                    "images must have shape [batch, height, width, " + channels + "], not " + Shapes.text(x.shape()));
        }
    }

    private static @Nullable Buffer bufferOf(@Nullable Tensor tensor) {
        return tensor == null ? null : tensor.buffer();
    }
}
