package org.cog4j.core.regression;

import java.util.function.DoubleUnaryOperator;

/** Finds about the lowest point of a convex function along a line, from its rate of descent alone. */
final class LineSearch {
    private static final int MOST_TRIALS = 60;

    private LineSearch() {}

    /** Returns the last length tried: one at which little is left of the {@code initial} rate, which is positive. */
    static double find(double initial, DoubleUnaryOperator descentAt) {
        double near = 0;
        double nearRate = initial;
        double far = Double.POSITIVE_INFINITY;
        double farRate = 0;
        double length = 1;
        for (int trial = 1; ; trial++) {
            double rate = descentAt.applyAsDouble(length);
            if ((rate <= 0.5 * initial && rate >= -0.1 * initial) || trial == MOST_TRIALS) {
                return length;
            }
            if (rate > 0) {
                near = length;
                nearRate = rate;
            } else {
                far = length;
                farRate = rate;
            }
            double share = Math.max(0.1, Math.min(0.9, nearRate / (nearRate - farRate)));
            length = Double.isInfinite(far) ? 2.5 * length : near + share * (far - near);
        }
    }
}
