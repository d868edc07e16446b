package org.cog4j.core.regression;

import java.util.Arrays;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Interruption;

/**
 * Minimises mean loss + λ·|w|² / 2 by L-BFGS, each time from where it last ended. Its first guess at the Hessian is the
 * channels' covariance times the loss's mean curvature, so correlated channels do not slow it. A step reads the items
 * twice; the search along a line needs only their scores.
 */
final class Descent {
    private static final int MOST_STEPS = 1000;

    private final double[][] x;
    private final double[][] targets;
    private final Moments moments;
    private final int channels;
    private final double[][] scores;
    private final double[][] slopes;

    /** For each output in turn, its weights and then its score at the channels' means. */
    private final double[] parameters;

    Descent(double[][] x, double[][] targets, Moments moments) {
        this.x = x;
        this.targets = targets;
        this.moments = moments;
        channels = x[0].length;
        scores = new double[targets.length][x.length];
        slopes = new double[targets.length][x.length];
        parameters = new double[targets.length * (channels + 1)];
    }

    double[][] scores() {
        return scores;
    }

    double[][] targets() {
        return targets;
    }

    /** Returns a row per output: its weights, and then its intercept. */
    double[][] solution() {
        return solution(parameters);
    }

    private double[][] solution(double[] packed) {
        double[][] rows = new double[targets.length][];
        for (int k = 0; k < rows.length; k++) {
            rows[k] = Arrays.copyOfRange(packed, k * (channels + 1), (k + 1) * (channels + 1));
            rows[k][channels] -= Vectors.dot(moments.means, rows[k]);
        }
        return rows;
    }

    void startFrom(double[][] solution) {
        for (int k = 0; k < solution.length; k++) {
            System.arraycopy(solution[k], 0, parameters, k * (channels + 1), channels + 1);
            parameters[k * (channels + 1) + channels] += Vectors.dot(moments.means, solution[k]);
        }
        System.arraycopy(scores(solution, x), 0, scores, 0, scores.length);
    }

    static double[][] scores(double[][] solution, double[][] items) {
        int channels = items[0].length;
        double[][] weights =
                Arrays.stream(solution).map(row -> Arrays.copyOf(row, channels)).toArray(double[][]::new);
        double[][] scores = Matrices.multiplyByTranspose(weights, items);
        for (int k = 0; k < scores.length; k++) {
            double intercept = solution[k][channels];
            for (int item = 0; item < items.length; item++) {
                scores[k][item] += intercept;
            }
        }
        return scores;
    }

    /** Stops when a step of Newton's method would gain less than about {@code tolerance} times the loss's scale. */
    void minimize(Loss loss, double penalty, double tolerance) {
        double curvature = loss.curvature(scores, targets);
        // The guess need not be exact, so it is kept clear of being singular.
        Cholesky covariance = Cholesky.of(moments.scatter, x.length * Math.max(1e-8, penalty / curvature));
        InverseHessian hessian = new InverseHessian(gradient -> precondition(gradient, covariance, curvature));
        loss.slopes(scores, targets, slopes);
        double[] gradient = gradient(penalty);
        for (int step = 0; step < MOST_STEPS; step++) {
            Interruption.check("the fit");
            double[] direction = hessian.times(gradient);
            double gain = Vectors.dot(gradient, direction);
            if (!(gain > tolerance * loss.scale())) {
                return;
            }
            double length = retreat(direction, gain, loss, penalty);
            double[] next = gradient(penalty);
            Vectors.addScaled(next, -1, gradient);
            Arrays.setAll(direction, i -> length * direction[i]);
            hessian.learn(direction, gradient);
            gradient = next;
        }
    }

    private double[] gradient(double penalty) {
        double[][] sums = Matrices.multiply(slopes, x);
        double[] gradient = new double[parameters.length];
        for (int k = 0, at = 0; k < sums.length; k++) {
            double meanSlope = Vectors.mean(slopes[k]);
            for (int j = 0; j < channels; j++, at++) {
                gradient[at] = sums[k][j] / x.length - meanSlope * moments.means[j] + penalty * parameters[at];
            }
            gradient[at++] = meanSlope;
        }
        return gradient;
    }

    private double[] precondition(double[] gradient, Cholesky covariance, double curvature) {
        double[][] rows = new double[targets.length][];
        Arrays.setAll(rows, k -> Arrays.copyOfRange(gradient, k * (channels + 1), k * (channels + 1) + channels));
        double[] step = new double[gradient.length];
        int at = 0;
        for (double[] solved : covariance.solveEach(rows)) {
            for (double value : solved) {
                step[at++] = value * x.length / curvature;
            }
            step[at] = gradient[at] / curvature;
            at++;
        }
        return step;
    }

    /** Moves against a direction to near the lowest point, by seeking where the descent ends, and returns how far. */
    private double retreat(double[] direction, double gain, Loss loss, double penalty) {
        double[][] change = scores(solution(direction), x);
        double[][] start = Matrices.toArray(Rows.of(scores));
        double[] penalized = direction.clone();
        for (int at = channels; at < penalized.length; at += channels + 1) {
            penalized[at] = 0;
        }
        double along = Vectors.dot(penalized, parameters);
        double square = Vectors.dot(penalized, penalized);
        double length = LineSearch.find(gain, trial -> {
            for (int k = 0; k < scores.length; k++) {
                System.arraycopy(start[k], 0, scores[k], 0, x.length);
                Vectors.addScaled(change[k], -trial, scores[k]);
            }
            loss.slopes(scores, targets, slopes);
            double descent = penalty * (along - trial * square);
            for (int k = 0; k < scores.length; k++) {
                descent += Vectors.dot(slopes[k], change[k]) / x.length;
            }
            return descent;
        });
        Vectors.addScaled(direction, -length, parameters);
        return length;
    }
}
