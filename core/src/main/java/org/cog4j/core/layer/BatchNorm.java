package org.cog4j.core.layer;

import java.util.Map;
import org.cog4j.core.tensor.Normalized;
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
    private final boolean relu;

    private BatchNorm(Weights weights, Parameter runningMean, Parameter runningVariance, boolean relu) {
        this.weights = weights;
        this.runningMean = runningMean;
        this.runningVariance = runningVariance;
        this.relu = relu;
    }

    public static BatchNorm of(int channels) {
        return new BatchNorm(
                Weights.identity(channels),
                new Parameter(Tensor.zeros(channels)),
                new Parameter(Tensor.full(1, channels)),
                false);
    }

    /** Rectifies the result, which in training is quicker than a layer of its own. The copy shares the parameters. */
    public BatchNorm withRelu() {
        return new BatchNorm(weights, runningMean, runningVariance, true);
    }

    @Override
    public Tensor forward(Tensor x, Pass pass) {
        int channels = runningMean.value().size();
        if (x.length(-1) != channels) {
            throw new IllegalArgumentException("batch norm of " + channels + " channels cannot take " + x);
        }
        if (!pass.isTraining()) {
            Tensor y = x.times(scale()).plus(shift());
            return relu ? y.relu() : y;
        }
        int count = x.size() / channels;
        if (count < 2) {
            throw new IllegalArgumentException("batch norm cannot train on one value for each channel: " + x);
        }
        Normalized batch = Normalized.of(x, pass.use(weights.weight()), pass.use(weights.bias()), EPSILON, relu);
        approach(runningMean, batch.mean());
        approach(runningVariance, batch.variance().times((float) count / (count - 1)));
        return batch.values();
    }

    /** Returns the factor of each channel at inference, which can be folded into the weights before this layer. */
    Tensor scale() {
        return weights.weight()
                .value()
                .dividedBy(runningVariance.value().plus(EPSILON).sqrt());
    }

    /** Returns what inference adds to each channel after {@link #scale()}. */
    Tensor shift() {
        return weights.bias().value().minus(runningMean.value().times(scale()));
    }

    @Override
    public Map<String, Parameter> parameters() {
        Map<String, Parameter> parameters = weights.byName();
        parameters.put("running_mean", runningMean);
        parameters.put("running_var", runningVariance);
        return parameters;
    }

    private static void approach(Parameter running, Tensor observed) {
        running.assign(running.value().times(1 - MOMENTUM).plus(observed.times(MOMENTUM)));
    }
}
