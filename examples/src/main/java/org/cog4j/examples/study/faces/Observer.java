package org.cog4j.examples.study.faces;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.image.Images;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.eig.FaceLayers;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.morphable.Face;

/**
 * A model under test.
 *
 * @param codes gives what it compares two faces by: shape and texture, or else its last layer alone
 */
record Observer(String name, List<String> layerNames, FaceLayers layers, Function<Images, List<Patterns>> codes) {
    private static final int PIXELS = 32;

    static Observer of(String name, Eig eig) {
        return new Observer(
                name,
                List.of("Top convolution", "Dense layer", "Latents"),
                eig,
                images -> codesOf(images, eig.inferKnownFaces(images)));
    }

    /** Returns the shape and the texture that an EIG has seen in some images. */
    static List<Patterns> codesOf(Images images, List<Portrait> seen) {
        return List.of(latents(images, seen, Face::shape), latents(images, seen, Face::texture));
    }

    static Observer classifier(String name, FaceLayers layers) {
        return byLastLayer(name, List.of("Top convolution", "Dense layer", "Identity code"), layers);
    }

    static Observer of(VisionModel network) {
        List<String> main = network.mainLayers();
        List<String> last = main.subList(Math.max(0, main.size() - 3), main.size());
        return new Observer(
                "ImageNet: " + network.name(),
                last,
                images -> network.features(images, last),
                images -> List.of(network.features(images)));
    }

    static Observer pixels() {
        return byLastLayer("Pixels", List.of(PIXELS + " × " + PIXELS), images -> {
            Patterns.Builder rows = Patterns.builder(images.labels());
            for (int i = 0; i < images.size(); i++) {
                byte[] rgb = images.get(i).resize(PIXELS, PIXELS).toBytes();
                rows.add(IntStream.range(0, rgb.length)
                        .mapToDouble(k -> rgb[k] & 0xff)
                        .toArray());
            }
            return List.of(rows.build());
        });
    }

    /** Returns each layer's correlation distances. */
    List<Rdm> rdms(Images images) {
        List<Patterns> activity = layers.features(images);
        return IntStream.range(0, activity.size())
                .mapToObj(i ->
                        RdmEstimator.correlation().estimate(activity.get(i)).withName(name + ": " + layerNames.get(i)))
                .toList();
    }

    private static Observer byLastLayer(String name, List<String> layerNames, FaceLayers layers) {
        return new Observer(
                name,
                layerNames,
                layers,
                images -> List.of(layers.features(images).get(layerNames.size() - 1)));
    }

    private static Patterns latents(Images images, List<Portrait> seen, Function<Face, float[]> part) {
        return Patterns.of(
                images.labels(), seen.stream().map(Portrait::face).map(part).toArray(float[][]::new));
    }
}
