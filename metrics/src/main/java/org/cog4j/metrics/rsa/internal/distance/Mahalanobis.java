package org.cog4j.metrics.rsa.internal.distance;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.metrics.rsa.noise.NoiseCovariance;
import org.jspecify.annotations.Nullable;

/** δᵀ·Σ⁻¹·δ/P and its cross-validated forms. Without noise, Σ is the identity and the distance Euclidean. */
final class Mahalanobis {
    private Mahalanobis() {}

    static double[][] plain(Sample sample, @Nullable NoiseCovariance noise) {
        Rows means = Views.relativeToFirst(sample.means());
        return new Distances().add(weigh(means, noise), means).divideBy(means.columns(), sample);
    }

    /** The mean over M folds of δ(training)ᵀ·Σ⁻¹·δ(test)/P, with no Σ, one for all folds or one for each. */
    static double[][] crossValidated(Sample sample, Folds folds, List<NoiseCovariance> noises) {
        Rows observations = sample.values();
        double[][] sums = Views.sums(observations, sample.design().members);
        int count = folds.count();
        // In a balanced design each pair of folds comes in both orders anyway.
        boolean symmetric = folds.isBalanced() && noises.size() < 2;
        Distances distances = new Distances();
        for (int fold = 0; fold < count; fold++) {
            Rows means = folds.test(observations, fold);
            NoiseCovariance noise = noises.isEmpty() ? null : noises.get(noises.size() == 1 ? 0 : fold);
            Rows test = weigh(Views.relativeToFirst(means), noise);
            // The sum of the other folds, unlike their mean, keeps whole numbers whole.
            Rows training = Views.relativeToFirst(folds.training(sums, means, fold, count - 1));
            if (symmetric) {
                distances.add(test, training);
            } else {
                distances.addBothWays(test, training);
            }
        }
        return distances.divideBy((symmetric ? 1.0 : 2.0) * count * (count - 1) * observations.columns(), sample);
    }

    /** The mean over all pairs of folds of δ(a)ᵀ·((Σ(a) + Σ(b))/2)⁻¹·δ(b)/P. */
    static double[][] overPairsOfFolds(Sample sample, Folds folds, List<NoiseCovariance> noises) {
        int count = folds.count();
        List<Rows> means = IntStream.range(0, count)
                .mapToObj(fold -> Views.relativeToFirst(folds.test(sample.values(), fold)))
                .toList();
        double[][] total = new double[0][];
        for (int a = 0; a < count; a++) {
            for (int b = a + 1; b < count; b++) {
                Rows weighed = noises.get(a).meanWith(noises.get(b)).weigh(means.get(a));
                double[][] share = new Distances()
                        .addBothWays(weighed, means.get(b))
                        .divideBy(count * (count - 1.0) * weighed.columns(), sample);
                for (int i = 0; i < total.length; i++) {
                    Vectors.addScaled(total[i], 1, share[i]);
                }
                total = share;
            }
        }
        return total;
    }

    static Rows weigh(Rows patterns, @Nullable NoiseCovariance noise) {
        return noise == null ? patterns : noise.weigh(patterns);
    }
}
