package org.cog4j.models.embedding;

import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.train.Trainer;
import org.jspecify.annotations.Nullable;

/** One fit of one model from one seed. A step depends only on the parameters, the seed and its own number. */
final class Training {
    private final Choices choices;
    private final Model model;
    private final Plan plan;
    private final Convergence convergence;
    private final Seed seed;
    private final History history = new History();

    Training(Choices choices, Model model, Plan plan, Convergence convergence, Seed seed) {
        this.choices = choices;
        this.model = model;
        this.plan = plan;
        this.convergence = convergence;
        this.seed = seed;
    }

    /** Trains the model in place. The task names the work in reports of progress, and its checkpoint. */
    Outcome run(String task, Options options) {
        Map<String, String> settings = settings();
        Checkpoint checkpoint = null;
        if (options.checkpoints != null) {
            String name = task.replaceAll("[^\\w.]+", "-") + ".safetensors";
            checkpoint = new Checkpoint(options.checkpoints.resolve(name), settings, model, history);
            checkpoint.restore();
            // A folder that cannot be written should fail before the work, not after it.
            checkpoint.save();
        }
        descend("Fitting " + task, options, checkpoint);
        return new Outcome(
                choices, model, history.losses, convergence.isMet(history.figures), settings, options.epochs > 0, 1);
    }

    private void descend(String task, Options options, @Nullable Checkpoint checkpoint) {
        int perEpoch = plan.stepsPerEpoch(choices.size());
        long steps = (long) perEpoch * plan.epochs();
        ChoiceLikelihood likelihood =
                new ChoiceLikelihood(choices, model.embedding(), Math.min(choices.size(), plan.batchSize()));
        long savedAt = System.nanoTime();
        model.prepare(history.steps);
        while (history.steps < steps && !(plan.stopsEarly() && convergence.isMet(history.figures))) {
            Shuffle order = new Shuffle(choices.size(), seed.derive("order").derive(history.steps / perEpoch));
            for (int batch = (int) (history.steps % perEpoch); batch < perEpoch; batch++) {
                boolean interrupted = Thread.currentThread().isInterrupted();
                if (checkpoint != null
                        && (interrupted || System.nanoTime() - savedAt >= Trainer.CHECKPOINT_INTERVAL.toNanos())) {
                    checkpoint.save();
                    savedAt = System.nanoTime();
                }
                if (interrupted) {
                    throw new CancellationException(task + " was interrupted");
                }
                int from = batch * plan.batchSize();
                int size = Math.min(plan.batchSize(), choices.size() - from);
                history.lossSum += likelihood.score(size, place -> order.get(from + place));
                requireFinite(history.lossSum);
                model.descend(
                        likelihood.gradient(),
                        Adam.step(history.steps, plan.rateAt(history.steps, steps)),
                        history.steps + 1);
                options.progress.update(task, ++history.steps, steps);
            }
            finishEpoch();
        }
        if (checkpoint != null) {
            checkpoint.save();
        }
        if (history.steps < steps) {
            options.progress.update(task, steps, steps);
        }
    }

    private void requireFinite(double loss) {
        if (!Double.isFinite(loss)) {
            throw new InvalidInputException("the fit diverged; use a learning rate below " + plan.rate());
        }
    }

    private void finishEpoch() {
        double loss = history.lossSum / choices.size();
        history.lossSum = 0;
        history.losses.add(loss);
        if (history.losses.size() > convergence.burnIn()) {
            history.figures.add(convergence.figure().applyAsDouble(loss));
        }
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new TreeMap<>(model.settings());
        settings.put("schedule", plan.published() ? "published" : "short");
        settings.put("startingDimensions", Integer.toString(plan.dimensions()));
        settings.put("batchSize", Integer.toString(plan.batchSize()));
        settings.put("epochs", (plan.stopsEarly() ? "at most " : "") + plan.epochs());
        settings.put("learningRate", Double.toString(plan.rate()));
        settings.put("seed", Long.toString(seed.value()));
        settings.put("trials", Integer.toString(choices.size()));
        settings.put("trialDigest", Long.toHexString(choices.digest));
        return settings;
    }
}
