package org.cog4j.models.slots;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.core.train.ImageLoader;
import org.cog4j.core.train.Trainer;
import org.cog4j.core.work.Progress;
import org.cog4j.models.internal.unet.Regimen;

/**
 * Trains Slot Attention or MONet on any images, without labels. By default: four slots, images stretched to 32 × 32, and
 * 6,000 steps of 16 images. Immutable.
 *
 * <pre>{@code
 * SlotModel model = SlotTrainer.of(SlotMethod.MONET).train(Images.read(Path.of("scenes")));
 * Segmentation masks = model.segment(Image.read(Path.of("scene.png")));
 * }</pre>
 */
public final class SlotTrainer {
    private static final double RATE = 0.01;

    private final SlotMethod method;
    private final int side;
    private final int slots;
    private final Regimen regimen;

    private SlotTrainer(SlotMethod method, int side, int slots, Regimen regimen) {
        this.method = method;
        this.side = side;
        this.slots = slots;
        this.regimen = regimen;
    }

    public static SlotTrainer of(SlotMethod method) {
        return new SlotTrainer(method, 32, 4, Regimen.of(6000));
    }

    /** Sets the side to which images are stretched: a multiple of 8 from 16 to 128. */
    public SlotTrainer withImageSize(int side) {
        return new SlotTrainer(method, side, slots, regimen);
    }

    /** Sets the number of parts, the background's included. */
    public SlotTrainer withSlots(int slots) {
        return new SlotTrainer(method, side, slots, regimen);
    }

    public SlotTrainer withSteps(int steps) {
        return with(regimen.withSteps(steps));
    }

    public SlotTrainer withSeed(Seed seed) {
        return with(regimen.withSeed(seed));
    }

    public SlotTrainer withProgress(Progress progress) {
        return with(regimen.withProgress(progress));
    }

    /** Saves the run in a folder, and resumes from there, as {@link Trainer#withCheckpointFile(Path)} does. */
    public SlotTrainer withCheckpoints(Path folder) {
        return with(regimen.withCheckpoint(folder.resolve("slots.safetensors")));
    }

    /** Trains on images drawn at random from these, and on their mirror images, on the current scope's backend. */
    public SlotModel train(Images images) {
        Decomposer network = method.build(side, slots, regimen.seed().derive("weights"));
        ImageLoader loader = ImageLoader.of(side, side, 0, 1);
        Map<String, String> settings = Map.of(
                "method", method.name(),
                "imageSize", Integer.toString(side),
                "slots", Integer.toString(slots),
                "steps", Integer.toString(regimen.steps()),
                "seed", Long.toString(regimen.seed().value()));
        Trainer trainer = regimen.trainer(RATE, 0.3)
                .withTask("Training " + method.title())
                .withObjectiveSettings(settings)
                .withObjectiveSetting("imageDigest", loader.digest(images));
        regimen.<Image>train(
                trainer,
                network,
                images.size(),
                i -> images.get(i).resize(side, side),
                Image::mirrored,
                (batch, step, pass) -> network.explain(
                                loader.load(
                                        batch::get,
                                        IntStream.range(0, batch.size()).toArray()),
                                pass)
                        .loss());
        return new SlotModel(network, side, settings, Progress.NONE);
    }

    private SlotTrainer with(Regimen changed) {
        return new SlotTrainer(method, side, slots, changed);
    }
}
