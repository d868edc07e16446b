package org.cog4j.core.tensor;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.FusedTransformer;

/** GELU, layer norm and attention: fused if the backend can and no gradient is wanted, and otherwise composed. */
final class TransformerSteps {
    private TransformerSteps() {}

    static Tensor gelu(Tensor x) {
        return fused(x.shape(), (steps, out) -> steps.gelu(x.buffer(), out), x)
                .orElseGet(() -> Scope.compute(() -> x.times(
                        Elementwise.affine(x.times((float) Math.sqrt(0.5)).erf(), 0.5f, 0.5f))));
    }

    static Tensor layerNorm(Tensor x, Tensor weight, Tensor bias, float epsilon) {
        Shapes.require("the weight", x.beside(weight).shape(), x.length(-1));
        Shapes.require("the bias", x.beside(bias).shape(), x.length(-1));
        BiConsumer<FusedTransformer, Buffer> step =
                (steps, out) -> steps.layerNorm(x.buffer(), weight.buffer(), bias.buffer(), epsilon, out);
        return fused(x.shape(), step, x, weight, bias)
                .orElseGet(() -> Scope.compute(() -> {
                    Tensor centred = x.minus(x.mean(-1));
                    return centred.dividedBy(
                                    centred.square().mean(-1).plus(epsilon).sqrt())
                            .times(weight)
                            .plus(bias);
                }));
    }

    static Tensor attention(Tensor x, int heads) {
        if (x.rank() != 3 || heads < 1 || x.length(2) % (3L * heads) != 0) {
            throw new IllegalArgumentException("attention with " + heads
                    + " heads needs shape [batch, tokens, 3 · heads · depth], not " + Shapes.text(x.shape()));
        }
        int tokens = x.length(1);
        int depth = x.length(2) / (3 * heads);
        int[] shape = {x.length(0), tokens, heads * depth};
        return fused(shape, (steps, out) -> steps.attention(x.buffer(), tokens, heads, depth, out), x)
                .orElseGet(() -> Scope.compute(() -> {
                    Tensor split = x.reshape(-1, tokens, 3 * heads, depth);
                    Tensor queries = split.slice(2, 0, heads).permute(0, 2, 1, 3);
                    Tensor keys = split.slice(2, heads, 2 * heads).permute(0, 2, 3, 1);
                    Tensor values = split.slice(2, 2 * heads, 3 * heads).permute(0, 2, 1, 3);
                    Tensor scores =
                            queries.times((float) (1 / Math.sqrt(depth))).matmul(keys);
                    Tensor weights = scores.minus(scores.detached().max(-1)).exp();
                    return weights.matmul(values)
                            .dividedBy(weights.sum(-1))
                            .permute(0, 2, 1, 3)
                            .reshape(shape);
                }));
    }

    private static Optional<Tensor> fused(int[] shape, BiConsumer<FusedTransformer, Buffer> step, Tensor... inputs) {
        return inputs[0]
                .backend()
                .fusedTransformer()
                .filter(steps -> Stream.of(inputs).noneMatch(Tensor::isTracked))
                .map(steps -> {
                    Tensor y = inputs[0].blank(shape);
                    step.accept(steps, y.buffer());
                    return y;
                });
    }
}
