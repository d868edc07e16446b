package org.cog4j.core.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.rng.sampling.ArraySampler;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;

/**
 * An endless stream of samples in which each comes several times, by turns mirrored, since drawing one costs about as much
 * as learning from it. Samples are made a block at a time, and presentation <i>i</i> depends only on the seed and <i>i</i>.
 * It suits {@link Trainer#withoutShuffling()}, and serves one thread.
 */
public final class Replay<T> {
    private static final int BLOCK = 4096;

    private final Function<Seed, T> draw;
    private final UnaryOperator<T> mirror;
    private final Seed seed;
    private final int showings;
    private final int block;
    private final List<@Nullable T> samples;
    private int round = -1;
    private int[] order = {};

    /** A short run has a smaller block, of whole batches. */
    public Replay(
            Function<Seed, T> draw,
            UnaryOperator<T> mirror,
            int showings,
            int presentations,
            int batchSize,
            Seed seed) {
        Require.positive("the number of showings", showings);
        Require.positive("the batch size", batchSize);
        this.showings = showings;
        this.draw = draw;
        this.mirror = mirror;
        this.seed = seed;
        block = batchSize * Math.max(1, Math.min(BLOCK, presentations / showings) / batchSize);
        samples = new ArrayList<>(Collections.nCopies(block, null));
    }

    /** Returns one batch of consecutive presentations, making what is missing on all cores. */
    public List<T> batch(int[] presentations) {
        moveTo(presentations[0] / block);
        List<T> batch = new ArrayList<>(Collections.nCopies(presentations.length, null));
        Parallel.forEach(presentations.length, i -> batch.set(i, present(order[presentations[i] % block])));
        return batch;
    }

    private void moveTo(int next) {
        if (next / showings != Math.floorDiv(round, showings)) {
            Collections.fill(samples, null);
        }
        if (next != round) {
            order = ArraySampler.shuffle(
                    seed.derive("order").derive(next).generator(), PermutationSampler.natural(block));
        }
        round = next;
    }

    private T present(int slot) {
        T sample = samples.get(slot);
        if (sample == null) {
            long firstOfBlock = (long) (round / showings) * block;
            sample = draw.apply(seed.derive(firstOfBlock + slot));
            samples.set(slot, sample);
        }
        return (round + slot) % 2 == 0 ? sample : mirror.apply(sample);
    }
}
