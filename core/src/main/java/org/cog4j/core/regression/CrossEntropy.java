package org.cog4j.core.regression;

import org.cog4j.core.matrix.Vectors;

/** −Σ target · ln softmax(scores). A single score is the logit of one class, beside another whose score is 0. */
final class CrossEntropy implements Loss {
    /** A class that a fold never saw has no finite best score, and must not decide the penalty. */
    private static final double LEAST_PROBABILITY = 1e-6;

    /** Sets {@code into} to the probabilities. */
    private static double[][] probabilities(double[][] scores, double[][] into) {
        for (int item = 0; item < scores[0].length; item++) {
            if (scores.length == 1) {
                into[0][item] = 1 / (1 + Math.exp(-scores[0][item]));
            } else {
                softmax(scores, item, into);
            }
        }
        return into;
    }

    private static void softmax(double[][] scores, int item, double[][] into) {
        double largest = Double.NEGATIVE_INFINITY;
        for (double[] row : scores) {
            largest = Math.max(largest, row[item]);
        }
        double sum = 0;
        for (int k = 0; k < scores.length; k++) {
            into[k][item] = Math.exp(scores[k][item] - largest);
            sum += into[k][item];
        }
        for (double[] row : into) {
            row[item] /= sum;
        }
    }

    static double[][] probabilities(double[][] scores) {
        return probabilities(scores, new double[scores.length][scores[0].length]);
    }

    @Override
    public void slopes(double[][] scores, double[][] targets, double[][] slopes) {
        probabilities(scores, slopes);
        for (int k = 0; k < slopes.length; k++) {
            Vectors.addScaled(targets[k], -1, slopes[k]);
        }
    }

    @Override
    public double curvature(double[][] scores, double[][] targets) {
        double sum = 0;
        for (double[] row : probabilities(scores)) {
            for (double p : row) {
                sum += p * (1 - p);
            }
        }
        return Math.max(LEAST_PROBABILITY, sum / scores[0].length / Math.max(1, scores.length - 1));
    }

    @Override
    public double total(double[][] scores, double[][] targets) {
        double[][] p = probabilities(scores);
        double sum = 0;
        for (int k = 0; k < p.length; k++) {
            for (int item = 0; item < p[k].length; item++) {
                sum += surprise(targets[k][item], p[k][item]);
                sum += p.length == 1 ? surprise(1 - targets[k][item], 1 - p[k][item]) : 0;
            }
        }
        return sum;
    }

    private static double surprise(double target, double probability) {
        return target == 0 ? 0 : -target * Math.log(Math.max(LEAST_PROBABILITY, probability));
    }
}
