package org.cog4j.models.embedding;

import java.nio.file.Path;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.jspecify.annotations.Nullable;

/** What a user chose for any trainer. Zero leaves a number to the schedule. Changed only while a copy is being made. */
final class Options {
    boolean published;
    int dimensions;
    int batchSize;
    int epochs;
    double rate;
    Seed seed = Seed.of(0);
    Progress progress = Progress.NONE;

    @Nullable
    Path checkpoints;

    /** Set only so that several seeds share one cross-validation. */
    @Nullable
    Tuning tuning;

    Options copy() {
        Options copy = new Options();
        copy.published = published;
        copy.dimensions = dimensions;
        copy.batchSize = batchSize;
        copy.epochs = epochs;
        copy.rate = rate;
        copy.seed = seed;
        copy.progress = progress;

        copy.checkpoints = checkpoints;
        copy.tuning = tuning;
        return copy;
    }

    boolean leavesTheSchedule() {
        return !published && dimensions == 0 && batchSize == 0 && epochs == 0 && rate == 0;
    }

    /** Turns to one of several seeds, the first of which is the user's own. */
    void moveToSeed(int index, int count) {
        Progress whole = progress;
        progress = (task, done, total) -> whole.update(task + ", seed " + (index + 1) + " of " + count, done, total);
        if (index > 0) {
            seed = seed.derive("seeds").derive(index);
            checkpoints = checkpoints == null ? null : checkpoints.resolve("seed" + (index + 1));
        }
    }

    /** Overrides a schedule. Smaller batches are noisier, so the short schedule's rate falls with their square root. */
    Plan applyTo(Plan plan) {
        int batch = batchSize > 0 ? batchSize : plan.batchSize();
        double share = published ? 1 : Math.min(1, (double) batch / plan.batchSize());
        return new Plan(
                dimensions > 0 ? dimensions : plan.dimensions(),
                batch,
                epochs > 0 ? epochs : plan.epochs(),
                rate > 0 ? rate : plan.rate() * Math.sqrt(share),
                published,
                plan.stopsEarly() && epochs == 0);
    }
}
