package org.cog4j.core.regression;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.cog4j.core.work.Interruption;

/**
 * Finds each output's best penalty. It walks down the powers of ten from 10³ to 10⁻⁶, times the channels per item where
 * that exceeds 1, and then tries half a power either side of the best. A tie goes to the stronger penalty.
 */
final class PenaltySearch {
    /** In half powers of ten. */
    private static final int STRONGEST = 6;

    private static final int WEAKEST = -12;

    /** With this many items, a loss that has risen by a tenth is overfitting, and not chance. */
    private static final int RELIABLE = 1000;

    private final double unit;
    private final DoubleFunction<double[]> heldOutLosses;
    private final NavigableMap<Integer, double[]> tried = new TreeMap<>();

    private PenaltySearch(double unit, DoubleFunction<double[]> heldOutLosses) {
        this.unit = unit;
        this.heldOutLosses = heldOutLosses;
    }

    static double[] choose(Standardized x, int outputs, DoubleFunction<double[]> heldOutLosses) {
        PenaltySearch search = new PenaltySearch(Math.max(1, (double) x.varying() / x.rows()), heldOutLosses);
        for (int step = STRONGEST; step >= WEAKEST; step -= 2) {
            double[] losses = search.lossesAt(step);
            if (x.rows() >= RELIABLE
                    && IntStream.range(0, outputs)
                            .allMatch(k -> losses[k] > 1.1 * search.lossesAt(search.best(k))[k])) {
                break;
            }
        }
        for (int best : IntStream.range(0, outputs).map(search::best).toArray()) {
            search.lossesAt(Math.max(WEAKEST, best - 1));
            search.lossesAt(Math.min(STRONGEST, best + 1));
        }
        double[] penalties = new double[outputs];
        Arrays.setAll(penalties, k -> search.penalty(search.best(k)));
        return penalties;
    }

    private double penalty(int step) {
        return unit * Math.pow(10, step / 2.0);
    }

    private double[] lossesAt(int step) {
        Interruption.check("the choice of a penalty");
        return tried.computeIfAbsent(step, key -> heldOutLosses.apply(penalty(step)));
    }

    private int best(int output) {
        Map.Entry<Integer, double[]> best = tried.lastEntry();
        for (Map.Entry<Integer, double[]> entry : tried.descendingMap().entrySet()) {
            if (entry.getValue()[output] < best.getValue()[output]) {
                best = entry;
            }
        }
        return best.getKey();
    }
}
