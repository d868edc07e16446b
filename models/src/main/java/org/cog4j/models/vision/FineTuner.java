package org.cog4j.models.vision;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layer.Network;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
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
 *         .train(VisionModel.pretrained("timm/resnet18.a1_in1k").withInputSize(128), images, targets);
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
                case BINARY_CROSS_ENTROPY ->
                    outputs.softplus().minus(outputs.times(targets)).mean();
                case SQUARED_ERROR -> Losses.meanSquaredError(outputs, targets);
                case ABSOLUTE_ERROR -> outputs.minus(targets).abs().mean();
            };
        }
    }

    /** Changed only while a copy is being made. */
    private static final class Plan {
        String lastStage = "layer4";
        String firstTrained = ResNet.STEM;
        int statisticsSample = 512;
        Optimizer optimizer = Optimizer.adam(0.005);
        int epochs = 1;
        int batchSize = 32;
        Seed seed = Seed.of(0);
        Progress progress = Progress.NONE;

        @Nullable
        Path checkpoint;

        Plan copy() {
            Plan copy = new Plan();
            copy.lastStage = lastStage;
            copy.firstTrained = firstTrained;
            copy.statisticsSample = statisticsSample;
            copy.optimizer = optimizer;
            copy.epochs = epochs;
            copy.batchSize = batchSize;
            copy.seed = seed;
            copy.progress = progress;
            copy.checkpoint = checkpoint;
            return copy;
        }
    }

    private final Loss loss;
    private final Plan plan;
    private final Trainer trainer;

    private FineTuner(Loss loss, Plan plan) {
        this.loss = loss;
        this.plan = plan;
        Trainer unsaved = Trainer.of(plan.optimizer)
                .withSchedule((step, steps) -> Schedule.cosine()
                        .withWarmup((long) Math.ceil(WARM_UP * steps))
                        .factor(step, steps))
                .withEpochs(plan.epochs)
                .withBatchSize(plan.batchSize)
                .withSeed(plan.seed)
                .withProgress(plan.progress);
        trainer = plan.checkpoint == null ? unsaved : unsaved.withCheckpoint(plan.checkpoint);
    }

    public static FineTuner of(Loss loss) {
        return new FineTuner(loss, new Plan());
    }

    /** Cuts the network after a stage, {@code layer1} to {@code layer4}, and pools that stage's features. */
    public FineTuner withLastStage(String stage) {
        ResNet.stageNumber(stage);
        return with(copy -> copy.lastStage = stage);
    }

    /** Leaves the weights before a stage, {@code layer1} to {@code layer4}, as they are. They cost no backward pass. */
    public FineTuner withFrozenBefore(String stage) {
        ResNet.stageNumber(stage);
        return with(copy -> copy.firstTrained = stage);
    }

    /** Sets on how many images the batch-norm statistics are re-estimated: 512 by default, and 0 to keep the model's. */
    public FineTuner withStatisticsSample(int images) {
        if (images < 0 || images == 1) {
            throw new InvalidInputException("the statistics' sample must be 0, or at least 2 images, not " + images);
        }
        return with(copy -> copy.statisticsSample = images);
    }

    /**
     * Sets Adam's peak rate, 0.005 by default. Its unit is the size of random weights that would give a channel the spread
     * it has, so that one rate suits every layer and network.
     */
    public FineTuner withLearningRate(double rate) {
        return with(copy -> copy.optimizer = Optimizer.adam(rate));
    }

    public FineTuner withEpochs(int epochs) {
        return with(copy -> copy.epochs = epochs);
    }

    public FineTuner withBatchSize(int batchSize) {
        return with(copy -> copy.batchSize = batchSize);
    }

    /** Seeds the order of the images. Nothing else is random. */
    public FineTuner withSeed(Seed seed) {
        return with(copy -> copy.seed = seed);
    }

    public FineTuner withProgress(Progress progress) {
        return with(copy -> copy.progress = progress);
    }

    /** Saves the run to a file, and resumes from it, as {@link Trainer#withCheckpoint(Path)} does. */
    public FineTuner withCheckpoint(Path file) {
        return with(copy -> copy.checkpoint = file);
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
        VisionModel start = prepare(model.withProgress(plan.progress), images);
        try (Scope scope = Scope.on(start.backend())) {
            Survey.Inputs inputs =
                    start.survey(images, INPUT_SAMPLE).inputsOf(start.network().convolutionsFrom(plan.firstTrained));
            TunedNetwork network = new TunedNetwork(start.network(), inputs, aligned.bestConstant());
            Batches batches = new Batches(start.preprocessing(), images);
            List<Double> losses = trainer.train(
                    marked(network, start, aligned),
                    images.size(),
                    (items, pass) -> loss.of(network.forward(batches.of(items), pass), aligned.of(items)));
            VisionModel trained = start.withArrays(network.saved(aligned.offsets(), aligned.units()));
            return new FineTunedModel(trained, loss, losses, describe());
        }
    }

    private VisionModel prepare(VisionModel model, Images images) {
        VisionModel cut = model.cutAfter(plan.lastStage);
        if (cut.network().convolutionsFrom(plan.firstTrained).isEmpty()) {
            throw new InvalidInputException(
                    "the network ends before " + plan.firstTrained + ", the first stage to train");
        }
        return plan.statisticsSample == 0 ? cut : cut.withStatisticsOf(images, plan.statisticsSample);
    }

    /**
     * A checkpoint knows its run by the first parameters and the first loss. Under a head of zeros these say nothing of the
     * targets or the input size, so a parameter that is never trained stands for them.
     */
    private Network marked(TunedNetwork network, VisionModel start, Targets targets) {
        Seed mark = targets.digest()
                .derive(describe().toString())
                .derive(start.preprocessing().height)
                .derive(start.preprocessing().width);
        Map<String, Parameter> parameters = new LinkedHashMap<>(network.parameters());
        parameters.put("mark", new Parameter(Tensor.uniform(mark, 64).times(100)));
        return () -> parameters;
    }

    private Map<String, String> describe() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("loss", loss.name());
        settings.put("firstTrained", plan.firstTrained);
        settings.put("statisticsSample", Integer.toString(plan.statisticsSample));
        settings.put("learningRate", Double.toString(plan.optimizer.learningRate()));
        settings.put("epochs", Integer.toString(plan.epochs));
        settings.put("batchSize", Integer.toString(plan.batchSize));
        settings.put("seed", Long.toString(plan.seed.value()));
        return settings;
    }

    private FineTuner with(Consumer<Plan> change) {
        Plan copy = plan.copy();
        change.accept(copy);
        return new FineTuner(loss, copy);
    }
}
