package org.cog4j.models.vision;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/** {@code relu(F(x) + shortcut(x))}, where F is two 3 × 3 convolutions or a bottleneck of 1 × 1, 3 × 3 and 1 × 1. */
final class ResidualBlock {
    private final String name;
    private final List<NormedConvolution> path = new ArrayList<>();
    private final @Nullable NormedConvolution projection;

    ResidualBlock(SavedWeights weights, String name, int inputs, int stride) {
        this.name = name;
        boolean bottleneck = weights.has(name + ".conv3.weight");
        int[] sizes = bottleneck ? new int[] {1, 3, 1} : new int[] {3, 3};
        int strided = bottleneck ? 1 : 0;
        int channels = inputs;
        for (int i = 0; i < sizes.length; i++) {
            path.add(new NormedConvolution(
                    weights,
                    name + ".conv" + (i + 1),
                    name + ".bn" + (i + 1),
                    channels,
                    sizes[i],
                    i == strided ? stride : 1));
            channels = path.get(i).outputs();
        }
        projection = stride == 1 && channels == inputs
                ? null
                : new NormedConvolution(weights, name + ".downsample.0", name + ".downsample.1", inputs, 1, stride);
        if (projection != null && projection.outputs() != channels) {
            throw weights.mismatch("the two paths of '" + name + "' differ in width");
        }
    }

    int outputs() {
        return path.get(path.size() - 1).outputs();
    }

    int depth() {
        return path.size();
    }

    List<NormedConvolution> convolutions() {
        return Stream.concat(path.stream(), Stream.ofNullable(projection)).toList();
    }

    Tensor forward(Tensor x, Filters filters, Probe probe) {
        Tensor shortcut = projection == null
                ? x
                : probe.see(name + ".downsample", projection.apply(x, null, false, filters, probe));
        Tensor y = x;
        for (int i = 0; i < path.size(); i++) {
            Tensor residual = i == path.size() - 1 ? shortcut : null;
            y = probe.see(activationName(i), path.get(i).apply(y, residual, true, filters, probe));
        }
        return probe.see(name, y);
    }

    List<String> layers() {
        List<String> layers = new ArrayList<>();
        for (int i = 0; i < path.size(); i++) {
            layers.addAll(List.of(path.get(i).convolutionName, path.get(i).normName, activationName(i)));
        }
        if (projection != null) {
            layers.addAll(
                    layers.size() - 1, List.of(projection.convolutionName, projection.normName, name + ".downsample"));
        }
        layers.add(name);
        return layers;
    }

    private String activationName(int index) {
        return name + ".act" + (index + 1);
    }
}
