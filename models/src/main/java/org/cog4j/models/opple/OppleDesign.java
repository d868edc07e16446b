package org.cog4j.models.opple;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.safetensors.SavedContent;

/**
 * The size of an {@link Opple}. A list of widths gives a U-Net's channels level by level, from the finest.
 *
 * @param imageSize the width and height to which frames are resized
 * @param stride 1, or 2 for networks whose finest level has half that size
 * @param slots the most objects that can be found
 * @param memory the units of the LSTM that gives out one slot after another. With 0 each slot is a channel of one U-Net, and
 *     there are no codes, poses or learnt locations: the scaffold alone.
 * @param poseBins the steps into which a full turn is divided
 * @param imaginationSize at which the imagination network works
 */
public record OppleDesign(
        int imageSize,
        int stride,
        int slots,
        List<Integer> depthWidths,
        List<Integer> objectWidths,
        int memory,
        int poseBins,
        int imaginationSize,
        List<Integer> imaginationWidths) {
    /** The scaffold alone, for two objects in frames of 32 × 32. */
    public static final OppleDesign SMALL =
            new OppleDesign(32, 1, 2, List.of(8, 16, 32, 32), List.of(8, 16, 32, 32), 0, 36, 16, List.of(16, 32, 32));

    /** The whole model, for three objects in frames of 64 × 64. */
    public static final OppleDesign STANDARD = new OppleDesign(
            64, 2, 3, List.of(16, 32, 32, 64), List.of(16, 32, 32, 64), 128, 36, 16, List.of(16, 32, 32));

    /** The published widths, for frames of 128 × 128. */
    public static final OppleDesign PAPER = new OppleDesign(
            128,
            1,
            3,
            List.of(16, 32, 64, 128, 256, 256, 256),
            List.of(64, 64, 64, 128, 128, 256, 256, 256),
            256,
            120,
            128,
            List.of(8, 16, 32, 64, 128, 256, 512));

    private static final int LARGEST_SIZE = 256;
    private static final int WIDEST = 1024;

    public OppleDesign {
        depthWidths = List.copyOf(depthWidths);
        objectWidths = List.copyOf(objectWidths);
        imaginationWidths = List.copyOf(imaginationWidths);
        Require.within("the image size", imageSize, 8, LARGEST_SIZE);
        Require.within("the stride", stride, 1, 2);
        Require.within("the number of slots", slots, 1, 16);
        Require.within("the memory", memory, 0, WIDEST);
        Require.within("the number of pose bins", poseBins, 4, 360);
        Require.within("the imagination's size", imaginationSize, 4, imageSize);
        requireLevels("depth", depthWidths, imageSize, stride);
        requireLevels("object", objectWidths, imageSize, stride);
        requireLevels("imagination", imaginationWidths, imaginationSize, 1);
    }

    public OppleDesign withSlots(int slots) {
        return new OppleDesign(
                imageSize,
                stride,
                slots,
                depthWidths,
                objectWidths,
                memory,
                poseBins,
                imaginationSize,
                imaginationWidths);
    }

    /** Says whether this is the whole model, and not the scaffold alone. */
    public boolean isWhole() {
        return memory > 0;
    }

    /** The side of the depth and object networks' finest maps. */
    int mapSide() {
        return imageSize / stride;
    }

    /** Counts the weights of the layers that can be large. */
    long leastWeights() {
        long coarsest = mapSide() >> (objectWidths.size() - 1);
        long bottleneck = coarsest * coarsest * objectWidths.get(objectWidths.size() - 1) * (memory + Slots.CODE);
        long convolutions = Stream.of(depthWidths, objectWidths, isWhole() ? imaginationWidths : List.<Integer>of())
                .flatMap(widths -> widths.stream().skip(1))
                .mapToLong(width -> 9L * width * width)
                .sum();
        return convolutions + (isWhole() ? bottleneck : 0);
    }

    static OppleDesign of(SavedContent saved) {
        return new OppleDesign(
                saved.get("imageSize", Integer::parseInt),
                saved.get("stride", Integer::parseInt),
                saved.get("slots", Integer::parseInt),
                saved.get("depthWidths", OppleDesign::widths),
                saved.get("objectWidths", OppleDesign::widths),
                saved.get("memory", Integer::parseInt),
                saved.get("poseBins", Integer::parseInt),
                saved.get("imaginationSize", Integer::parseInt),
                saved.get("imaginationWidths", OppleDesign::widths));
    }

    Map<String, String> settings() {
        return Map.of(
                "imageSize", Integer.toString(imageSize),
                "stride", Integer.toString(stride),
                "slots", Integer.toString(slots),
                "depthWidths", text(depthWidths),
                "objectWidths", text(objectWidths),
                "memory", Integer.toString(memory),
                "poseBins", Integer.toString(poseBins),
                "imaginationSize", Integer.toString(imaginationSize),
                "imaginationWidths", text(imaginationWidths));
    }

    private static List<Integer> widths(String text) {
        return Arrays.stream(text.split(" ", -1)).map(Integer::valueOf).toList();
    }

    private static String text(List<Integer> widths) {
        return widths.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static void requireLevels(String network, List<Integer> widths, int imageSize, int stride) {
        Require.within("the " + network + " network's levels", widths.size(), 1, 9);
        widths.forEach(width -> Require.within("the " + network + " network's widths", width, 1, WIDEST));
        int shrinkage = stride << (widths.size() - 1);
        if (imageSize % shrinkage != 0) {
            throw new InvalidInputException("the " + network + " network needs an image size that is a multiple of "
                    + shrinkage + ", not " + imageSize);
        }
    }
}
