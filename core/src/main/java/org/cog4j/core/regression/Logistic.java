package org.cog4j.core.regression;

/** Logistic regression, whose classes share one penalty. */
final class Logistic implements Solver {
    private final PenaltyPath path;

    Logistic(Design design, double[][] targets) {
        path = new PenaltyPath(design, targets, (descent, penalty, precisely) -> {
            Loss loss = new CrossEntropy();
            descent.minimize(loss, penalty, 1e-5);
            if (precisely) {
                // Starting again measures the curvature near the minimum.
                descent.minimize(loss, penalty, 1e-12);
            }
            return loss;
        });
    }

    @Override
    public double[] heldOutLosses(double penalty) {
        return new double[] {path.heldOutLoss(penalty)};
    }

    @Override
    public double[][] solve(double[] penalties) {
        return path.solve(penalties[0]);
    }
}
