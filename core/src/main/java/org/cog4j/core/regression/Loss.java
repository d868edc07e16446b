package org.cog4j.core.regression;

/** A convex loss of linear scores. Scores, targets and slopes have a row per output and a column per item. */
interface Loss {
    /** Sets the derivative of each item's loss by each of its scores. */
    void slopes(double[][] scores, double[][] targets, double[][] slopes);

    /** Returns the mean second derivative, roughly. */
    double curvature(double[][] scores, double[][] targets);

    /** Returns the sum over held-out items. */
    double total(double[][] scores, double[][] targets);

    /** Returns the size of the loss, by which the accuracy of a solution is judged. */
    default double scale() {
        return 1;
    }
}
