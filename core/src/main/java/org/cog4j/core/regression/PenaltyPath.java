package org.cog4j.core.regression;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Iterative fits of one set of targets at a series of penalties, each started from that of the next stronger. */
final class PenaltyPath {
    /** A way to carry a descent to the minimum at a penalty. It returns the loss that judges held-out items. */
    interface Method {
        Loss descend(Descent descent, double penalty, boolean precisely);
    }

    private final Design design;
    private final double[][] targets;
    private final Method method;
    private final List<Fold> folds = new ArrayList<>();

    PenaltyPath(Design design, double[][] targets, Method method) {
        this.design = design;
        this.targets = targets;
        this.method = method;
        design.folds.forEach(fold -> folds.add(new Fold(fold.split(), fold.moments())));
    }

    private final class Fold {
        private final Holdout split;
        private final Descent descent;
        private final NavigableMap<Double, double[][]> solutions = new TreeMap<>();

        Fold(Holdout split, Moments moments) {
            this.split = split;
            descent = new Descent(design.select(split.training()), Targets.select(targets, split.training()), moments);
        }

        double heldOutLoss(double penalty) {
            if (solutions.lowerKey(penalty) != null) {
                startNear(penalty, descent);
            }
            Loss loss = method.descend(descent, penalty, false);
            solutions.put(penalty, descent.solution());
            return loss.total(
                    Descent.scores(descent.solution(), design.select(split.heldOut())),
                    Targets.select(targets, split.heldOut()));
        }

        void startNear(double penalty, Descent next) {
            Map.Entry<Double, double[][]> nearest = solutions.ceilingEntry(penalty);
            if (nearest != null) {
                next.startFrom(nearest.getValue());
            }
        }
    }

    double heldOutLoss(double penalty) {
        return folds.stream().mapToDouble(fold -> fold.heldOutLoss(penalty)).sum();
    }

    /** Fits all items, and returns rows of the channels' weights with the intercept last. */
    double[][] solve(double penalty) {
        Descent descent = new Descent(design.items, targets, design.moments);
        if (!folds.isEmpty()) {
            folds.get(0).startNear(penalty, descent);
        }
        method.descend(descent, penalty, true);
        return design.forChannels(descent.solution());
    }
}
