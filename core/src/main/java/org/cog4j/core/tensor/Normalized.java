package org.cog4j.core.tensor;

import java.util.List;
import org.cog4j.core.backend.FusedBatchNorm;

/**
 * A batch normalised by its own statistics along the last axis.
 *
 * @param values {@code (x − mean) / √(variance + epsilon) · weight + bias}, rectified if asked
 * @param mean each channel's mean, untracked
 * @param variance each channel's biased variance, untracked
 */
public record Normalized(Tensor values, Tensor mean, Tensor variance) {
    /** Takes one weight and one bias for each channel. */
    public static Normalized of(Tensor x, Tensor weight, Tensor bias, float epsilon, boolean relu) {
        Shapes.require("the weight", x.beside(weight).shape(), x.length(-1));
        Shapes.require("the bias", x.beside(bias).shape(), x.length(-1));
        return x.backend()
                .fusedBatchNorm()
                .map(operation -> fused(operation, x, weight, bias, epsilon, relu))
                .orElseGet(() -> composed(x, weight, bias, epsilon, relu));
    }

    static Normalized composed(Tensor x, Tensor weight, Tensor bias, float epsilon, boolean relu) {
        int channels = weight.size();
        Tensor mean = x.reshape(-1, channels).mean(0).reshape(channels);
        Tensor centred = x.minus(mean);
        Tensor variance = centred.square().reshape(-1, channels).mean(0).reshape(channels);
        Tensor y =
                centred.times(weight.dividedBy(variance.plus(epsilon).sqrt())).plus(bias);
        return new Normalized(relu ? y.relu() : y, mean.detached(), variance.detached());
    }

    private static Normalized fused(
            FusedBatchNorm operation, Tensor x, Tensor weight, Tensor bias, float epsilon, boolean relu) {
        Tensor mean = x.blank(weight.shape());
        Tensor variance = x.blank(weight.shape());
        Tensor y = x.blank(x.shape());
        FusedBatchNorm.Channels channels = new FusedBatchNorm.Channels(
                weight.buffer(), bias.buffer(), mean.buffer(), variance.buffer(), epsilon, relu);
        operation.forward(x.buffer(), channels, y.buffer());
        Tensor values = y.from(List.of(x, weight, bias), g -> {
            Tensor[] to = {x.blank(x.shape()), x.blank(weight.shape()), x.blank(bias.shape())};
            operation.backward(x.buffer(), channels, g.buffer(), to[0].buffer(), to[1].buffer(), to[2].buffer());
            return to;
        });
        return new Normalized(values, mean, variance);
    }
}
