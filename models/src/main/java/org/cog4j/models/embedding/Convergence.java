package org.cog4j.models.embedding;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A rule that watches one figure at the end of each epoch after a burn-in, and tests the latest window of them.
 *
 * @param figure is given the epoch's mean NLL
 */
record Convergence(int burnIn, int window, DoubleUnaryOperator figure, Predicate<List<Double>> test) {
    /** VICE's rule: the number of kept dimensions is constant, and not zero. */
    static Convergence steadyCount(Model model, int burnIn, int window) {
        return new Convergence(
                burnIn,
                window,
                nll -> model.kept().length,
                counts -> counts.get(0) > 0 && counts.stream().allMatch(counts.get(0)::equals));
    }

    /** SPoSE's rule: a line through the losses rises, or its slope has a two-sided p above 0.1. */
    static Convergence flatLoss(DoubleSupplier penalty, int window) {
        return new Convergence(0, window, nll -> nll + penalty.getAsDouble(), losses -> !falls(losses));
    }

    boolean isMet(List<Double> figures) {
        return figures.size() >= window && test.test(figures.subList(figures.size() - window, figures.size()));
    }

    private static boolean falls(List<Double> losses) {
        int n = losses.size();
        double mean = losses.stream().mapToDouble(loss -> loss).sum() / n;
        double covariance = 0;
        double variance = 0;
        for (int i = 0; i < n; i++) {
            covariance += (i - (n - 1) / 2.0) * (losses.get(i) - mean);
            variance += Math.pow(losses.get(i) - mean, 2);
        }
        double r = covariance / Math.sqrt(variance * n * (n * n - 1.0) / 12);
        double t = r * Math.sqrt((n - 2) / Math.max(0, 1 - r * r));
        return r < 0 && 2 * TDistribution.of(n - 2).cumulativeProbability(t) <= 0.1;
    }
}
