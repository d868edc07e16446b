package org.cog4j.metrics.rsa;

import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;

/** How an evaluation's standard errors are resampled. */
public record Bootstrap(int samples, Resampling resampling, Seed seed) {
    private static final int MOST_SAMPLES = 1_000_000;

    public Bootstrap {
        if (samples < 2 || samples > MOST_SAMPLES) {
            throw new InvalidInputException("a bootstrap needs 2 to " + MOST_SAMPLES + " samples, not " + samples);
        }
    }

    /** Returns the bootstrap that data of this size allow. */
    Bootstrap fittedTo(int subjects, int conditions) {
        if (resampling == Resampling.SUBJECTS && subjects == 1) {
            throw new InvalidInputException("the data have one subject, so only conditions can be resampled");
        }
        if (resampling != Resampling.SUBJECTS && conditions <= PairSample.FEWEST_CONDITIONS) {
            throw new InvalidInputException(
                    "the data have only " + conditions + " conditions, which are too few to resample");
        }
        return subjects == 1 ? new Bootstrap(samples, Resampling.CONDITIONS, seed) : this;
    }
}
