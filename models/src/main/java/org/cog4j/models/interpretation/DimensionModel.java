package org.cog4j.models.interpretation;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.tensor.Gradients;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.models.vision.VisionModel;

/**
 * A network's layer followed by a {@link DimensionMap}: a differentiable path from any image to an embedding's dimensions.
 * The embedding may be the network's own or people's. Immutable.
 */
public final class DimensionModel {
    private final VisionModel network;
    private final String layer;
    private final DimensionMap map;

    private DimensionModel(VisionModel network, String layer, DimensionMap map) {
        this.network = network;
        this.layer = layer;
        this.map = map;
    }

    /** Takes a map that was fitted to this layer's {@link VisionModel#features}, over the same grid. */
    public static DimensionModel of(VisionModel network, String layer, DimensionMap map) {
        return new DimensionModel(network, layer, map);
    }

    public DimensionMap map() {
        return map;
    }

    /** Places images on the dimensions. */
    public Embedding embed(Images images) {
        return map.embed(network.features(images, layer));
    }

    /**
     * Returns y(edited) − y(original), with a row for each edited image and a column for each dimension. An edited image has
     * its original's label, and there may be further originals.
     *
     * @throws InvalidInputException if an edited image has no original
     */
    public Patterns effectOfEdits(Images originals, Images edited) {
        Labels.Match match =
                originals.labels().isPositional() || edited.labels().isPositional()
                        ? originals.labels().match(edited.labels(), "the originals", "the edited images")
                        : originals.labels().find(edited.labels(), "the originals", "the edited images");
        Patterns before = embed(Images.of(edited.labels(), i -> originals.get(match.sourceOf(i))))
                .weights();
        double[][] changes = Matrices.toArray(embed(edited).weights());
        for (int i = 0; i < changes.length; i++) {
            Vectors.addScaled(before.row(i), -1, changes[i]);
        }
        return Patterns.of(edited.labels(), changes);
    }

    /**
     * Returns where an image drives a dimension, by Grad-CAM: max(0, Σ aᶜ Aᶜ) divided by its maximum, where aᶜ is the mean
     * of ∂y/∂Aᶜ over the map Aᶜ. The maps are those of the model's own layer if it has any, and else the network's
     * {@linkplain VisionModel#lastSpatialLayer last}. If the image has no weight on the dimension, all values are 0.
     *
     * @return rows from the top, at the maps' resolution
     */
    public double[][] gradCam(Image image, int dimension) {
        return gradCam(image, dimension, List.of(layer, network.lastSpatialLayer()));
    }

    /**
     * As {@link #gradCam(Image, int)}, on the maps of another layer.
     *
     * @throws InvalidInputException if that layer has no maps, or comes after the model's own
     */
    public double[][] gradCam(Image image, int dimension, String mapLayer) {
        return gradCam(image, dimension, List.of(mapLayer));
    }

    /** Takes the first of the candidates that has maps. */
    private double[][] gradCam(Image image, int dimension, List<String> candidates) {
        requireDimension(dimension);
        String refusal = "Grad-CAM needs a layer of maps, no later than " + layer + ", unlike " + candidates.get(0);
        try (Scope scope = Scope.on(network.backend())) {
            Tensor pixels = network.pixels(Images.of(Labels.positional(1), i -> image));
            Map<String, Tensor> layers = network.trace(
                    pixels, Stream.concat(candidates.stream(), Stream.of(layer)).toList());
            Tensor maps = candidates.stream()
                    .map(name -> Objects.requireNonNull(layers.get(name)))
                    .filter(activations -> activations.rank() == 4)
                    .findFirst()
                    .orElseThrow(() -> new InvalidInputException(refusal));
            Gradients gradients = dimensionsOf(layers)
                    .slice(1, dimension, dimension + 1)
                    .sum()
                    .gradients();
            Tensor weights;
            try {
                weights = gradients.of(maps).mean(1, 2);
            } catch (IllegalArgumentException unreached) {
                throw new InvalidInputException(refusal, unreached);
            }
            return scaled(maps.detached().times(weights).sum(3).relu());
        }
    }

    private static double[][] scaled(Tensor heat) {
        float[] values = heat.toArray();
        float highest = heat.reshape(-1).max(0).item();
        double[][] rows = new double[heat.length(1)][heat.length(2)];
        for (int row = 0; row < rows.length && highest > 0; row++) {
            int start = row * heat.length(2);
            Arrays.setAll(rows[row], column -> (double) values[start + column] / highest);
        }
        return rows;
    }

    void requireDimension(int dimension) {
        if (dimension < 0 || dimension >= map.dimensions()) {
            throw new InvalidInputException(
                    "there is no dimension " + dimension + "; they run from 0 to " + (map.dimensions() - 1));
        }
    }

    VisionModel network() {
        return network;
    }

    /** As {@link #embed(Images)}, for pixels as {@link VisionModel#trace} takes them, and with gradients. */
    Tensor embed(Tensor pixels) {
        return dimensionsOf(network.trace(pixels, List.of(layer)));
    }

    private Tensor dimensionsOf(Map<String, Tensor> layers) {
        Tensor features = network.flatten(Objects.requireNonNull(layers.get(layer)));
        if (features.length(1) != map.linear().channels()) {
            throw new InvalidInputException(layer + " has " + features.length(1)
                    + " features, but the map was fitted on " + map.linear().channels());
        }
        return features.matmul(tensorOf(Matrices.transpose(map.linear().weights())))
                .plus(tensorOf(new double[][] {map.linear().intercepts()}))
                .relu();
    }

    private static Tensor tensorOf(double[][] rows) {
        float[] values = new float[rows.length * rows[0].length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) rows[i / rows[0].length][i % rows[0].length];
        }
        return Tensor.of(values, rows.length, rows[0].length);
    }
}
