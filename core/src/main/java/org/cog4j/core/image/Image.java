package org.cog4j.core.image;

import com.pngencoder.PngEncoder;
import com.pngencoder.PngEncoderPhysicalPixelDimensions;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.Deflater;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** An immutable picture with 8 bits each of red, green and blue. A colour is written {@code 0xRRGGBB}. */
public final class Image {
    /** The colour behind transparent pixels, unless another is given. */
    public static final int WHITE = 0xffffff;

    /** The most pixels in an image; the largest camera sensors have 200 million. */
    public static final int MAX_PIXELS = 250_000_000;

    /** The greatest width or height, which is that of the JPEG format. */
    public static final int MAX_SIDE = 65_535;

    private final int width;
    private final int height;
    private final byte[] rgb;

    /** Takes over {@code rgb} without a copy. */
    Image(int width, int height, byte[] rgb) {
        if (rgb.length != checkedLength(width, height)) {
            throw new InvalidInputException(
                    width + " × " + height + " pixels need " + 3 * width * height + " bytes, not " + rgb.length);
        }
        this.width = width;
        this.height = height;
        this.rgb = rgb;
    }

    /** Returns the number of bytes in an image of this size, which must be within the limits. */
    static int checkedLength(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE || (long) width * height > MAX_PIXELS) {
            throw new InvalidInputException(
                    "a size of " + width + " × " + height + " pixels is outside the limits of 1 to " + MAX_SIDE
                            + " a side and " + MAX_PIXELS / 1_000_000 + " megapixels");
        }
        return 3 * width * height;
    }

    /** Copies unsigned red, green and blue bytes, given pixel by pixel and row by row from the top left. */
    public static Image of(int width, int height, byte[] rgb) {
        return new Image(width, height, rgb.clone());
    }

    /** As {@link #of(BufferedImage, int)}, on white. */
    public static Image of(BufferedImage picture) {
        return of(picture, WHITE);
    }

    /**
     * Copies a picture and lays it over a background. Grey levels are kept as stored, whereas {@link
     * BufferedImage#getRGB} would brighten them; 16-bit samples are scaled and rounded.
     */
    public static Image of(BufferedImage picture, int background) {
        return Flattener.flatten(picture, background);
    }

    /** As {@link #read(Path, int)}, on white. */
    public static Image read(Path file) {
        return read(file, WHITE);
    }

    /**
     * Decodes a JPEG or PNG file, whatever its extension, turns it upright by its EXIF orientation, and lays it over a
     * background. The colour profile of a CMYK file is applied; that of an RGB or grey file is not.
     *
     * @throws InvalidInputException if the file is missing, of another format, truncated, corrupt or too large
     */
    public static Image read(Path file, int background) {
        return ImageFile.read(file, background);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the colour in column {@code x} and row {@code y}, counted from 0 at the top left. */
    public int pixel(int x, int y) {
        return colourAt(3 * (Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)));
    }

    private int colourAt(int at) {
        return ((rgb[at] & 0xff) << 16) | ((rgb[at + 1] & 0xff) << 8) | (rgb[at + 2] & 0xff);
    }

    /** Returns a copy of the pixels, laid out as for {@link #of(int, int, byte[])}. */
    public byte[] toBytes() {
        return rgb.clone();
    }

    /** The pixels themselves. */
    byte[] rgb() {
        return rgb;
    }

    /**
     * Stretches the whole picture to a new size with an antialiased bicubic filter (Keys, a = −0.5). The result is that
     * of Pillow 13's {@code Image.resize(size, BICUBIC)}, bit for bit. Runs on the calling thread.
     */
    public Image resize(int newWidth, int newHeight) {
        checkedLength(newWidth, newHeight);
        return newWidth == width && newHeight == height ? this : Resampler.resize(this, newWidth, newHeight);
    }

    /** Cuts out a rectangle from its top left pixel. What lies beyond the picture's edges is white. */
    public Image crop(int left, int top, int newWidth, int newHeight) {
        byte[] cut = new byte[checkedLength(newWidth, newHeight)];
        Arrays.fill(cut, (byte) 0xff);
        long from = Math.max(0, left);
        long to = Math.min(width, (long) left + newWidth);
        for (long y = Math.max(0, top); y < Math.min(height, (long) top + newHeight) && from < to; y++) {
            int target = (int) (3 * ((y - top) * newWidth + from - left));
            System.arraycopy(rgb, (int) (3 * (y * width + from)), cut, target, (int) (3 * (to - from)));
        }
        return new Image(newWidth, newHeight, cut);
    }

    /** Swaps left and right. */
    public Image mirrored() {
        byte[] swapped = new byte[rgb.length];
        for (int row = 0; row < height; row++) {
            for (int x = 0; x < width; x++) {
                int from = 3 * (row * width + x);
                int to = 3 * (row * width + width - 1 - x);
                swapped[to] = rgb[from];
                swapped[to + 1] = rgb[from + 1];
                swapped[to + 2] = rgb[from + 2];
            }
        }
        return new Image(width, height, swapped);
    }

    /**
     * Writes {@code (value / 255 − mean[c]) / std[c]} for every sample, channels last: the {@code 3 × width × height}
     * values from {@code offset} on are ordered by row, column and channel.
     */
    public void copyTo(float[] target, int offset, float[] mean, float[] std) {
        Objects.checkFromIndexSize(offset, rgb.length, target.length);
        if (mean.length != 3 || std.length != 3 || !(std[0] > 0 && std[1] > 0 && std[2] > 0)) {
            throw new InvalidInputException("three means and three positive standard deviations are needed, not "
                    + Arrays.toString(mean) + " and " + Arrays.toString(std));
        }
        float[] table = new float[3 * 256];
        for (int i = 0; i < table.length; i++) {
            table[i] = ((i % 256) / 255f - mean[i / 256]) / std[i / 256];
        }
        for (int i = 0; i < rgb.length; i += 3) {
            target[offset + i] = table[rgb[i] & 0xff];
            target[offset + i + 1] = table[256 + (rgb[i + 1] & 0xff)];
            target[offset + i + 2] = table[512 + (rgb[i + 2] & 0xff)];
        }
    }

    /** Returns a copy of type {@link BufferedImage#TYPE_INT_RGB}. */
    public BufferedImage toBufferedImage() {
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = colourAt(3 * i);
        }
        return picture;
    }

    /** Returns the bytes of a PNG file, compressed for speed: PNG's predictors would take 2 to 4 times as long, for files 5 to 40% smaller. */
    public byte[] toPng() {
        return encoder().toBytes();
    }

    /** As {@link #toPng()}, stating the resolution for print. */
    public byte[] toPng(int dotsPerInch) {
        return encoder()
                .withPhysicalPixelDimensions(PngEncoderPhysicalPixelDimensions.dotsPerInch(dotsPerInch))
                .toBytes();
    }

    /** On one thread, since callers encode several pictures at once. */
    private PngEncoder encoder() {
        return new PngEncoder()
                .withBufferedImage(toBufferedImage())
                .withCompressionLevel(Deflater.BEST_SPEED)
                .withMultiThreadedCompressionEnabled(false);
    }

    /**
     * Saves the picture as PNG, whole or not at all.
     *
     * @throws InvalidInputException unless the name ends in {@code .png}
     */
    public void write(Path file) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw InvalidInputException.in(file, "an image is saved as .png");
        }
        AtomicFile.write(file, temporary -> Files.write(temporary, toPng()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Image that && width == that.width && Arrays.equals(rgb, that.rgb);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(rgb);
    }

    @Override
    public String toString() {
        return "Image of " + width + " × " + height + " pixels";
    }
}
