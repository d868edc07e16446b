package org.cog4j.models.interpretation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.models.autoencoder.Autoencoder;
import org.cog4j.models.interpretation.ActivationMaximiser.Maximum;
import org.cog4j.models.readout.ReadoutTrainer;
import org.cog4j.models.readout.Targets;
import org.cog4j.models.vision.VisionModel;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reference values are those of src/test/python/interpretation_reference.py. */
class InterpretationTest {
    private static final int WIDTH = 96;
    private static final int HEIGHT = 64;
    private static final VisionModel NETWORK =
            VisionModel.read(Path.of("src/test/resources/resnets/basic")).withImageSize(WIDTH, HEIGHT);
    private static final Image PICTURE = picture();
    private static final Image BLACK = Image.of(1, 1, new byte[3]);
    private static final Patterns FEATURES = randomFeatures(60, 8, 1);

    @TempDir
    static Path folder;

    private static DimensionModel model;

    private static Image picture() {
        byte[] rgb = new byte[3 * WIDTH * HEIGHT];
        for (int at = 0; at < rgb.length; at++) {
            int x = at / 3 % WIDTH;
            int y = at / 3 / WIDTH;
            rgb[at] = (byte) (x * x / 9 + y * (5 + 2 * (at % 3)) + x * y / 7);
        }
        return Image.of(WIDTH, HEIGHT, rgb);
    }

    private static Patterns randomFeatures(int rows, int columns, long seed) {
        UniformRandomProvider random = Seed.of(seed).generator();
        double[][] values = new double[rows][];
        Arrays.setAll(values, row -> random.doubles(columns).toArray());
        return Patterns.of(
                Labels.of(IntStream.range(0, rows).mapToObj(i -> "o" + i).toList()), values);
    }

    /** Dimension d is its intercept + Σ sin(8d + c + 1) × feature c. */
    private static Embedding linear(double... intercepts) {
        double[][] weights = new double[FEATURES.rows()][intercepts.length];
        for (int row = 0; row < weights.length; row++) {
            double[] f = FEATURES.row(row);
            Arrays.setAll(
                    weights[row],
                    d -> intercepts[d]
                            + IntStream.range(0, 8)
                                    .mapToDouble(c -> Math.sin(8 * d + c + 1) * f[c])
                                    .sum());
        }
        return Embedding.of(FEATURES.labels(), weights);
    }

    private static DimensionModel exactModel(double... intercepts) {
        Path file = folder.resolve("map.safetensors");
        ReadoutTrainer.ridge()
                .withPenalty(1e-12)
                .train(FEATURES, Targets.values(linear(intercepts).weights()))
                .write(file);
        return DimensionModel.of(NETWORK, NETWORK.pooledLayer(), DimensionMap.read(file));
    }

    @BeforeAll
    static void buildTheReferenceModel() {
        model = exactModel(3, 4);
    }

    private static double[] flat(double[][] rows) {
        return Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray();
    }

    @Test
    void theMapRecoversLinearDimensionsByLabelAndClipsThem() {
        Embedding truth = linear(-0.5, 4);
        Embedding reversed =
                truth.selectObjects(IntStream.range(0, 60).map(i -> 59 - i).toArray());
        DimensionMap.fit(FEATURES, reversed).write(folder.resolve("fitted.safetensors"));
        Embedding predicted =
                DimensionMap.read(folder.resolve("fitted.safetensors")).embed(FEATURES.selectRows(0, 1, 2, 3, 4, 5));
        assertThat(Arrays.copyOf(truth.dimension(0), 6)).satisfies(values -> {
            assertThat(Arrays.stream(values).min().orElseThrow()).isNegative();
            assertThat(predicted.dimension(0))
                    .containsExactly(
                            Arrays.stream(values).map(y -> Math.max(0, y)).toArray(), within(1e-4));
        });
        assertThat(DimensionMap.heldOutRSquared(FEATURES, reversed, Seed.of(0))[1])
                .isCloseTo(1, within(1e-6));
    }

    @Test
    void noiseIsNotPredictedForUnseenObjectsHoweverManyTheFeatures() {
        double[] fit = DimensionMap.heldOutRSquared(
                randomFeatures(60, 300, 2), Embedding.of(randomFeatures(60, 10, 3)), Seed.of(0));
        assertThat(Arrays.stream(fit).average().orElseThrow()).isBetween(-0.3, 0.05);
    }

