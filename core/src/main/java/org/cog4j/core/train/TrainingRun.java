package org.cog4j.core.train;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Gradients;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/** One call of {@link Trainer#train}. A step depends only on its number and the parameters, so resuming is exact. */
final class TrainingRun {
    private final Trainer.Plan plan;
    private final Network network;
    private final int items;
    private final Objective objective;
    private final int stepsPerEpoch;
    private final long steps;
    private long orderEpoch = -1;
    private int[] order = {};

    TrainingRun(Trainer.Plan plan, Network network, int items, Objective objective) {
        this.plan = plan;
        this.network = network;
        this.items = items;
        this.objective = objective;
        // Batch norm cannot train on a batch of one.
        stepsPerEpoch = Math.max(1, items / plan.batchSize + (items % plan.batchSize > 1 ? 1 : 0));
        steps = (long) stepsPerEpoch * plan.epochs;
    }

    List<Double> finish() {
        Backend backend = plan.backend != null ? plan.backend : network.backend();
        network.moveTo(backend);
        try (Scope run = Scope.on(backend)) {
            Descent descent = new Descent(plan.optimizer, network);
            Checkpoint checkpoint = plan.checkpoint == null
                    ? null
                    : new Checkpoint(plan.checkpoint, settings(), outset(), network, descent);
            Optional<Checkpoint.Place> saved =
                    checkpoint == null ? Optional.empty() : checkpoint.restore(plan.epochs, steps);
            Checkpoint.Place start = saved.orElse(new Checkpoint.Place(0, new double[plan.epochs]));
            if (checkpoint != null && saved.isEmpty()) {
                // A place that cannot be written should fail now, not after a minute's work.
                checkpoint.save(start, null);
            }
            LossLog losses = new LossLog(stepsPerEpoch, start.lossSums(), start.steps());
            loop(run, start.steps(), descent, losses, checkpoint);
            List<Double> means = losses.means();
            requireFiniteParameters();
            return means;
        }
    }

    private void loop(Scope run, long firstStep, Descent descent, LossLog losses, @Nullable Checkpoint checkpoint) {
        run.runOutside(() -> plan.progress.update(plan.task, firstStep, steps));
        long savedAt = System.nanoTime();
        for (long step = firstStep; step < steps; step++) {
            takeStep(step, descent, losses);
            long done = step + 1;
            run.runOutside(() -> report(done));
            boolean interrupted = Thread.currentThread().isInterrupted();
            boolean due = done == steps || System.nanoTime() - savedAt >= plan.checkpointInterval.toNanos();
            if (checkpoint != null && (due || interrupted)) {
                Checkpoint.Place place = new Checkpoint.Place(done, losses.sums());
                requireFiniteParameters();
                Outset pause = null;
                try {
                    pause = interrupted || done == steps ? outsetDespiteInterrupt() : null;
                } finally {
                    checkpoint.save(place, pause);
                }
                savedAt = System.nanoTime();
            }
            if (interrupted) {
                throw new CancellationException("training was interrupted after step " + done + " of " + steps);
            }
        }
    }

    private void takeStep(long step, Descent descent, LossLog losses) {
        try (Scope scope = Scope.step()) {
            Pass pass = pass(step);
            Tensor loss = objective.loss(batch(step), pass);
            descent.requireOwnParameters(pass);
            Gradients gradients = loss.gradients();
            losses.add(loss);
            descent.step(descent.limited(gradients, plan.gradientLimit), step, plan.schedule.factor(step, steps));
        }
        losses.fetchIfFull();
    }

    private void report(long done) {
        plan.progress.update(plan.task, done, steps);
        if (done % stepsPerEpoch == 0) {
            plan.afterEpoch.accept((int) (done / stepsPerEpoch));
        }
    }

    /** Tries the first batch, and then undoes what that did to running statistics. */
    private Outset outset() {
        Map<String, FloatArray> initial = network.state();
        try (Scope scope = Scope.step()) {
            return new Outset(
                    Outset.digest(initial), objective.loss(batch(0), pass(0)).item());
        } finally {
            network.restore(initial);
        }
    }

    private Outset outsetDespiteInterrupt() {
        boolean interrupted = Thread.interrupted();
        try {
            return outset();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Pass pass(long step) {
        return Pass.training(plan.seed.derive("pass").derive(step));
    }

    /** The latest update has not shown in any loss yet. */
    private void requireFiniteParameters() {
        network.parameters().forEach((name, parameter) -> {
            for (float value : parameter.value().toArray()) {
                if (!Float.isFinite(value)) {
                    throw LossLog.diverged("parameter '" + name + "' holds " + value);
                }
            }
        });
    }

    private int[] batch(long step) {
        long epoch = step / stepsPerEpoch;
        if (epoch != orderEpoch) {
            order = PermutationSampler.natural(items);
            if (plan.shuffled) {
                ArraySampler.shuffle(plan.seed.derive("order").derive(epoch).generator(), order);
            }
            orderEpoch = epoch;
        }
        int index = (int) (step % stepsPerEpoch);
        int from = index * plan.batchSize;
        return Arrays.copyOfRange(order, from, index == stepsPerEpoch - 1 ? items : from + plan.batchSize);
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>(plan.objectiveSettings);
        settings.put("number of items", Integer.toString(items));
        settings.put("batch size", Integer.toString(plan.batchSize));
        settings.put("number of epochs", Integer.toString(plan.epochs));
        if (!plan.shuffled) {
            settings.put("order", "as numbered");
        }
        settings.put("seed", Long.toString(plan.seed.value()));
        settings.put("optimizer", describe(plan.optimizer));
        settings.put(
                "schedule",
                LongStream.of(0, steps / 100, steps / 10, steps / 3, steps / 2, steps - 1)
                        .mapToObj(step -> String.format(Locale.ROOT, "%.6g", plan.schedule.factor(step, steps)))
                        .toList()
                        .toString());
        return settings;
    }

    /** Spelt out, because what a record's {@code toString} gives may change with the JDK. */
    private static String describe(Optimizer optimizer) {
        if (optimizer instanceof Optimizer.Adam adam) {
            return String.format(
                    Locale.ROOT,
                    "Adam(rate %g, betas %g %g, epsilon %g, decay %g)",
                    adam.learningRate(),
                    adam.beta1(),
                    adam.beta2(),
                    adam.epsilon(),
                    adam.weightDecay());
        }
        if (optimizer instanceof Optimizer.Muon muon) {
            return String.format(Locale.ROOT, "Muon(rate %g) with %s", muon.learningRate(), describe(muon.others()));
        }
        Optimizer.Sgd sgd = (Optimizer.Sgd) optimizer;
        return String.format(
                Locale.ROOT,
                "SGD(rate %g, momentum %g, decay %g)",
                sgd.learningRate(),
                sgd.momentum(),
                sgd.weightDecay());
    }
}
