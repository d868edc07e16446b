package org.cog4j.report;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.metrics.dimension.TopObjects;

/** Shows dimensions by the images that weigh most on them, the highest first. Immutable. */
public final class TopImages {
    private static final int COUNT = 8;

    private final Embedding embedding;
    private final Images images;

    private TopImages(Embedding embedding, Images images) {
        this.embedding = embedding;
        this.images = images;
    }

    /**
     * Finds each object's image by its label, or by position if either side has none. There may be further images.
     *
     * @throws InvalidInputException if an object has no image
     */
    public static TopImages of(Embedding embedding, Images images) {
        Labels objects = embedding.objects();
        Labels.Match match = objects.isPositional() || images.labels().isPositional()
                ? images.labels().match(objects, "the images", "the embedding")
                : images.labels().find(objects, "the images", "the embedding");
        return new TopImages(embedding, Images.of(objects, object -> images.get(match.sourceOf(object))));
    }

    /** Returns up to eight images of a dimension, chosen as by {@link TopObjects}. */
    public List<Image> images(int dimension) {
        return TopObjects.of(embedding, dimension, COUNT).stream()
                .map(images::get)
                .toList();
    }

    /** Draws a row for each of these dimensions. */
    public Figure figure(int... dimensions) {
        return new PhotoRows(IntStream.of(dimensions)
                .mapToObj(dimension -> List.of(row("Dimension " + dimension, dimension)))
                .toList());
    }

    /**
     * Also draws each image under a heatmap, as {@link Overlay} does.
     *
     * @param heatmaps gives the map of an image for a dimension, such as Grad-CAM's
     */
    public Figure figure(BiFunction<Image, Integer, double[][]> heatmaps, int... dimensions) {
        return new PhotoRows(IntStream.of(dimensions)
                .mapToObj(dimension -> {
                    List<Image> top = images(dimension);
                    PhotoRows.Row plain = new PhotoRows.Row("Dimension " + dimension, top);
                    List<Image> overlaid = IntStream.range(0, top.size())
                            .mapToObj(i -> Overlay.of(plain.images().get(i), heatmaps.apply(top.get(i), dimension)))
                            .toList();
                    return List.of(plain, new PhotoRows.Row("Heatmap", overlaid));
                })
                .toList());
    }

    PhotoRows.Row row(String caption, int dimension) {
        return new PhotoRows.Row(caption, images(dimension));
    }

    Image image(int object) {
        return images.get(object);
    }
}
