package org.cog4j.models.autoencoder;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.BatchLoop;
import org.cog4j.core.work.Progress;

/**
 * A model from {@link AutoencoderTrainer} that turns images into latents and back. Immutable, and safe to share between
 * threads. Each image is stretched whole to {@link #imageSize()} pixels square. The images that it returns are decoded when
 * asked for, so any number fit in memory. It runs on the backend on which it was trained or read.
 */
public final class Autoencoder {
    private static final int BATCH_SIZE = 32;

    private final Trained trained;
    private final Networks networks;
    private final Progress progress;

    Autoencoder(Trained trained, Progress progress) {
        this.trained = trained;
        this.progress = progress;
        networks = trained.networks();
    }

    /**
     * Loads what {@link #write} saved.
     *
     * @throws InvalidInputException if the file is missing, damaged or holds something else
     */
    public static Autoencoder read(Path file) {
        return new Autoencoder(Trained.read(file), Progress.NONE);
    }

    /** Saves the weights, settings and losses as safetensors, whole or not at all. */
    public void write(Path file) {
        trained.write(file);
    }

    /** Reports the images encoded. */
    public Autoencoder withProgress(Progress progress) {
        return new Autoencoder(trained, progress);
    }

    public int imageSize() {
        return networks.dimensions.side();
    }

    public int latents() {
        return networks.dimensions.latents();
    }

    /** Says how the model was trained: {@code variant}, {@code priorWeight}, {@code epochs}, {@code seed} and so on. */
    public Map<String, String> settings() {
        return trained.settings();
    }

    /** Returns each epoch's mean loss for an image, which for the adversarial variant includes the discriminator's. */
    public List<Double> losses() {
        return trained.losses();
    }

    /**
     * Returns the mean of each image's posterior, under the image's label.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public Patterns encode(Images images) {
        Patterns.Builder codes = Patterns.builder(images.labels());
        forEachBatch(images, patches -> codes.addRows(meanOf(patches).toArray(), patches.length(0)));
        return codes.build();
    }

    /**
     * Returns the image for each row of latents, under the row's label.
     *
     * @throws InvalidInputException if the rows have another length than {@link #latents()}, or a value is not finite
     */
    public Images decode(Patterns codes) {
        if (codes.columns() != latents()) {
            throw new InvalidInputException("the autoencoder has " + latents() + " latents, not " + codes.columns());
        }
        for (int item = 0; item < codes.rows(); item++) {
            finiteRow(codes, item);
        }
        return decoded(codes.labels(), item -> Tensor.of(finiteRow(codes, item), 1, latents()));
    }

    /**
     * Runs the decoder as a differentiable function, in the caller's {@link Scope}. It takes [batch, latents] on the
     * model's backend, and gives [batch, side, side, 3]. Black is 0 and white is 1, but nothing is clipped. Gradients
     * reach the latents, never the weights.
     */
    public Tensor decode(Tensor z) {
        if (z.rank() != 2 || z.length(1) != latents()) {
            throw new InvalidInputException("the decoder takes a tensor of [batch, " + latents() + "], not " + z);
        }
        return Patches.toPixels(networks.decode(z, Pass.inference()));
    }

    /** Returns the mean squared error of the decoded codes, over all pixels and colours, on a scale of 0 to 1. */
    public double reconstructionError(Images images) {
        double[] sum = {0};
        forEachBatch(
                images,
                patches -> sum[0] += Patches.squaredError(networks.decode(meanOf(patches), Pass.inference()), patches)
                        .item());
        return sum[0] / images.size() / networks.dimensions.valuesPerImage();
    }

    /** Decodes draws from N(0, I), labelled by position. Sample <i>i</i> depends only on the seed and <i>i</i>. */
    public Images sample(int count, Seed seed) {
        Require.atLeast("the number of samples", count, 1);
        return decoded(Labels.positional(count), item -> Tensor.normal(seed.derive(item), 1, latents()));
    }

    /**
     * Decodes evenly spaced points on the straight line between two images' codes, labelled by position. The first and
     * the last of the {@code steps} images are the two reconstructions.
     */
    public Images interpolate(Image from, Image to, int steps) {
        if (steps < 2) {
            throw new InvalidInputException("an interpolation needs at least 2 steps, not " + steps);
        }
        Patterns ends = withProgress(Progress.NONE).encode(Images.of(Labels.positional(2), List.of(from, to)::get));
        return decoded(Labels.positional(steps), step -> {
            double share = (double) step / (steps - 1);
            float[] z = new float[latents()];
            for (int i = 0; i < z.length; i++) {
                z[i] = (float) ((1 - share) * ends.get(0, i) + share * ends.get(1, i));
            }
            return Tensor.of(z, 1, z.length);
        });
    }

    @Override
    public String toString() {
        return "Autoencoder " + settings();
    }

    private Tensor meanOf(Tensor patches) {
        return networks.encode(patches, Pass.inference()).mean();
    }

    private Images decoded(Labels labels, IntFunction<Tensor> code) {
        return Images.of(labels, item -> {
            try (Scope scope = Scope.on(networks.backend)) {
                return Patches.toImage(decode(code.apply(item)));
            }
        });
    }

    private void forEachBatch(Images images, Consumer<Tensor> work) {
        Patches patches = new Patches(imageSize());
        BatchLoop.of(images.size(), BATCH_SIZE)
                .withProgress("Encoding", progress)
                .run(networks.backend, items -> work.accept(patches.load(images::get, items)));
    }

    private static float[] finiteRow(Patterns codes, int item) {
        float[] row = new float[codes.columns()];
        for (int i = 0; i < row.length; i++) {
            row[i] = (float) codes.get(item, i);
            if (!Float.isFinite(row[i])) {
                throw new InvalidInputException(
                        "latent " + (i + 1) + " of '" + codes.labels().get(item) + "' is " + codes.get(item, i));
            }
        }
        return row;
    }
}
