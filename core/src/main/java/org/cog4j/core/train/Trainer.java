package org.cog4j.core.train;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.io.Require;
import org.cog4j.core.layer.Network;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.jspecify.annotations.Nullable;

/**
 * The training loop, as an immutable set of settings. By default: one epoch, batches of 32, a constant learning rate,
 * seed 0, no checkpoint.
 *
 * <pre>{@code
 * List<Double> losses = Trainer.of(Optimizer.adam(1e-3))
 *         .withEpochs(20)
 *         .withCheckpointFile(Path.of("run.safetensors"))
 *         .train(network, count, (items, pass) ->
 *                 Losses.crossEntropy(network.forward(pixels(items), pass), classes(items)));
 * }</pre>
 *
 * Each epoch takes every item once, in an order that depends only on the seed and the epoch. The last batch may be
 * smaller; a single item left over joins the batch before it.
 */
public final class Trainer {
    /** How often every model's training is saved. */
    public static final Duration CHECKPOINT_INTERVAL = Duration.ofMinutes(1);

    private final Plan plan;

    /** Changed only while a copy is being made. */
    static final class Plan {
        Optimizer optimizer;
        String task = "Training";
        Schedule schedule = Schedule.constant();
        double gradientLimit = Double.POSITIVE_INFINITY;
        int epochs = 1;
        int batchSize = 32;
        boolean shuffled = true;
        Seed seed = Seed.of(0);
        Progress progress = Progress.NONE;
        IntConsumer afterEpoch = epoch -> {};
        Duration checkpointInterval = CHECKPOINT_INTERVAL;
        final Map<String, String> objectiveSettings = new LinkedHashMap<>();

        @Nullable
        Path checkpoint;

        @Nullable
        Backend backend;

        Plan(Optimizer optimizer) {
            this.optimizer = optimizer;
        }

        Plan copy() {
            Plan copy = new Plan(optimizer);
            copy.task = task;
            copy.schedule = schedule;
            copy.gradientLimit = gradientLimit;
            copy.epochs = epochs;
            copy.batchSize = batchSize;
            copy.shuffled = shuffled;
            copy.seed = seed;
            copy.progress = progress;
            copy.afterEpoch = afterEpoch;
            copy.checkpointInterval = checkpointInterval;
            copy.objectiveSettings.putAll(objectiveSettings);
            copy.checkpoint = checkpoint;
            copy.backend = backend;
            return copy;
        }
    }

    private Trainer(Plan plan) {
        this.plan = plan;
    }

    public static Trainer of(Optimizer optimizer) {
        return new Trainer(new Plan(optimizer));
    }

    public Trainer withOptimizer(Optimizer optimizer) {
        return with(copy -> copy.optimizer = optimizer);
    }

    public Trainer withSchedule(Schedule schedule) {
        return with(copy -> copy.schedule = schedule);
    }

    /** Scales a step's gradients down together whenever their joint length exceeds this. */
    public Trainer withGradientLimit(double limit) {
        Require.positive("the limit of the gradient", limit);
        return with(copy -> copy.gradientLimit = limit).withObjectiveSetting("gradient limit", Double.toString(limit));
    }

    public Trainer withEpochs(int epochs) {
        Require.positive("the number of epochs", epochs);
        return with(copy -> copy.epochs = epochs);
    }

    public Trainer withBatchSize(int batchSize) {
        Require.positive("the batch size", batchSize);
        return with(copy -> copy.batchSize = batchSize);
    }

    /** Seeds the order of the items and each step's {@link org.cog4j.core.layer.Pass}. */
    public Trainer withSeed(Seed seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Takes the items as they are numbered, which suits a stream of generated ones. */
    public Trainer withoutShuffling() {
        return with(copy -> copy.shuffled = false);
    }

    /** Reports after every step. */
    public Trainer withProgress(Progress progress) {
        return with(copy -> copy.progress = progress);
    }

    /** Names the work in reports of progress, as in "Training the autoencoder". */
    public Trainer withTask(String task) {
        return with(copy -> copy.task = task);
    }

    /** Calls back with the number of each finished epoch, from 1: the place to validate the network. */
    public Trainer withAfterEpoch(IntConsumer afterEpoch) {
        return with(copy -> copy.afterEpoch = afterEpoch);
    }

    /** Moves the network to this backend for training, and leaves it there. By default it trains where it is. */
    public Trainer withBackend(Backend backend) {
        return with(copy -> copy.backend = backend);
    }

    /**
     * Saves the run to a file every minute, when interrupted, and at the end. If the file exists, the run resumes from
     * it and, on the {@code cpu} backend, ends with the very parameters of an unbroken run. A file from a run with other
     * settings, other initial parameters or another loss on the first batch is refused.
     */
    public Trainer withCheckpointFile(Path file) {
        return with(copy -> copy.checkpoint = file);
    }

    /** As {@link #withCheckpointFile(Path)}, at another interval. */
    public Trainer withCheckpointFile(Path file, Duration interval) {
        return withCheckpointFile(file).with(copy -> copy.checkpointInterval = interval);
    }

    /** Names a setting of the objective, such as a penalty's weight, so that a checkpoint with another is refused. */
    public Trainer withObjectiveSetting(String name, String value) {
        return with(copy -> copy.objectiveSettings.put(name, value));
    }

    /** As {@link #withObjectiveSetting}, for several. */
    public Trainer withObjectiveSettings(Map<String, String> settings) {
        return with(copy -> copy.objectiveSettings.putAll(settings));
    }

    public int batchSize() {
        return plan.batchSize;
    }

    public Seed seed() {
        return plan.seed;
    }

    public Progress progress() {
        return plan.progress;
    }

    /** Returns {@code epochs}, {@code batchSize}, {@code learningRate} and {@code seed}, for a model to keep on record. */
    public Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("epochs", Integer.toString(plan.epochs));
        settings.put("batchSize", Integer.toString(plan.batchSize));
        settings.put("learningRate", Double.toString(plan.optimizer.learningRate()));
        settings.put("seed", Long.toString(plan.seed.value()));
        return settings;
    }

    /**
     * Trains the network in place on items 0 to {@code items − 1}.
     *
     * @return for each epoch, the mean of its batches' losses
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     * @throws org.cog4j.core.io.InvalidInputException if the loss stops being finite; the last checkpoint is kept
     */
    public List<Double> train(Network network, int items, Objective objective) {
        Require.positive("the number of items", items);
        return new TrainingRun(plan, network, items, objective).finish();
    }

    private Trainer with(Consumer<Plan> change) {
        Plan copy = plan.copy();
        change.accept(copy);
        return new Trainer(copy);
    }
}
