package org.cog4j.models.vision;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.ImageLoader;
import org.cog4j.core.train.Losses;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Schedule;
import org.cog4j.core.train.Trainer;
import org.cog4j.core.work.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Trains a pretrained network, under a new linear head on its pooled features, to predict numbers from images. Immutable.
 *
 * <pre>{@code
 * FineTunedModel model = FineTuner.of(FineTuner.Loss.BINARY_CROSS_ENTROPY)
 *         .withLastStage("layer3")
 *         .withFrozenBefore("layer2")
 *         .train(VisionModel.pretrained("timm/resnet18.a1_in1k").withImageSize(128), images, targets);
 * }</pre>
 *
 * Batch-norm statistics are re-estimated once, on a sample of the images, and no batch's own are used after that. So an
 * image's output never depends on its batch. By default the whole network is trained for one epoch, in batches of 32, by
 * Adam at a rate that rises over the first twentieth of the steps and falls along a cosine.
 */
public final class FineTuner {
    private static final int INPUT_SAMPLE = 128;
    private static final double WARM_UP = 0.05;

    /** What is minimised, as a mean over images and outputs. */
    public enum Loss {
        /** −t ln p − (1 − t) ln(1 − p), for targets t anywhere from 0 to 1. Predictions are probabilities. */
        BINARY_CROSS_ENTROPY,
        /** The squared error, in standard deviations of each target. Predictions are in the targets' own units. */
        SQUARED_ERROR,
        /** The absolute error, likewise. */
        ABSOLUTE_ERROR;

        boolean givesProbabilities() {
            return this == BINARY_CROSS_ENTROPY;
        }

        Tensor of(Tensor outputs, Tensor targets) {
            return switch (this) {
                case BINARY_CROSS_ENTROPY -> Losses.binaryCrossEntropy(outputs, targets);
                case SQUARED_ERROR -> Losses.meanSquaredError(outputs, targets);
                case ABSOLUTE_ERROR -> Losses.meanAbsoluteError(outputs, targets);
            };
        }
    }

    private final Loss loss;
    private final @Nullable String lastStage;
    private final String firstTrained;
    private final int statisticsSample;
    private final Trainer trainer;

    private FineTuner(
            Loss loss, @Nullable String lastStage, String firstTrained, int statisticsSample, Trainer trainer) {
        this.loss = loss;
        this.lastStage = lastStage;
        this.firstTrained = firstTrained;
        this.statisticsSample = statisticsSample;
        this.trainer = trainer;
    }

    public static FineTuner of(Loss loss) {
        Trainer trainer = Trainer.of(Optimizer.adam(0.005))
                .withSchedule((step, steps) -> Schedule.cosine()
                        .withWarmup((long) Math.ceil(WARM_UP * steps))
                        .factor(step, steps))
                .withTask("Fine-tuning the network");
        return new FineTuner(loss, null, ResNet.STEM, 512, trainer);
    }

    /** Cuts the network after a stage, {@code layer1} to {@code layer4}, and pools that stage's features. */
    public FineTuner withLastStage(String stage) {
        ResNet.stageNumber(stage);
        return new FineTuner(loss, stage, firstTrained, statisticsSample, trainer);
    }

    /** Leaves the weights before a stage, {@code layer1} to {@code layer4}, as they are. They cost no backward pass. */
    public FineTuner withFrozenBefore(String stage) {
        ResNet.stageNumber(stage);
        return new FineTuner(loss, lastStage, stage, statisticsSample, trainer);
    }

    /** Sets on how many images the batch-norm statistics are re-estimated: 512 by default, and 0 to keep the model's. */
    public FineTuner withStatisticsSample(int images) {
        if (images < 0 || images == 1) {
            throw new InvalidInputException("the statistics' sample must be 0, or at least 2 images, not " + images);
        }
        return new FineTuner(loss, lastStage, firstTrained, images, trainer);
    }

    /**
     * Sets Adam's peak rate, 0.005 by default. Its unit is the size of random weights that would give a channel the spread
     * it has, so that one rate suits every layer and network.
     */
    public FineTuner withLearningRate(double rate) {
        return with(trainer.withOptimizer(Optimizer.adam(rate)));
    }

    public FineTuner withEpochs(int epochs) {
        return with(trainer.withEpochs(epochs));
    }

    public FineTuner withBatchSize(int batchSize) {
        return with(trainer.withBatchSize(batchSize));
    }

    /** Seeds the order of the images. Nothing else is random. */
    public FineTuner withSeed(Seed seed) {
        return with(trainer.withSeed(seed));
    }

    public FineTuner withProgress(Progress progress) {
        return with(trainer.withProgress(progress));
    }

    /** Saves the run in a folder, and resumes from there, as {@link Trainer#withCheckpointFile(Path)} does. */
    public FineTuner withCheckpoints(Path folder) {
        return with(trainer.withCheckpointFile(folder.resolve("fine-tuning.safetensors")));
    }

    /**
     * Trains a copy of the model, on its backend and at its input size. Images are made a batch at a time.
     *
     * @param targets a row of one or more outputs for each image, matched by label
     * @throws InvalidInputException if the labels differ, a target does not suit the loss, or training diverges
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public FineTunedModel train(VisionModel model, Images images, Patterns targets) {
        targets.labels().match(images.labels(), "the targets", "the images");
        Targets aligned = new Targets(targets.alignTo(images.labels()), loss);
        VisionModel start = prepare(model.withProgress(trainer.progress()), images);
        try (Scope scope = Scope.on(start.backend())) {
            Survey.Inputs inputs =
                    start.survey(images, INPUT_SAMPLE).inputsOf(start.resNet().convolutionsFrom(firstTrained));
            TunedNetwork network = new TunedNetwork(start.resNet(), inputs, aligned.bestConstant());
            ImageLoader loader = start.preprocessing().loader();
            // Under a head of zeros, the first loss tells a checkpoint nothing of the data.
            List<Double> losses = trainer.withObjectiveSettings(settings())
                    .withObjectiveSetting(
                            "input size", start.preprocessing().width + " × " + start.preprocessing().height)
                    .withObjectiveSetting("imageDigest", loader.digest(images))
                    .withObjectiveSetting("targetDigest", aligned.digest())
                    .train(
                            network,
                            images.size(),
                            (items, pass) ->
                                    loss.of(network.forward(loader.load(images::get, items), pass), aligned.of(items)));
            VisionModel trained = start.withArrays(network.saved(aligned.offsets(), aligned.units()));
            return new FineTunedModel(
                    trained.withProgress(Progress.NONE), loss, targets.channelNames(), losses, settings());
        }
    }

    private VisionModel prepare(VisionModel model, Images images) {
        if (lastStage != null && model.resNet().convolutionsFrom(lastStage).isEmpty()) {
            throw new InvalidInputException("the network ends before " + lastStage + ", the last stage to keep");
        }
        VisionModel cut = model.cutAfter(lastStage == null ? "layer4" : lastStage);
        if (cut.resNet().convolutionsFrom(firstTrained).isEmpty()) {
            throw new InvalidInputException("the network ends before " + firstTrained + ", the first stage to train");
        }
        return statisticsSample == 0 ? cut : cut.withStatisticsOf(images, statisticsSample);
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("loss", loss.name());
        settings.put("firstTrained", firstTrained);
        settings.put("statisticsSample", Integer.toString(statisticsSample));
        settings.putAll(trainer.settings());
        return settings;
    }

    private FineTuner with(Trainer trainer) {
        return new FineTuner(loss, lastStage, firstTrained, statisticsSample, trainer);
    }
}
