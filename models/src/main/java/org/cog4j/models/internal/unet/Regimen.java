package org.cog4j.models.internal.unet;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Shards;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Replay;
import org.cog4j.core.train.Schedule;
import org.cog4j.core.train.Trainer;
import org.cog4j.core.work.Progress;
import org.jspecify.annotations.Nullable;

/** How OPPLE and its rivals are all trained: Muon and AdamW, on batches of 16 items drawn at random. */
public record Regimen(
        int steps, Seed seed, Progress progress, @Nullable Path checkpoint) {
    public static final int BATCH_SIZE = 16;

    private static final int MOST_STEPS = 5_000_000;
    private static final int SHOWINGS = 4;

    private static final int LARGEST_SHARDED_SIDE = 64;

    /** The loss of a batch at a step, counted from 0. */
    public interface Loss<T> {
        Tensor of(List<T> batch, int step, Pass pass);
    }

    public Regimen {
        if (steps < 1 || steps > MOST_STEPS) {
            throw new InvalidInputException("training takes 1 to " + MOST_STEPS + " steps, not " + steps);
        }
    }

    public static Regimen of(int steps) {
        return new Regimen(steps, Seed.of(0), Progress.NONE, null);
    }

    public Regimen withSteps(int steps) {
        return new Regimen(steps, seed, progress, checkpoint);
    }

    public Regimen withSeed(Seed seed) {
        return new Regimen(steps, seed, progress, checkpoint);
    }

    public Regimen withProgress(Progress progress) {
        return new Regimen(steps, seed, progress, checkpoint);
    }

    public Regimen withCheckpoint(@Nullable Path checkpoint) {
        return new Regimen(steps, seed, progress, checkpoint);
    }

    /** Takes Muon's rate, of which Adam's is a tenth, and the last share of the steps over which both fall to zero. */
    public Trainer trainer(double rate, double decay) {
        Trainer trainer = Trainer.of(
                        Optimizer.muon(rate, Optimizer.adam(rate / 10).withWeightDecay(0.01)))
                .withSchedule(Schedule.linearDecay(decay).withWarmup(100))
                .withGradientLimit(1)
                .withBatchSize(BATCH_SIZE)
                .withoutShuffling()
                .withSeed(seed)
                .withProgress(progress);
        return checkpoint == null ? trainer : trainer.withCheckpointFile(checkpoint);
    }

    /** Returns a batch's mean loss. On the {@code cpu} backend, a batch of small images is cut up among the cores. */
    public static <T> Tensor inShards(List<T> batch, int side, Function<List<T>, Tensor> meanLoss) {
        if (side > LARGEST_SHARDED_SIDE || !Tensor.zeros(1).backend().equals(Backends.cpu())) {
            return meanLoss.apply(batch);
        }
        // Fewer pixels in a shard would not repay its own sum of gradients.
        int shards = side <= 32 ? 2 : 4;
        int each = batch.size() / shards;
        return Shards.sum(shards, i -> meanLoss.apply(batch.subList(i * each, (i + 1) * each)))
                .times(1f / shards);
    }

    /** Runs a trainer on some of {@code count} items. Each that is drawn is shown four times, twice mirrored. */
    public <T> void train(
            Trainer trainer, Network network, int count, IntFunction<T> items, UnaryOperator<T> mirror, Loss<T> loss) {
        int presentations = steps * BATCH_SIZE;
        Replay<T> stream = new Replay<>(
                draw -> items.apply(draw.generator().nextInt(count)),
                mirror,
                SHOWINGS,
                presentations,
                BATCH_SIZE,
                seed.derive("items"));
        trainer.train(
                network, presentations, (shown, pass) -> loss.of(stream.batch(shown), shown[0] / BATCH_SIZE, pass));
    }
}
