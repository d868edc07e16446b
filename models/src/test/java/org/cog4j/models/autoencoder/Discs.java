package org.cog4j.models.autoencoder;

import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;

/** An orange disc at a random place on a blue ground. */
final class Discs {
    static final int SIDE = 16;

    private Discs() {}

    static Images of(int count, long seed) {
        Seed places = Seed.of(seed).derive("places");
        return Images.of(
                Labels.of(IntStream.range(0, count).mapToObj(i -> "disc" + i).toList()),
                i -> at(4 + 8 * places.uniform(2 * i), 4 + 8 * places.uniform(2 * i + 1)));
    }

    static Image blank() {
        return at(-SIDE, -SIDE);
    }

    static Image at(double x, double y) {
        byte[] rgb = new byte[3 * SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) {
            double distance = Math.hypot(i % SIDE + 0.5 - x, Math.floorDiv(i, SIDE) + 0.5 - y);
            double cover = Math.max(0, Math.min(1, 4 - distance));
            rgb[3 * i] = (byte) (20 + 220 * cover);
            rgb[3 * i + 1] = (byte) (40 + 120 * cover);
            rgb[3 * i + 2] = (byte) (220 - 200 * cover);
        }
        return Image.of(SIDE, SIDE, rgb);
    }

    /** Returns x and y of the centre of what is orange. */
    static double[] centre(Image image) {
        double[] sums = new double[3];
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double weight = Math.max(0, (image.pixel(x, y) >> 16) - 70);
                sums[0] += weight * (x + 0.5);
                sums[1] += weight * (y + 0.5);
                sums[2] += weight;
            }
        }
        return new double[] {sums[0] / sums[2], sums[1] / sums[2]};
    }

    static double meanSquaredError(Image a, Image b) {
        byte[] first = a.toBytes();
        byte[] second = b.toBytes();
        return IntStream.range(0, first.length)
                .mapToDouble(i -> Math.pow(((first[i] & 0xff) - (second[i] & 0xff)) / 255.0, 2))
                .average()
                .orElseThrow();
    }
}
