package org.cog4j.models.vision;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.ImageLoader;

/** Turns batches of images into the patterns of some layers. It must be used within a scope on the network's backend. */
final class Extraction {
    private final Architecture network;
    private final ImageLoader loader;
    private final Images images;
    private final List<String> layers;
    private final Grid grid;

    Extraction(Architecture network, Preprocessing preprocessing, Images images, List<String> layers, Grid grid) {
        this.network = network;
        loader = preprocessing.loader();
        this.images = images;
        this.layers = layers;
        this.grid = grid;
    }

    List<Patterns> batch(int[] items) {
        Labels labels =
                Labels.of(IntStream.of(items).mapToObj(images.labels()::get).toList());
        Map<String, Patterns> seen = new HashMap<>();
        network.run(
                loader.load(images::get, items),
                Probe.listening(layers, (layer, activations) -> seen.put(layer, flatten(activations, labels))));
        return layers.stream()
                .map(layer -> Objects.requireNonNull(seen.get(layer)))
                .toList();
    }

    private Patterns flatten(Tensor activations, Labels labels) {
        return Patterns.builder(labels)
                .addRows(grid.flatten(activations).toArray(), labels.size())
                .build();
    }
}
