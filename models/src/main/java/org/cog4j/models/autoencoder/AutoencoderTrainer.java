package org.cog4j.models.autoencoder;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Schedule;
import org.cog4j.core.train.Trainer;
import org.cog4j.core.work.Progress;

/**
 * Trains an {@link Autoencoder}, as an immutable set of settings. By default: 128 latents, images of 64 × 64, batches of
 * 32, seed 0, no checkpoint.
 *
 * <pre>{@code
 * Autoencoder model = AutoencoderTrainer.adversarial().withSeed(Seed.of(1)).train(Images.read(folder));
 * }</pre>
 *
 * The loss for an image is its squared error, summed over pixels and colours on a scale of 0 to 1, plus a weighted term
 * that draws the latents towards N(0, I). Adam's rate rises for 100 steps and then falls along a cosine. Training runs on
 * the backend of the current {@link Scope}, by default the preferred one.
 */
public final class AutoencoderTrainer {
    private static final int USUAL_STEPS = 5000;
    private static final int FEWEST_USUAL_EPOCHS = 3;
    private static final int WARMUP_STEPS = 100;

    private final boolean adversarial;
    private final double priorWeight;
    private final Dimensions dimensions;
    private final boolean choosesEpochs;
    private final Trainer trainer;

    private AutoencoderTrainer(
            boolean adversarial, double priorWeight, Dimensions dimensions, boolean choosesEpochs, Trainer trainer) {
        this.adversarial = adversarial;
        this.priorWeight = priorWeight;
        this.dimensions = dimensions;
        this.choosesEpochs = choosesEpochs;
        this.trainer = trainer;
    }

    private static AutoencoderTrainer usual(boolean adversarial, double priorWeight) {
        Trainer trainer = Trainer.of(adam(2e-3))
                .withSchedule(Schedule.cosine().withWarmup(WARMUP_STEPS))
                .withTask("Training the autoencoder");
        return new AutoencoderTrainer(adversarial, priorWeight, new Dimensions(64, 128), true, trainer);
    }

    /** With the usual momentum of 0.9, the encoder and the discriminator chase each other in circles. */
    private static Optimizer adam(double rate) {
        return Optimizer.adam(rate).withBetas(0.5, 0.99);
    }

    /** Kingma and Welling's autoencoder. The prior's term is KL(q(z | x) ‖ N(0, I)), with a weight of 0.2. */
    public static AutoencoderTrainer variational() {
        return usual(false, 0.2);
    }

    /**
     * Makhzani et al.'s autoencoder, with a Gaussian posterior. The prior's term is −ln D(z) + 0.2 Σ |ln σ|, with a weight
     * of 1. A discriminator D learns the probability that z came from N(0, I); the sum keeps the posterior's noise alive.
     */
    public static AutoencoderTrainer adversarial() {
        return usual(true, 1);
    }

    /** Weighs the prior's term. More gives better samples and worse reconstructions; 0 gives a plain autoencoder. */
    public AutoencoderTrainer withPriorWeight(double weight) {
        if (!(weight >= 0 && Double.isFinite(weight))) {
            throw new InvalidInputException("the prior's weight must be 0 or more, not " + weight);
        }
        return new AutoencoderTrainer(adversarial, weight, dimensions, choosesEpochs, trainer);
    }

    /** Sets the number of latents, from 1 to 4,096. */
    public AutoencoderTrainer withLatents(int latents) {
        return with(new Dimensions(dimensions.side(), latents));
    }

    /** Sets the side of the square to which every image is stretched: a multiple of 16, up to 256. */
    public AutoencoderTrainer withImageSize(int side) {
        return with(new Dimensions(side, dimensions.latents()));
    }

    /** Sets the passes over the images. By default they are as many as make about 5,000 steps, and at least 3. */
    public AutoencoderTrainer withEpochs(int epochs) {
        return new AutoencoderTrainer(adversarial, priorWeight, dimensions, false, trainer.withEpochs(epochs));
    }

    public AutoencoderTrainer withBatchSize(int batchSize) {
        Require.atLeast("the batch size", batchSize, 2);
        return with(trainer.withBatchSize(batchSize));
    }

