package org.cog4j.core.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.layer.Network;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Tensor;

/**
 * Smith's learning-rate range test: trains briefly at an ever higher rate, and watches for where the loss turns bad. Smith
 * raises the rate linearly and reads the plot by eye. Here it rises geometrically, by default in 100 steps from 10⁻⁶ to 1,
 * and the plot is read by the rule of {@link Result#highest}. Immutable.
 *
 * <pre>{@code
 * RangeSearch.Result rates = RangeSearch.of(Optimizer.adam(1)).search(network, count, objective);
 * Trainer.of(Optimizer.adam(rates.highest())).withSchedule(rates.cyclical(500)).train(network, count, objective);
 * }</pre>
 */
public final class RangeSearch {
    private static final double SMOOTHING = 0.7;
    private static final double TOLERANCE = 0.05;
    private static final double SAFETY = 3;
    private static final double LOWEST_FACTOR = 0.05;

    private final Optimizer optimizer;
    private final double from;
    private final double to;
    private final int steps;
    private final int batchSize;
    private final Seed seed;

    /** The smoothed loss after a step at this rate. */
    public record Point(double rate, double loss) {}

    /**
     * What a search found.
     *
     * @param highest a third of the last rate at which the smoothed loss was within 5% of its least value
     * @param curve the loss at each rate, until it diverged
     */
    public record Result(double highest, List<Point> curve) {
        public Result {
            curve = List.copyOf(curve);
        }

        /** Returns the cycle, from a twentieth of {@link #highest} up to it, for an optimiser of that rate. */
        public Schedule cyclical(long halfCycle) {
            return Schedule.cyclical(halfCycle, LOWEST_FACTOR);
        }
    }

    private RangeSearch(Optimizer optimizer, double from, double to, int steps, int batchSize, Seed seed) {
        this.optimizer = optimizer;
        this.from = from;
        this.to = to;
        this.steps = steps;
        this.batchSize = batchSize;
        this.seed = seed;
    }

    /** Searches for this optimiser, whose own rate does not matter, with batches of 32 and seed 0. */
    public static RangeSearch of(Optimizer optimizer) {
        return new RangeSearch(optimizer, 1e-6, 1, 100, 32, Seed.of(0));
    }

    public RangeSearch withRates(double from, double to, int steps) {
        Require.positive("the first rate", from);
        Require.positive("the last rate's excess over the first", to - from);
        Require.positive("the number of steps after the first", steps - 1.0);
        return new RangeSearch(optimizer, from, to, steps, batchSize, seed);
    }

    public RangeSearch withBatchSize(int batchSize) {
        Require.positive("the batch size", batchSize);
        return new RangeSearch(optimizer, from, to, steps, batchSize, seed);
    }

    public RangeSearch withSeed(Seed seed) {
        return new RangeSearch(optimizer, from, to, steps, batchSize, seed);
    }

    /** Watches each batch's loss before the network learns from it. The network is left as it was. */
    public Result search(Network network, int items, Objective objective) {
        return watch(network, items, objective, Tensor::item);
    }

    /** Watches the loss on held-out items, which is steadier and shows overfitting. The network is left as it was. */
    public Result search(Network network, int items, Objective objective, DoubleSupplier heldOutLoss) {
        return watch(network, items, objective, batchLoss -> heldOutLoss.getAsDouble());
    }

    private Result watch(Network network, int items, Objective objective, ToDoubleFunction<Tensor> measure) {
        List<Double> losses = new ArrayList<>();
        Map<String, FloatArray> initial = network.state();
        try {
            Trainer.of(optimizer)
                    .withSchedule((step, all) -> rate(step) / optimizer.learningRate())
                    .withEpochs(steps + 1)
                    .withBatchSize(batchSize)
                    .withSeed(seed)
                    .train(network, items, (batch, pass) -> {
                        Tensor loss = objective.loss(batch, pass);
                        record(Float.isFinite(loss.item()) ? measure.applyAsDouble(loss) : Double.NaN, losses);
                        return loss;
                    });
        } catch (Finished expected) {
            // The only way out, since there are more epochs than steps.
        } finally {
            network.restore(initial);
        }
        return read(losses);
    }

    private void record(double loss, List<Double> losses) {
        if (!Double.isFinite(loss)) {
            throw new Finished();
        }
        double smoothed = losses.isEmpty() ? loss : SMOOTHING * losses.get(losses.size() - 1) + (1 - SMOOTHING) * loss;
        losses.add(smoothed);
        if (losses.size() > steps || smoothed > losses.get(0) + 3 * Math.abs(losses.get(0))) {
            throw new Finished();
        }
    }

    /** The first loss comes before any step. */
    private Result read(List<Double> losses) {
        if (losses.size() < 2) {
            throw new InvalidInputException(
                    "the loss is not finite even at the rate " + from + "; look for NaN in the data");
        }
        double least = Collections.min(losses);
        double lastGood = from;
        List<Point> curve = new ArrayList<>();
        for (int step = 0; step + 1 < losses.size(); step++) {
            curve.add(new Point(rate(step), losses.get(step + 1)));
            if (losses.get(step + 1) <= least + TOLERANCE * Math.abs(least)) {
                lastGood = rate(step);
            }
        }
        return new Result(lastGood / SAFETY, curve);
    }

    private double rate(long step) {
        return from * Math.pow(to / from, step / (steps - 1.0));
    }

    private static final class Finished extends RuntimeException {}
}
