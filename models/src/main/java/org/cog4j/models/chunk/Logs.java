package org.cog4j.models.chunk;

/** Logarithms of probabilities, without overflow. */
final class Logs {
    private static final double LOG_TWO_PI = Math.log(2 * Math.PI);

    private Logs() {}

    static double sigmoid(double x) {
        return 1 / (1 + Math.exp(-x));
    }

    static double ofSigmoid(double x) {
        return Math.min(x, 0) - Math.log1p(Math.exp(-Math.abs(x)));
    }

    /** Returns ln(exp a + exp b), of which at least one is finite. */
    static double add(double a, double b) {
        return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
    }

    /** Returns the log density of independent normal deviations, from the sum of their squares. */
    static double ofNormal(double squares, int count, double deviation) {
        return -0.5 * (squares / (deviation * deviation) + count * LOG_TWO_PI) - count * Math.log(deviation);
    }
}
