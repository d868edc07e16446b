package org.cog4j.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;

/** Generated files for the contestants, made once and kept in a folder. */
record Inputs(Path folder) {
    private static final int DIFFERENT_IMAGES = 50;

    /** Returns a folder of pictures with detail at several scales, which compress about as photographs do. */
    Path images(int count, int width, int height, String format) throws IOException {
        Path images = folder.resolve(count + "-" + width + "x" + height + "-" + format);
        Files.createDirectories(images);
        for (int i = 0; i < count; i++) {
            Path file = images.resolve(i + "." + format);
            if (!Files.exists(file) && i < DIFFERENT_IMAGES) {
                ImageIO.write(picture(width, height, Seed.of(i)).toBufferedImage(), format, file.toFile());
            } else if (!Files.exists(file)) {
                Files.copy(images.resolve(i % DIFFERENT_IMAGES + "." + format), file);
            }
        }
        return images;
    }

    /** Returns a file of random patterns, in the format of its extension. */
    Path patterns(int rows, int columns, String extension) {
        Path file = folder.resolve(rows + "x" + columns + "." + extension);
        if (!Files.exists(file)) {
            UniformRandomProvider random = Seed.of(1).generator();
            Patterns.Builder patterns = Patterns.builder(Labels.positional(rows));
            float[] row = new float[columns];
            for (int i = 0; i < rows; i++) {
                for (int j = 0; j < columns; j++) {
                    row[j] = random.nextFloat();
                }
                patterns.add(row);
            }
            patterns.build().write(file);
        }
        return file;
    }

    private static Image picture(int width, int height, Seed seed) {
        byte[] rgb = new byte[3 * width * height];
        for (int scale : new int[] {2, 8, 40}) {
            byte[] noise = new byte[3 * (width / scale + 1) * (height / scale + 1)];
            seed.derive(scale).generator().nextBytes(noise);
            byte[] layer = Image.of(width / scale + 1, height / scale + 1, noise)
                    .resize(width, height)
                    .toBytes();
            for (int i = 0; i < rgb.length; i++) {
                rgb[i] = (byte) (rgb[i] + Byte.toUnsignedInt(layer[i]) / (scale == 40 ? 2 : 4));
            }
        }
        return Image.of(width, height, rgb);
    }
}
