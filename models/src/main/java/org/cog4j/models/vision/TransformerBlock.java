package org.cog4j.models.vision;

import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** {@code x + attention(norm1(x))}, then {@code x + mlp(norm2(x))}. DINOv2's layer scales are folded into the weights. */
final class TransformerBlock {
    final String name;
    private final int heads;
    private final LayerNorm beforeAttention;
    private final LayerNorm beforeMlp;
    private final Linear queriesKeysValues;
    private final Linear projection;
    private final Linear widening;
    private final Linear narrowing;

    record LayerNorm(Tensor weight, Tensor bias, float epsilon) {
        static LayerNorm take(SavedWeights weights, String name, int width, float epsilon) {
            return new LayerNorm(
                    weights.takeTensor(name + ".weight", width), weights.takeTensor(name + ".bias", width), epsilon);
        }

        Tensor apply(Tensor x) {
            return x.layerNorm(weight, bias, epsilon);
        }
    }

    /** Runs as a 1 × 1 convolution, whose weights a backend keeps packed, and which adds a residual at no cost. */
    private record Linear(Filter filter, int outputs) {
        Tensor apply(Tensor tokens) {
            return filter.apply(asImages(tokens)).reshape(tokens.length(0), -1, outputs);
        }

        Tensor addTo(Tensor residual, Tensor tokens) {
            return new Linear(filter.withResidual(asImages(residual)), outputs).apply(tokens);
        }

        private static Tensor asImages(Tensor tokens) {
            return tokens.reshape(tokens.length(0), 1, tokens.length(1), -1);
        }
    }

    TransformerBlock(SavedWeights weights, String name, int width, VisionTransformer.Design design) {
        this.name = name;
        heads = design.heads();
        beforeAttention = LayerNorm.take(weights, name + ".norm1", width, design.epsilon());
        beforeMlp = LayerNorm.take(weights, name + ".norm2", width, design.epsilon());
        try (Scope scope = Scope.open()) {
            queriesKeysValues = weights.has(name + ".attn.qkv.weight")
                    ? linear(weights, width, 3 * width, "", "attn.qkv")
                    : linear(weights, width, width, "", "attn.query", "attn.key", "attn.value");
            projection = linear(weights, width, width, "ls1.gamma", "attn.proj");
            widening = linear(weights, width, SavedWeights.ANY, "", "mlp.fc1");
            narrowing = linear(weights, widening.outputs, width, "ls2.gamma", "mlp.fc2");
        }
    }

    List<String> layers() {
        return List.of(name + ".norm1", name + ".norm2", name);
    }

    /** With {@code classOnly}, the other tokens are dropped as soon as the class token has attended to them. */
    Tensor attend(Tensor x, Tokens tokens, boolean classOnly) {
        Tensor attended = queriesKeysValues
                .apply(tokens.see(name + ".norm1", beforeAttention.apply(x)))
                .attention(heads);
        return classOnly ? projection.addTo(x.slice(1, 0, 1), attended.slice(1, 0, 1)) : projection.addTo(x, attended);
    }

    Tensor transform(Tensor x, Tokens tokens) {
        Tensor normed = tokens.see(name + ".norm2", beforeMlp.apply(x));
        return tokens.see(name, narrowing.addTo(x, widening.apply(normed).gelu()));
    }

    /** Joins some layers' outputs side by side, and multiplies them by a scale if the weights have that. */
    private Linear linear(SavedWeights weights, int inputs, int outputs, String scaleName, String... parts) {
        List<FloatArray> matrices = Stream.of(parts)
                .map(part -> weights.take(name + "." + part + ".weight", outputs, inputs))
                .toList();
        int each = matrices.get(0).shape()[0];
        Tensor matrix = Tensor.concatenate(
                        matrices.stream().map(SavedWeights::tensor).toList(), 0)
                .permute(1, 0);
        Tensor bias = Tensor.concatenate(
                Stream.of(parts)
                        .map(part -> weights.takeTensor(name + "." + part + ".bias", each))
                        .toList(),
                0);
        if (weights.has(name + "." + scaleName)) {
            Tensor scale = weights.takeTensor(name + "." + scaleName, each);
            matrix = matrix.times(scale);
            bias = bias.times(scale);
        }
        return new Linear(
                Filter.of(matrix.reshape(1, 1, inputs, -1).keep(), 1, 0).withBias(bias.keep()), bias.size());
    }
}
