package org.cog4j.core.backend;

/** {@link org.cog4j.core.tensor.Splat} and its gradients, each as one operation. */
public interface FusedSplat {
    /** The sums kept for each pixel: weighted red, green and blue, the weight, and the share. */
    int SUMS = 5;

    /** Four arrays of shape [batch, layers, pixels]. */
    record Landings(Buffer columns, Buffer rows, Buffer shares, Buffer priorities) {}

    /** Turns colours of shape [batch, 3, pixels] into sums of shape [batch, {@link #SUMS}, pixels]. */
    void forward(int height, int width, Buffer colours, Landings landings, Buffer sums);

    void backward(int height, int width, Buffer colours, Landings landings, Buffer sumsGradient, Landings gradients);
}
