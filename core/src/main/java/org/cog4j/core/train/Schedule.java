package org.cog4j.core.train;

import org.cog4j.core.io.Require;

/** How the learning rate changes over a run, as a factor of the optimiser's own rate. */
@FunctionalInterface
public interface Schedule {
    /** Returns the factor for step {@code step}, counted from 0, of {@code steps}. */
    double factor(long step, long steps);

    static Schedule constant() {
        return (step, steps) -> 1;
    }

    /** Falls from 1 towards 0 as (1 + cos(π · step / steps)) / 2. */
    static Schedule cosine() {
        return (step, steps) -> (1 + Math.cos(Math.PI * step / steps)) / 2;
    }

    /** Stays at 1, and falls in a straight line towards 0 over this last share of the steps. */
    static Schedule linearDecay(double share) {
        Require.positive("the share of the steps", share);
        return (step, steps) -> Math.min(1, (steps - step) / (share * steps));
    }

    /** Multiplies by {@code decay} after every {@code period} steps. */
    static Schedule stepwise(long period, double decay) {
        Require.positive("the period", (double) period);
        Require.positive("the decay", decay);
        return (step, steps) -> Math.pow(decay, (double) Math.floorDiv(step, period));
    }

    /**
     * Smith's triangular cycle: rises in a straight line from {@code lowest} to 1 in {@code halfCycle} steps, falls back
     * in as many, and repeats. A {@link RangeSearch} finds the rates between which to move.
     */
    static Schedule cyclical(long halfCycle, double lowest) {
        Require.positive("the half cycle", (double) halfCycle);
        Require.fraction("the lowest factor", lowest);
        return (step, steps) -> 1 - (1 - lowest) * Math.abs((double) (step % (2 * halfCycle)) / halfCycle - 1);
    }

    /** Scales the first steps by (step + 1) / warmupSteps. */
    default Schedule withWarmup(long warmupSteps) {
        Require.positive("the number of warm-up steps", (double) warmupSteps);
        return (step, steps) -> factor(step, steps) * Math.min(1, (step + 1.0) / warmupSteps);
    }
}
