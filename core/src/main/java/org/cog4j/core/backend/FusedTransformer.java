package org.cog4j.core.backend;

/** The steps of a transformer between its matrix products, each as one operation. They have no gradients. */
public interface FusedTransformer {
    /** Computes {@code x · (1 + erf(x / √2)) / 2}. */
    void gelu(Buffer x, Buffer out);

    /** Standardises each row, which is as long as {@code weight}, then multiplies by that and adds the bias. */
    void layerNorm(Buffer x, Buffer weight, Buffer bias, float epsilon, Buffer out);

    /** Turns queries, keys and values of shape [batch, tokens, 3, heads, depth] into [batch, tokens, heads, depth]. */
    void attention(Buffer x, int tokens, int heads, int depth, Buffer out);
}