    /** Sets Adam's highest rate, by default 0.002. */
    public AutoencoderTrainer withLearningRate(double rate) {
        return with(trainer.withOptimizer(adam(rate)));
    }

    /** Seeds the first weights, the order of the images and all noise. */
    public AutoencoderTrainer withSeed(Seed seed) {
        return with(trainer.withSeed(seed));
    }

    /** Reports after every step. */
    public AutoencoderTrainer withProgress(Progress progress) {
        return with(trainer.withProgress(progress));
    }

    /** Saves the run in a folder, and resumes from there, as {@link Trainer#withCheckpointFile(Path)} does. */
    public AutoencoderTrainer withCheckpoints(Path folder) {
        return with(trainer.withCheckpointFile(folder.resolve("autoencoder.safetensors")));
    }

    /**
     * Trains a new model. Resized images are kept in half of the free heap; any that do not fit are made again in each
     * epoch, with the same result.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     * @throws InvalidInputException if an image cannot be read, the checkpoint is another run's, or the loss diverges
     */
    public Autoencoder train(Images images) {
        Require.atLeast("the number of images", images.size(), 1);
        Networks networks = new Networks(dimensions, trainer.seed());
        PriorLoss prior = priorLoss();
        Network both = () -> Network.parametersOf(new TreeMap<>(Map.of("model", networks, "prior", prior)));
        ImageCache cache = new ImageCache(images, dimensions, ImageCache.spareBytes());
        Patches patches = new Patches(dimensions.side());
        int stepsPerEpoch = (images.size() - 1) / trainer.batchSize() + 1;
        int usualEpochs = Math.max(FEWEST_USUAL_EPOCHS, Math.round((float) USUAL_STEPS / stepsPerEpoch));
        Trainer run = choosesEpochs ? trainer.withEpochs(usualEpochs) : trainer;
        Map<String, String> settings = settings(run, images, patches);
        List<Double> losses = run.withObjectiveSettings(settings)
                .train(both, stepsPerEpoch * run.batchSize(), (slots, pass) -> {
                    int[] items = fill(slots, images.size(), pass.nextSeed());
                    return loss(networks, prior, patches.load(cache::get, items), pass);
                });
        return new Autoencoder(new Trained(networks, settings, losses), Progress.NONE);
    }

    /** Rounds an epoch up to whole batches with images at random, because a small batch would upset batch norm. */
    private static int[] fill(int[] slots, int images, Seed seed) {
        return IntStream.of(slots)
                .map(slot ->
                        slot < images ? slot : seed.derive(slot).generator().nextInt(images))
                .toArray();
    }

    private static Tensor loss(Networks networks, PriorLoss prior, Tensor patches, Pass pass) {
        Posterior posterior = networks.encode(patches, pass);
        Tensor z = posterior.draw(pass.nextSeed());
        Tensor squaredError = Patches.squaredError(networks.decode(z, pass), patches);
        return squaredError.times(1f / patches.length(0)).plus(prior.of(posterior, z, pass));
    }

    private PriorLoss priorLoss() {
        float weight = (float) priorWeight;
        return adversarial
                ? new Adversary(dimensions.latents(), weight, trainer.seed().derive("discriminator"))
                : (posterior, z, pass) -> posterior.divergenceFromPrior().times(weight);
    }

    private Map<String, String> settings(Trainer run, Images images, Patches patches) {
        Map<String, String> settings = new LinkedHashMap<>(run.settings());
        settings.put("variant", adversarial ? "adversarial" : "variational");
        settings.put("imageSize", Integer.toString(dimensions.side()));
        settings.put("latents", Integer.toString(dimensions.latents()));
        settings.put("priorWeight", Double.toString(priorWeight));
        settings.put("images", Integer.toString(images.size()));
        settings.put("imageDigest", patches.loader.digest(images));
        return settings;
    }

    private AutoencoderTrainer with(Dimensions dimensions) {
        return new AutoencoderTrainer(adversarial, priorWeight, dimensions, choosesEpochs, trainer);
    }

    private AutoencoderTrainer with(Trainer trainer) {
        return new AutoencoderTrainer(adversarial, priorWeight, dimensions, choosesEpochs, trainer);
    }
}
