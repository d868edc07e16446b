package org.cog4j.core.regression;

import java.util.Arrays;
import org.cog4j.core.work.Parallel;

/** Fits each output on its own, by way of losses whose corner is ever less rounded. */
final class LeastAbsoluteDeviations implements Solver {
    /** The corner's width at each stage, as a share of the typical error. */
    private static final double[] ROUGH = {0.5};

    private static final double[] PRECISE = {1, 0.3, 0.1, 0.03, 0.01};

    private final Spread[] spreads;
    private final PenaltyPath[] paths;

    LeastAbsoluteDeviations(Design design, double[][] targets) {
        spreads = Arrays.stream(targets).map(Spread::robust).toArray(Spread[]::new);
        paths = new PenaltyPath[targets.length];
        Arrays.setAll(
                paths,
                k -> new PenaltyPath(
                        design, new double[][] {spreads[k].scale(targets[k])}, LeastAbsoluteDeviations::descend));
    }

    private static Loss descend(Descent descent, double penalty, boolean precisely) {
        Loss loss = new AbsoluteError(1, 1);
        for (double share : precisely ? PRECISE : ROUGH) {
            loss = AbsoluteError.at(descent.scores()[0], descent.targets()[0], share);
            descent.minimize(loss, penalty, precisely ? 1e-5 : 1e-4);
        }
        return loss;
    }

    @Override
    public double[] heldOutLosses(double penalty) {
        double[] losses = new double[paths.length];
        Parallel.forEach(paths.length, k -> losses[k] = paths[k].heldOutLoss(penalty));
        return losses;
    }

    @Override
    public double[][] solve(double[] penalties) {
        double[][] rows = new double[paths.length][];
        Parallel.forEach(paths.length, k -> {
            rows[k] = Arrays.stream(paths[k].solve(penalties[k])[0])
                    .map(value -> value * spreads[k].size())
                    .toArray();
            rows[k][rows[k].length - 1] += spreads[k].centre();
        });
        return rows;
    }
}
