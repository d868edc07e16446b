package org.cog4j.models.vision;

import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.safetensors.FloatArray;

/**
 * A network that another library runs, for {@link VisionModel#of}. cog4j-onnx and cog4j-nd4j have one each. Several
 * threads may call it at once.
 */
public interface ForeignNetwork {
    /**
     * What a network takes.
     *
     * @param channels 3 for colour, 1 for grey
     * @param height 0 if the network does not say, and likewise the width
     * @param takesBytes whether it is known to take values from 0 to 255, which it scales itself
     */
    record Input(int channels, int height, int width, boolean takesBytes) {}

    /** Opens one kind of file for {@link VisionModel#read}, and is announced to {@link java.util.ServiceLoader}. */
    interface Format {
        /** Returns {@code .onnx} or {@code .zip}. */
        String extension();

        ForeignNetwork read(Path file);
    }

    /** Returns what messages and results call it. */
    String name();

    Input input();

    /** Lists every layer, in order. */
    List<String> layers();

    /** Lists the layers that are usually compared. */
    List<String> mainLayers();

    /** Names the default layer for features. */
    String pooledLayer();

    /**
     * Runs normalised images of shape [batch, channels, height, width].
     *
     * @return an array for each of the layers, which are distinct, with the batch as its first axis; maps have their
     *     channels second
     */
    List<FloatArray> run(FloatArray images, List<String> layers);
}
