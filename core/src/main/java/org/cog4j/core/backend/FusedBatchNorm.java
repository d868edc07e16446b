package org.cog4j.core.backend;

/**
 * Batch norm in training, in fewer passes over memory than the primitives need. For x of shape [rows, channels], the
 * result is {@code (x − mean) · weight / √(variance + epsilon) + bias}, rectified if asked.
 */
public interface FusedBatchNorm {
    /** Each buffer has one value for each channel. */
    record Channels(Buffer weight, Buffer bias, Buffer mean, Buffer variance, float epsilon, boolean relu) {}

    /** Writes each channel's mean and biased variance, and the result. */
    void forward(Buffer x, Channels channels, Buffer out);

    /** Takes the channels as {@link #forward} left them. */
    void backward(
            Buffer x,
            Channels channels,
            Buffer outputGradient,
            Buffer inputGradient,
            Buffer weightGradient,
            Buffer biasGradient);
}
