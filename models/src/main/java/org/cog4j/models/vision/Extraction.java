package org.cog4j.models.vision;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.work.Parallel;

/** Turns batches of images into the patterns of some layers. It must be used within a scope on the network's backend. */
final class Extraction {
    private final ResNet network;
    private final Preprocessing preprocessing;
    private final Images images;
    private final List<String> layers;
    private float[] pixels = {};

    Extraction(ResNet network, Preprocessing preprocessing, Images images, List<String> layers) {
        this.network = network;
        this.preprocessing = preprocessing;
        this.images = images;
        this.layers = layers;
    }

    List<Patterns> batch(int from, int to) {
        int count = to - from;
        int length = preprocessing.floatsPerImage();
        pixels = pixels.length == count * length ? pixels : new float[count * length];
        Parallel.forEach(count, i -> preprocessing.apply(images.get(from + i), pixels, i * length));

        Labels labels = Labels.of(images.labels().asList().subList(from, to));
        Map<String, Patterns> seen = new HashMap<>();
        try (Scope step = Scope.step()) {
            Tensor input = Tensor.of(pixels, count, preprocessing.height, preprocessing.width, 3);
            network.run(
                    input, new Probe(layers, (layer, activations) -> seen.put(layer, flatten(activations, labels))));
        }
        return layers.stream()
                .map(layer -> Objects.requireNonNull(seen.get(layer)))
                .toList();
    }

    /** Orders each image's values as PyTorch does: by channel, row and column. */
    private static Patterns flatten(Tensor activations, Labels labels) {
        float[] values = (activations.rank() == 4 ? activations.permute(0, 3, 1, 2) : activations).toArray();
        int length = values.length / labels.size();
        Patterns.Builder patterns = Patterns.builder(labels);
        for (int i = 0; i < labels.size(); i++) {
            patterns.add(values, i * length, length);
        }
        return patterns.build();
    }
}
