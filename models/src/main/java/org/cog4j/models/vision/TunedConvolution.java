package org.cog4j.models.vision;

import java.util.LinkedHashMap;
import java.util.Map;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/**
 * A convolution and its batch norm in training, still folded into one filter. Two things that a training batch norm does
 * for nothing are kept without its passes over the activations:
 *
 * <ul>
 *   <li>The weights are W = U · √(variance / Σ input variances), and U is trained. A step of one size then moves each
 *       channel by the same share of its spread, however near zero its variance or its scale is.
 *   <li>The norm's mean follows the weights, as mean + x̄ · (W − W₀) for the mean input x̄. Otherwise a step would mostly
 *       shift the channel, since the inputs are all positive.
 * </ul>
 */
final class TunedConvolution implements Network {
    private final NormedConvolution original;
    private final Tensor gain;
    private final Tensor meanInput;
    private final Tensor initialResponse;
    private final Parameter weights;
    private final Parameter shift;

    TunedConvolution(NormedConvolution original, Moments input) {
        this.original = original;
        Tensor initial = original.weights();
        int taps = initial.length(0) * initial.length(1);
        gain = original.norm
                .deviation()
                .dividedBy(input.variance().sum().times(taps).plus(Norm.EPSILON).sqrt())
                .keep();
        meanInput =
                input.mean().broadcastTo(taps, initial.length(2)).reshape(1, -1).keep();
        weights = new Parameter(initial.dividedBy(gain));
        initialResponse = meanResponse(weights.value()).keep();
        shift = new Parameter(Tensor.zeros(original.outputs()));
    }

    Filter filter(Pass pass) {
        return original.filter(pass.use(weights).times(gain.times(original.norm.scale())))
                .withBias(norm(pass).shift());
    }

    /** Returns the present values, unfolded and by timm's names. */
    Map<String, FloatArray> saved() {
        return original.saved(weights.value().times(gain), norm(Pass.inference()));
    }

    @Override
    public Map<String, Parameter> parameters() {
        Map<String, Parameter> parameters = new LinkedHashMap<>();
        parameters.put("weight", weights);
        parameters.put("shift", shift);
        return parameters;
    }

    private Norm norm(Pass pass) {
        Norm norm = original.norm;
        return new Norm(
                norm.weight(),
                norm.bias().plus(pass.use(shift).times(norm.weight())),
                norm.mean().plus(meanResponse(pass.use(weights)).minus(initialResponse)),
                norm.variance());
    }

    private Tensor meanResponse(Tensor unitWeights) {
        return meanInput
                .matmul(unitWeights.reshape(-1, gain.size()))
                .reshape(-1)
                .times(gain);
    }
}
