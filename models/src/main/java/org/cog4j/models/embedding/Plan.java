package org.cog4j.models.embedding;

/**
 * The size and length of one fit.
 *
 * @param published whether the rate stays constant. Otherwise it falls linearly to zero over the second half.
 * @param stopsEarly whether convergence ends the fit
 */
record Plan(int dimensions, int batchSize, int epochs, double rate, boolean published, boolean stopsEarly) {
    static Plan published(int dimensions, int batchSize, int epochs) {
        return new Plan(dimensions, batchSize, epochs, 0.001, true, true);
    }

    /** The short schedule: about 45 batches an epoch and 10 √trials steps, within limits. */
    static Plan adaptedTo(int trials) {
        int batchSize = clamp(Math.ceil(trials / 45.0), 256, 8192);
        return adaptedTo(trials, batchSize, Math.max(3000, 10 * Math.sqrt(trials)), 0.02);
    }

    /** A short schedule of about so many steps. */
    static Plan adaptedTo(int trials, int batchSize, double steps, double rate) {
        int dimensions = clamp(2 * Math.pow(trials, 0.25), 16, 100);
        int epochs = (int) Math.ceil(steps / Math.ceil((double) trials / batchSize));
        return new Plan(dimensions, Math.min(trials, batchSize), epochs, rate, false, false);
    }

    /** The short schedule for few trials an object, whose weak gradients need twice the steps. */
    static Plan forFew(int trials, int mostDimensions) {
        Plan usual = adaptedTo(trials);
        return new Plan(
                Math.min(mostDimensions, usual.dimensions),
                usual.batchSize,
                2 * usual.epochs,
                usual.rate,
                false,
                false);
    }

    static int clamp(double value, int lowest, int highest) {
        return (int) Math.max(lowest, Math.min(highest, value));
    }

    int stepsPerEpoch(int trials) {
        return (trials - 1) / batchSize + 1;
    }

    double rateAt(long step, long steps) {
        return published ? rate : rate * Math.min(1, 2.0 * (steps - step) / steps);
    }

    /** The check of the short schedule: the number of kept dimensions holds through the last tenth of the epochs. */
    Convergence settling(Model model) {
        int window = Math.max(2, epochs / 10);
        return Convergence.steadyCount(model, epochs - window, window);
    }
}
