package org.cog4j.benchmarks;

import java.util.Random;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.models.autoencoder.AutoencoderTrainer;

/**
 * A training step of each autoencoder with its default settings, from 8-bit pixels in memory. The arguments are the side
 * of the images and the number of steps, of which the first half warms up.
 */
public final class AutoencoderStep {
    private static final int BATCH = 32;
    private static final int STEPS_PER_EPOCH = 10;

    private AutoencoderStep() {}

    public static void main(String[] args) {
        int side = Integer.parseInt(args[0]);
        int epochs = Integer.parseInt(args[1]) / STEPS_PER_EPOCH;
        Images images = Images.of(Labels.positional(STEPS_PER_EPOCH * BATCH), item -> {
            byte[] rgb = new byte[3 * side * side];
            new Random(item).nextBytes(rgb);
            return Image.of(side, side, rgb);
        });
        Stopwatch.print(Stream.of(AutoencoderTrainer.variational(), AutoencoderTrainer.adversarial())
                .map(trainer -> trainer.withImageSize(side).withEpochs(epochs))
                .mapToDouble(trainer -> Stopwatch.medianStep(
                        epochs * STEPS_PER_EPOCH,
                        progress -> trainer.withProgress(progress).train(images)))
                .toArray());
    }
}
