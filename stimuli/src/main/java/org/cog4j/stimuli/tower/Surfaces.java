package org.cog4j.stimuli.tower;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.render.Texture;

/** Grey textures of blocks and of cloth, which a material's colour tints. */
final class Surfaces {
    /** A face whose rounded edges catch less light, which sets it off from its neighbours. */
    static final Texture SMOOTH = paint(128, (u, v) -> 1 - 0.2 * Math.max(edge(u), edge(v)) - 0.05 * v);

    /** Apart, so that plain pictures do not wait for them. */
    private static final class Varied {
        static final Seed SEED = Seed.of(0).derive("surfaces");
        static final List<Texture> WOODS =
                IntStream.range(0, 16).mapToObj(i -> makeWood(SEED.derive(i))).toList();
        static final List<Texture> CLOTHS = IntStream.range(0, 8)
                .mapToObj(i -> makeCloth(SEED.derive("cloth").derive(i)))
                .toList();
    }

    private Surfaces() {}

    static Texture wood(UniformRandomProvider random) {
        return Varied.WOODS.get(random.nextInt(Varied.WOODS.size()));
    }

    static Texture cloth(UniformRandomProvider random) {
        return Varied.CLOTHS.get(random.nextInt(Varied.CLOTHS.size()));
    }

    private static double edge(double place) {
        return ease(Math.max(0, 1 - Math.min(place, 1 - place) / 0.045));
    }

    private static Texture makeWood(Seed seed) {
        UniformRandomProvider random = seed.generator();
        boolean upright = random.nextBoolean();
        double grain = random.nextDouble(0.03, 0.14);
        double crackPlace = random.nextDouble(0.15, 0.85);
        double crackDarkness = Math.max(0, random.nextDouble(-0.5, 0.55));
        return paint(64, (u, v) -> {
            double across = upright ? u : v;
            double along = upright ? v : u;
            double bent = across + 0.1 * noise(seed, 2, 3, across, along);
            double crack = Math.max(0, 1 - Math.abs(bent - 0.05 - crackPlace) / 0.025);
            return 1 - grain * noise(seed.derive(1), 24, 2, bent, along) - crackDarkness * crack;
        });
    }

    /** Long, soft folds with sharp creases across them. */
    private static Texture makeCloth(Seed seed) {
        UniformRandomProvider random = seed.generator();
        double folds = random.nextDouble(0.03, 0.2);
        double creases = random.nextDouble(0.02, 0.16);
        Seed[] parts = IntStream.range(0, 5).mapToObj(seed::derive).toArray(Seed[]::new);
        return paint(128, (u, v) -> {
            double bent = u + 0.2 * noise(parts[0], 2, 2, u, v);
            double slanted = v + u + 0.15 * noise(parts[1], 3, 3, u, v);
            double crease = noise(parts[2], 4, 12, u, slanted) - 0.5;
            double ridge = Math.exp(-Math.abs(crease) * 9) * Math.tanh(crease * 25) * noise(parts[3], 5, 5, u, v);
            return 0.93 - folds * noise(parts[4], 9, 2, bent, v) + creases * ridge;
        });
    }

    private static Texture paint(int side, DoubleBinaryOperator grey) {
        byte[] rgb = new byte[3 * side * side];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double level = Math.max(0, Math.min(grey.applyAsDouble((x + 0.5) / side, (y + 0.5) / side), 1));
                for (int channel = 0; channel < 3; channel++) {
                    rgb[3 * (y * side + x) + channel] = (byte) Math.round(255 * level);
                }
            }
        }
        return Texture.of(Image.of(side, side, rgb));
    }

    /** Interpolates a grid of random values in [0, 1) smoothly. It repeats with period 1 both ways. */
    private static double noise(Seed seed, int columns, int rows, double u, double v) {
        int column = (int) Math.floor(u * columns);
        int row = (int) Math.floor(v * rows);
        double sum = 0;
        for (int y = row; y <= row + 1; y++) {
            for (int x = column; x <= column + 1; x++) {
                double weight = ease(1 - Math.abs(u * columns - x)) * ease(1 - Math.abs(v * rows - y));
                sum += weight * seed.uniform(Math.floorMod(y, rows) * columns + Math.floorMod(x, columns));
            }
        }
        return sum;
    }

    private static double ease(double t) {
        return t * t * (3 - 2 * t);
    }
}
