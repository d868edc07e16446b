package org.cog4j.core.regression;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.cog4j.core.matrix.Vectors;

/** The estimate that L-BFGS keeps: a first guess, corrected by how the gradient changed over the latest steps. */
final class InverseHessian {
    private static final int MEMORY = 30;

    private final UnaryOperator<double[]> guess;
    private final List<double[]> steps = new ArrayList<>();
    private final List<double[]> changes = new ArrayList<>();
    private final List<Double> curvatures = new ArrayList<>();

    InverseHessian(UnaryOperator<double[]> guess) {
        this.guess = guess;
    }

    void learn(double[] step, double[] change) {
        double curvature = Vectors.dot(step, change);
        if (curvature > 0) {
            steps.add(step);
            changes.add(change);
            curvatures.add(curvature);
        }
        if (steps.size() > MEMORY) {
            List.of(steps, changes, curvatures).forEach(list -> list.remove(0));
        }
    }

    /** Nocedal's two loops. */
    double[] times(double[] gradient) {
        double[] rest = gradient.clone();
        double[] shares = new double[steps.size()];
        for (int i = shares.length - 1; i >= 0; i--) {
            shares[i] = Vectors.dot(steps.get(i), rest) / curvatures.get(i);
            Vectors.addScaled(changes.get(i), -shares[i], rest);
        }
        double[] product = guess.apply(rest);
        for (int i = 0; i < shares.length; i++) {
            Vectors.addScaled(
                    steps.get(i), shares[i] - Vectors.dot(changes.get(i), product) / curvatures.get(i), product);
        }
        return product;
    }
}
