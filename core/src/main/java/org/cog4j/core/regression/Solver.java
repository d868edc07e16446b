package org.cog4j.core.regression;

/** A regression on one set of standardised items, ready to be solved at any penalty. */
interface Solver {
    /** Returns each output's loss on items that were held out of its fit. Only their order matters. */
    double[] heldOutLosses(double penalty);

    /** Fits all items with each output's own penalty, and returns a row per weight vector with the intercept last. */
    double[][] solve(double[] penalties);
}
