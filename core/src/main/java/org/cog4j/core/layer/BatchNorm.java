package org.cog4j.core.layer;

import java.util.Map;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/**
 * Batch normalisation of the last axis: {@code (x − mean) / √(variance + 1e-5) · weight + bias}. As in PyTorch, training
 * uses the batch's mean and biased variance, and moves the running statistics a tenth of the way to its mean and
 * unbiased variance. Inference uses the running statistics.
 */
public final class BatchNorm implements Layer {
    private static final float EPSILON = 1e-5f;
    private static final float MOMENTUM = 0.1f;

    private final Weights weights;
    private final Parameter runningMean;
    private final Parameter runningVariance;

    private BatchNorm(int channels) {
        weights = Weights.identity(channels);
        runningMean = new Parameter(Tensor.zeros(channels));
        runningVariance = new Parameter(Tensor.full(1, channels));
    }

    public static BatchNorm of(int channels) {
        return new BatchNorm(channels);
    }

    @Override
    public Tensor forward(Tensor x, Pass pass) {
        int channels = runningMean.value().size();
        if (x.length(-1) != channels) {
            throw new IllegalArgumentException("batch norm of " + channels + " channels cannot take " + x);
        }
        if (!pass.isTraining()) {
            return x.times(scale()).plus(shift());
        }
        Tensor rows = x.reshape(-1, channels);
        int count = rows.length(0);
        if (count < 2) {
            throw new IllegalArgumentException("batch norm cannot train on one value for each channel: " + x);
        }
        Tensor mean = rows.mean(0).reshape(channels);
        Tensor centred = x.minus(mean);
        Tensor variance = centred.square().reshape(-1, channels).mean(0).reshape(channels);
        approach(runningMean, mean.detached());
        approach(runningVariance, variance.detached().times((float) count / (count - 1)));
        return centred.times(scale(pass.use(weights.weight()), variance)).plus(pass.use(weights.bias()));
    }

    /** Returns the factor of each channel at inference, which can be folded into the weights before this layer. */
    public Tensor scale() {
        return scale(weights.weight().value(), runningVariance.value());
    }

    /** Returns what inference adds to each channel after {@link #scale()}. */
    public Tensor shift() {
        return weights.bias().value().minus(runningMean.value().times(scale()));
    }

    @Override
    public Map<String, Parameter> parameters() {
        Map<String, Parameter> parameters = weights.byName();
        parameters.put("running_mean", runningMean);
        parameters.put("running_var", runningVariance);
        return parameters;
    }

    private static Tensor scale(Tensor weight, Tensor variance) {
        return weight.dividedBy(variance.plus(EPSILON).sqrt());
    }

    private static void approach(Parameter running, Tensor observed) {
        running.assign(running.value().times(1 - MOMENTUM).plus(observed.times(MOMENTUM)));
    }
}
