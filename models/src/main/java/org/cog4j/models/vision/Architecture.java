package org.cog4j.models.vision;

import java.util.List;
import org.cog4j.core.tensor.Tensor;

/** A network with its weights, as a {@link VisionModel} runs it. Immutable. */
interface Architecture {
    /** Lists every layer, in order. */
    List<String> layers();

    /** Lists the layers that are usually compared. */
    List<String> mainLayers();

    /** Names the vector that the network hands to its classifier. */
    String pooledLayer();

    /** Names the last map on which the pooled layer depends. */
    String lastSpatialLayer();

    /** Translates another library's name for a layer. */
    default String ownName(String layer) {
        return layer;
    }

    /** Throws, saying why, if images of this size cannot be run. */
    default void requireSize(int width, int height) {}

    /** Runs normalised images of shape [batch, height, width, 3], as far as the probe needs. */
    void run(Tensor images, Probe probe);
}
