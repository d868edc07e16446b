package org.cog4j.models.autoencoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LearningTest {
    private static final int LATENTS = 8;
    private static final Images UNSEEN = Discs.of(1000, 2);
    private static final Autoencoder VARIATIONAL = train(AutoencoderTrainer.variational(), 30);
    private static final Autoencoder ADVERSARIAL = train(AutoencoderTrainer.adversarial(), 30);

    @TempDir
    Path folder;

    static List<Autoencoder> models() {
        return List.of(VARIATIONAL, ADVERSARIAL);
    }

    @ParameterizedTest
    @MethodSource("models")
    void reconstructsUnseenImages(Autoencoder model) {
        Images copies = model.decode(model.encode(UNSEEN));
        assertThat(copies.labels()).isEqualTo(UNSEEN.labels());
        double error = IntStream.range(0, copies.size())
                .mapToDouble(i -> Discs.meanSquaredError(copies.get(i), UNSEEN.get(i)))
                .average()
                .orElseThrow();
        assertThat(error).isLessThan(Discs.meanSquaredError(UNSEEN.get(0), Discs.blank()) / 10);
        assertThat(model.reconstructionError(UNSEEN)).isCloseTo(error, within(0.15 * error));
    }

    @ParameterizedTest
    @MethodSource("models")
    void samplesAreDiscsAllOverTheRange(Autoencoder model) {
        Images samples = model.sample(200, Seed.of(3));
        double[] errors = new double[samples.size()];
        DoubleSummaryStatistics across = new DoubleSummaryStatistics();
        for (int i = 0; i < errors.length; i++) {
            double[] centre = Discs.centre(samples.get(i));
            errors[i] = Discs.meanSquaredError(samples.get(i), Discs.at(centre[0], centre[1]));
            across.accept(centre[0]);
        }
        assertThat(IntStream.range(0, errors.length).filter(i -> errors[i] < 0.01))
                .hasSizeGreaterThan(160);
        assertThat(across.getAverage()).isCloseTo(8, within(0.7));
        assertThat(across.getMax() - across.getMin()).isGreaterThan(6.5);
    }

    @ParameterizedTest
    @MethodSource("models")
    void interpolationSlidesTheDiscAndDoesNotFadeIt(Autoencoder model) {
        Images path = model.interpolate(Discs.at(5, 8), Discs.at(11, 8), 41);
        assertThat(Discs.centre(path.get(0))).containsExactly(new double[] {5, 8}, within(0.5));
        assertThat(Discs.centre(path.get(40))).containsExactly(new double[] {11, 8}, within(0.5));
        // The disc's pace along the path is arbitrary, and differs with the machine's rounding.
        Image halfway = IntStream.range(0, path.size())
                .mapToObj(path::get)
                .min(Comparator.comparingDouble(image -> Math.abs(Discs.centre(image)[0] - 8)))
                .orElseThrow();
        double[] middle = Discs.centre(halfway);
        assertThat(middle[0]).isCloseTo(8, within(0.5));
        Image disc = Discs.at(middle[0], middle[1]);
        // Two half-faded discs at the ends would err by about as much as no disc at all.
        assertThat(Discs.meanSquaredError(halfway, disc)).isLessThan(Discs.meanSquaredError(Discs.blank(), disc) / 3);
    }

    @Test
    void thePriorsTermIsWhatMakesTheLatentsStandardNormal() {
        Autoencoder plain = train(AutoencoderTrainer.adversarial().withPriorWeight(0), 8);
        assertThat(distanceFromPrior(ADVERSARIAL)).isLessThan(0.6);
        assertThat(distanceFromPrior(VARIATIONAL)).isLessThan(0.6);
        assertThat(distanceFromPrior(plain)).isGreaterThan(1);
    }

    @Test
    void gradientsThroughTheDecoderFindAnImagesLatents() {
        Image wanted = Discs.at(10, 6);
        Tensor target = Patches.toPixels(new Patches(Discs.SIDE).load(i -> wanted, 0));
        Tensor z = Tensor.zeros(1, LATENTS);
        for (int step = 0; step < 100; step++) {
            Tensor tracked = z.tracked();
            Tensor error = ADVERSARIAL.decode(tracked).minus(target).square().sum();
            z = z.minus(error.gradients().of(tracked).times(0.004f));
        }
        assertThat(Discs.centre(Patches.toImage(ADVERSARIAL.decode(z))))
                .containsExactly(new double[] {10, 6}, within(0.3));
    }

    /** The root mean square, over latents, of the errors in the mean and in a row of the covariance matrix. */
    private double distanceFromPrior(Autoencoder model) {
        Path file = folder.resolve("model.safetensors");
        model.write(file);
        Tensor z = Trained.read(file)
                .networks()
                .encode(
                        new Patches(Discs.SIDE)
                                .load(
                                        UNSEEN::get,
                                        IntStream.range(0, UNSEEN.size()).toArray()),
                        Pass.inference())
                .draw(Seed.of(4));
        Tensor centred = z.minus(z.mean(0));
        float[] covariance =
                centred.permute(1, 0).matmul(centred).times(1f / UNSEEN.size()).toArray();
        double sum = z.mean(0).square().sum().item();
        for (int i = 0; i < covariance.length; i++) {
            sum += Math.pow(covariance[i] - (i % (LATENTS + 1) == 0 ? 1 : 0), 2);
        }
        return Math.sqrt(sum / LATENTS);
    }

    private static Autoencoder train(AutoencoderTrainer trainer, int epochs) {
        return trainer.withImageSize(Discs.SIDE)
                .withLatents(LATENTS)
                .withEpochs(epochs)
                .train(Discs.of(1024, 1));
    }
}
