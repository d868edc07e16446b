package org.cog4j.models.chunk;

import java.util.Arrays;
import org.cog4j.core.io.Require;
import org.cog4j.core.regression.Minimizer;

/** P(choose the target) = σ(β · log ratio). */
public record ChoiceRule(double beta) {
    /** A normal prior this wide keeps β finite when every answer is right. */
    private static final double PRIOR_DEVIATION = 10;

    private static final double MANY_ANSWERS = 1e6;

    public ChoiceRule {
        Require.within("β", beta, 0, 1e6);
    }

    public double probability(double logRatio) {
        return Logs.sigmoid(beta * logRatio);
    }

    /** Fits β to a published share of right answers, taken to hold on each of these trials. */
    public static ChoiceRule matching(double[] logRatios, double accuracy) {
        double[] right = new double[logRatios.length];
        double[] wrong = new double[logRatios.length];
        Arrays.fill(right, MANY_ANSWERS * Require.within("the accuracy", accuracy, 0, 1));
        Arrays.fill(wrong, MANY_ANSWERS * (1 - accuracy));
        return fit(logRatios, right, wrong);
    }

    /** Takes how often each trial's target and foil were chosen. β is 0 if people go against the log ratios. */
    static ChoiceRule fit(double[] logRatios, double[] targets, double[] foils) {
        double precision = 1 / (PRIOR_DEVIATION * PRIOR_DEVIATION);
        double curvature = precision;
        for (int i = 0; i < logRatios.length; i++) {
            curvature += (targets[i] + foils[i]) * logRatios[i] * logRatios[i] / 4;
        }
        Minimizer.Smooth loss = (point, gradient) -> {
            gradient[0] = precision * point[0];
            for (int i = 0; i < logRatios.length; i++) {
                gradient[0] +=
                        logRatios[i] * ((targets[i] + foils[i]) * Logs.sigmoid(point[0] * logRatios[i]) - targets[i]);
            }
            return precision * point[0] * point[0] / 2 - logLikelihood(point[0], logRatios, targets, foils);
        };
        return new ChoiceRule(Math.max(0, Minimizer.minimize(loss, new double[1], new double[] {curvature}, 1e-10)[0]));
    }

    static double logLikelihood(double beta, double[] logRatios, double[] targets, double[] foils) {
        double sum = 0;
        for (int i = 0; i < logRatios.length; i++) {
            sum += targets[i] * Logs.ofSigmoid(beta * logRatios[i]) + foils[i] * Logs.ofSigmoid(-beta * logRatios[i]);
        }
        return sum;
    }
}