    @Test
    void featuresThatHardlyVaryDoNotDrownTheOthers() {
        Patterns noise = randomFeatures(60, 300, 2);
        double[][] rows = new double[60][308];
        for (int i = 0; i < rows.length; i++) {
            double[] signal = FEATURES.row(i);
            double[] faint = noise.row(i);
            Arrays.setAll(rows[i], j -> j < 8 ? signal[j] : faint[j - 8] / 100);
        }
        assertThat(DimensionMap.heldOutRSquared(Patterns.of(FEATURES.labels(), rows), linear(4), Seed.of(0))[0])
                .isGreaterThan(0.99);
    }

    @Test
    void gradCamIsPyTorchs() {
        double[][] last = model.gradCam(PICTURE, 0);
        assertThat(last).hasDimensions(2, 3);
        assertThat(flat(last))
                .containsExactly(new double[] {0.26769, 0.6782, 0.69055, 0.99839, 0.99063, 1}, within(1e-3));
        double[][] expected = {
            {0, 0.49734, 0, 0, 0, 0}, new double[6], {0, 1, 0, 0, 0, 0.77573}, {0, 0, 0.76131, 0, 0, 0}
        };
        assertThat(flat(model.gradCam(PICTURE, 1, "layer3"))).containsExactly(flat(expected), within(1e-3));
    }

    @Test
    void anImageWithoutWeightHasAnEmptyHeatmap() {
        assertThat(flat(exactModel(-100).gradCam(PICTURE, 0))).containsOnly(0);
    }

    @Test
    void gradCamNamesWhatItCannotDo() {
        assertThatThrownBy(() -> model.gradCam(PICTURE, 2)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> model.gradCam(PICTURE, 0, "global_pool")).hasMessageContaining("a layer of maps");
        DimensionModel early = DimensionModel.of(NETWORK.withGrid(1), "layer3", model.map());
        assertThat(early.gradCam(PICTURE, 0)).hasDimensions(4, 6);
        assertThatThrownBy(() -> early.gradCam(PICTURE, 0, "layer4")).hasMessageContaining("no later than layer3");
    }

    @Test
    void editsAreMatchedToTheirOriginalsByLabel() {
        Images originals = Images.of(Labels.of("spare", "a", "b"), List.of(BLACK, PICTURE, BLACK)::get);
        Images edited = Images.of(Labels.of("b", "a"), i -> PICTURE);
        Patterns effects = model.effectOfEdits(originals, edited);
        assertThat(effects.get(0, 0)).isCloseTo(8.85432 - model.embed(originals).get(2, 0), within(1e-3));
        assertThat(effects.row(1)).containsExactly(new double[2], within(1e-4));
    }

    @Test
    void theClimbIsPyTorchs() {
        float[] basis = new float[3 * WIDTH * HEIGHT * 3];
        IntStream.range(0, basis.length).forEach(i -> basis[i] = (float) Math.sin(0.37 * i));
        Tensor start = Tensor.normal(Seed.of(0).derive(0), 1, 3);
        Generator generator = new Generator(
                3,
                z -> z.minus(start)
                        .matmul(Tensor.of(basis, 3, basis.length / 3))
                        .reshape(-1, HEIGHT, WIDTH, 3)
                        .times(0.3f)
                        .plus(NETWORK.pixels(Images.of(Labels.positional(1), i -> PICTURE))));
        Maximum found = ActivationMaximiser.DEFAULT
                .withSamples(1, 1)
                .withSteps(10, 0.05)
                .maximise(model, generator, 1)
                .get(0)
                .get(0);
        assertThat(found.before()).isCloseTo(0.43553, within(1e-3));
        assertThat(found.after()).isCloseTo(1.10223, within(0.02));
        assertThat(model.embed(Images.of(Labels.positional(1), i -> found.image()))
                        .get(0, 1))
                .isCloseTo(found.after(), within(0.05));
    }

    @Test
    void anAutoencodersBestSamplesAreKeptAndImproved() {
        Autoencoder autoencoder = Autoencoder.read(Path.of("src/test/resources/autoencoder/version-1.safetensors"));
        DimensionModel single = exactModel(3);
        double[] sampled = single.embed(autoencoder.sample(12, Seed.of(4))).dimension(0);
        List<Maximum> found = ActivationMaximiser.DEFAULT
                .withSamples(12, 2)
                .withSeed(Seed.of(4))
                .maximise(single, Generator.of(autoencoder), 0)
                .get(0);
        assertThat(found).hasSize(2).allMatch(maximum -> maximum.after() > maximum.before());
        assertThat(found.stream().mapToDouble(Maximum::before).max().orElseThrow())
                .isCloseTo(Arrays.stream(sampled).max().orElseThrow(), within(0.05));
    }
}
