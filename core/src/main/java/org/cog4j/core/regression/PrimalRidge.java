package org.cog4j.core.regression;

import java.util.List;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;

/** Ridge for more items than channels: w = (XᵀX + n·λ·I)⁻¹ Xᵀy. A fold's sums are the whole's less its held-out items'. */
final class PrimalRidge implements Solver {
    private final Rows x;
    private final Targets y;
    private final Moments moments;
    private final double[][] products;
    private final List<Fold> folds;

    PrimalRidge(Rows x, Targets y, List<Holdout> splits) {
        this.x = x;
        this.y = y;
        moments = Moments.ofCentred(x);
        products = Matrices.multiply(Rows.of(y.centred()), x);
        folds = splits.stream().map(Fold::new).toList();
    }

    private final class Fold {
        private final double[][] heldOut;
        private final double[][] truth;
        private final Moments training;
        private final double[][] trainingProducts;
        private final double[] targetMeans;

        Fold(Holdout split) {
            heldOut = Matrices.toArray(x.select(split.heldOut()));
            truth = Targets.select(y.centred(), split.heldOut());
            training = moments.without(Rows.of(heldOut));
            double[][] heldOutProducts = Matrices.multiply(truth, heldOut);
            trainingProducts = Matrices.toArray(Rows.of(products));
            targetMeans = new double[truth.length];
            for (int k = 0; k < truth.length; k++) {
                targetMeans[k] = -Vectors.mean(truth[k]) * heldOut.length / training.items;
                Vectors.addScaled(heldOutProducts[k], -1, trainingProducts[k]);
                Vectors.addScaled(training.means, -training.items * targetMeans[k], trainingProducts[k]);
            }
        }

        void addSquaredErrors(double penalty, double[] sums) {
            double[][] weights = weights(training, penalty, trainingProducts);
            double[][] predicted = Matrices.multiplyByTranspose(weights, heldOut);
            for (int k = 0; k < sums.length; k++) {
                double intercept = targetMeans[k] - Vectors.dot(weights[k], training.means);
                for (int item = 0; item < heldOut.length; item++) {
                    double error = predicted[k][item] + intercept - truth[k][item];
                    sums[k] += error * error;
                }
            }
        }
    }

    private static double[][] weights(Moments of, double penalty, double[][] products) {
        return Cholesky.of(of.scatter, of.items * penalty).solveEach(products);
    }

    @Override
    public double[] heldOutLosses(double penalty) {
        double[] sums = new double[products.length];
        folds.forEach(fold -> fold.addSquaredErrors(penalty, sums));
        return sums;
    }

    @Override
    public double[][] solve(double[] penalties) {
        return y.withIntercepts(
                Targets.byPenalty(penalties, products, (penalty, rows) -> weights(moments, penalty, rows)));
    }
}
