package org.cog4j.models.vision;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.ImageLoader;

/**
 * How a network wants its images: {@code (brightness − mean) / deviation} for a brightness from 0 to 1, in some order of
 * the colours, and perhaps at a stated size. Immutable.
 */
public final class Preprocessing {
    /** What torchvision's networks take. */
    public static final Preprocessing IMAGENET =
            of(new float[] {0.485f, 0.456f, 0.406f}, new float[] {0.229f, 0.224f, 0.225f});

    /** What OpenAI's CLIP takes. */
    public static final Preprocessing CLIP =
            of(new float[] {0.48145467f, 0.4578275f, 0.40821072f}, new float[] {0.26862955f, 0.2613026f, 0.2757771f});

    /** Values from 0 to 1. */
    public static final Preprocessing UNIT = of(thrice(0), thrice(1));

    /** Values from −1 to 1. */
    public static final Preprocessing SIGNED = of(thrice(0.5f), thrice(0.5f));

    /** Values from 0 to 255. */
    public static final Preprocessing BYTES = of(thrice(0), thrice(1 / 255f));

    /** Values from 0 to 255 less ImageNet's mean, blue first. */
    public static final Preprocessing CAFFE = of(
                    new float[] {123.68f / 255, 116.779f / 255, 103.939f / 255}, thrice(1 / 255f))
            .withBlueFirst();

    static final String CHOICES = "imagenet, clip, unit (0 to 1), signed (−1 to 1), bytes (0 to 255), caffe,"
            + " or means and deviations such as 0.5,0.4,0.3/0.2,0.2,0.2";

    private static final Map<String, Preprocessing> NAMED =
            Map.of("imagenet", IMAGENET, "clip", CLIP, "unit", UNIT, "signed", SIGNED, "bytes", BYTES, "caffe", CAFFE);
    private static final String TRIPLE = "(\\d*\\.?\\d+),(\\d*\\.?\\d+),(\\d*\\.?\\d+)";
    private static final Pattern TEXT = Pattern.compile("(?:" + TRIPLE + "/" + TRIPLE
            + "|(?<name>[a-z]+))(?<blueFirst>-bgr)?(?::(?<width>\\d{1,9})(?:x(?<height>\\d{1,9}))?)?");
    private static final int LARGEST_SIDE = 2048;

    /** Both are 0 while the size is left to the network. */
    final int height;

    final int width;
    final boolean blueFirst;
    private final float[] mean;
    private final float[] deviation;

    private Preprocessing(int height, int width, float[] mean, float[] deviation, boolean blueFirst) {
        this.height = height;
        this.width = width;
        this.mean = mean;
        this.deviation = deviation;
        this.blueFirst = blueFirst;
    }

    /** Takes a mean and a standard deviation each for red, green and blue, on the scale from 0 to 1. */
    public static Preprocessing of(float[] mean, float[] deviation) {
        boolean valid = mean.length == 3 && deviation.length == 3;
        for (int i = 0; valid && i < 3; i++) {
            valid = mean[i] >= 0 && mean[i] <= 1 && deviation[i] >= Float.MIN_NORMAL && deviation[i] <= 1;
        }
        if (!valid) {
            throw new InvalidInputException("there must be three means from 0 to 1 and three deviations above 0 and"
                    + " up to 1, not " + Arrays.toString(mean) + " and " + Arrays.toString(deviation));
        }
        return new Preprocessing(0, 0, mean.clone(), deviation.clone(), false);
    }

    /** Reads such text as {@code clip}, {@code unit-bgr:64} or {@code 0.5,0.4,0.3/0.2,0.2,0.2:320x240}. */
    static Preprocessing parse(String text) {
        Matcher parts = TEXT.matcher(text);
        Preprocessing result = null;
        if (parts.matches()) {
            String name = parts.group("name");
            result = name == null ? of(triple(parts, 1), triple(parts, 4)) : NAMED.get(name);
        }
        if (result == null) {
            throw new InvalidInputException("unknown preprocessing '" + text + "'; give " + CHOICES
                    + "; then -bgr if blue comes first, and a size such as :224 or :320x240 if the network has none");
        }
        result = parts.group("blueFirst") == null ? result : result.withBlueFirst();
        String across = parts.group("width");
        String down = parts.group("height") == null ? across : parts.group("height");
        return across == null ? result : result.withImageSize(Integer.parseInt(across), Integer.parseInt(down));
    }

    /** Hands the colours over as blue, green, red. The means and deviations stay with their colours. */
    public Preprocessing withBlueFirst() {
        return new Preprocessing(height, width, mean, deviation, true);
    }

    /** Sets the size to which images are stretched. */
    public Preprocessing withImageSize(int newWidth, int newHeight) {
        if (Math.min(newWidth, newHeight) < 1 || Math.max(newWidth, newHeight) > LARGEST_SIDE) {
            throw new InvalidInputException("the input size must be from 1 to " + LARGEST_SIDE + " a side, not "
                    + newWidth + " × " + newHeight);
        }
        return new Preprocessing(newHeight, newWidth, mean, deviation, blueFirst);
    }

    boolean hasSize() {
        return width > 0;
    }

    boolean treatsColoursAlike() {
        return Arrays.equals(mean, thrice(mean[0])) && Arrays.equals(deviation, thrice(deviation[0]));
    }

    boolean scalesLike(Preprocessing other) {
        return Arrays.equals(mean, other.mean) && Arrays.equals(deviation, other.deviation);
    }

    /** Fills in timm's {@code pretrained_cfg}, such that timm too resizes images whole. */
    void describeIn(ObjectNode settings) {
        settings.putArray("input_size").add(3).add(height).add(width);
        settings.putArray("mean").add(mean[0]).add(mean[1]).add(mean[2]);
        settings.putArray("std").add(deviation[0]).add(deviation[1]).add(deviation[2]);
        settings.put("interpolation", "bicubic").put("crop_pct", 1.0).put("crop_mode", "squash");
    }

    /** Does to a batch of pixels from 0 to 1 what the {@link #loader} does to images, but for rounding to 8 bits. */
    Tensor apply(Tensor pixels) {
        if (pixels.rank() != 4 || pixels.length(3) != 3) {
            throw new InvalidInputException(
                    "pixels must have shape [batch, height, width, 3], not " + Arrays.toString(pixels.shape()));
        }
        return pixels.resize(height, width)
                .minus(Tensor.of(mean, 3).on(pixels.backend()))
                .dividedBy(Tensor.of(deviation, 3).on(pixels.backend()));
    }

    /** Red comes first in what it loads. */
    ImageLoader loader() {
        return ImageLoader.of(width, height, mean, deviation);
    }

    private static float[] thrice(float value) {
        return new float[] {value, value, value};
    }

    private static float[] triple(Matcher parts, int firstGroup) {
        float[] values = new float[3];
        for (int i = 0; i < values.length; i++) {
            values[i] = Float.parseFloat(parts.group(firstGroup + i));
        }
        return values;
    }
}
