package org.cog4j.metrics.rsa;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.cog4j.core.data.DescriptorGroups;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.cog4j.metrics.rsa.internal.distance.Estimation;
import org.cog4j.metrics.rsa.internal.distance.Measure;
import org.cog4j.metrics.rsa.internal.distance.Settings;
import org.cog4j.metrics.rsa.noise.NoiseCovariance;
import org.cog4j.metrics.rsa.noise.NoiseEstimator;

/**
 * Turns patterns of P channels into an RDM of K conditions, in double precision and with rsatoolbox's scaling. Below, δ
 * is the difference of two conditions' mean patterns. An RDM takes K²·P time on all cores, once for each fold, and K²
 * memory. Identical conditions are exactly 0 apart and equally far from the others. Between patterns of small whole
 * numbers, equal Euclidean, correlation and crossnobis distances stay exactly equal, which matters to the rank
 * comparators. Immutable.
 */
public final class RdmEstimator {
    private final Settings settings;

    private RdmEstimator(Settings settings) {
        this.settings = settings;
    }

    /** The <em>squared</em> Euclidean distance divided by the number of channels, δ·δ/P. */
    public static RdmEstimator euclidean() {
        return new RdmEstimator(new Settings(Measure.EUCLIDEAN));
    }

    /** One minus Pearson's correlation across channels, from 0 to 2. It is undefined for a constant pattern. */
    public static RdmEstimator correlation() {
        return new RdmEstimator(new Settings(Measure.CORRELATION));
    }

    /** δᵀ·Σ⁻¹·δ/P for the noise covariance Σ, which is the identity until {@code withNoise} gives another. */
    public static RdmEstimator mahalanobis() {
        return new RdmEstimator(new Settings(Measure.MAHALANOBIS));
    }

    /**
     * The cross-validated Mahalanobis distance: the mean over folds of δ(training)ᵀ·Σ⁻¹·δ(test)/P, where training pools
     * the observations of all other folds. Noise does not inflate it, so it may be negative. It needs {@link
     * #withCondition}.
     */
    public static RdmEstimator crossnobis() {
        return new RdmEstimator(new Settings(Measure.CROSSNOBIS));
    }

    /** For counts: Σ(λa − λb)(ln λa − ln λb)/P, where λ is a condition's mean after {@link #withPrior a prior}. */
    public static RdmEstimator poisson() {
        return new RdmEstimator(new Settings(Measure.POISSON));
    }

    /** As {@link #poisson}, with the rates from training and their logarithms from test, averaged over all folds. */
    public static RdmEstimator poissonCv() {
        return new RdmEstimator(new Settings(Measure.POISSON_CV));
    }

    /**
     * Averages the rows that share a value of this descriptor. Conditions are sorted, with 2 before 10, unless the rows
     * repeat them in one fixed order, which they then keep.
     */
    public RdmEstimator withCondition(String descriptor) {
        return with(copy -> copy.condition = descriptor);
    }

    /**
     * Cross-validates over the values of this descriptor, such as runs. By default the r-th observation of each condition
     * forms fold r. Estimators that do not cross-validate average over folds.
     */
    public RdmEstimator withFold(String descriptor) {
        return with(copy -> copy.fold = descriptor);
    }

    /** Subtracts from each pattern its mean across channels. The noise is still that of the patterns as given. */
    public RdmEstimator withMeanRemoved() {
        require(!settings.measure.isPoisson(), "needs counts, so their mean cannot be removed");
        return with(copy -> copy.removeMean = true);
    }

    /**
     * Estimates the noise from the observations' deviations from their condition's mean, as rsatoolbox does. The test
     * folds then enter it, which raises all crossnobis distances; {@link #withTrainingNoise} and residuals avoid that.
     */
    public RdmEstimator withNoise(NoiseEstimator method) {
        requireNoise();
        return with(copy -> copy.setNoise(method, null, Map.of()));
    }

    /**
     * For crossnobis: estimates the noise for each test fold from the other folds alone, so that distances between equal
     * conditions are zero on average. The training folds must repeat some condition. It costs one estimate per fold.
     */
    public RdmEstimator withTrainingNoise(NoiseEstimator method) {
        require(settings.measure == Measure.CROSSNOBIS, "has no training folds to take the noise from; crossnobis has");
        return with(copy -> {
            copy.setNoise(method, null, Map.of());
            copy.trainingNoise = true;
        });
    }

    public RdmEstimator withNoise(NoiseCovariance noise) {
        requireNoise();
        return with(copy -> copy.setNoise(null, noise, Map.of()));
    }

    /**
     * For crossnobis: takes the noise of each fold, by the fold's name. The distance is then the mean over all pairs of
     * folds, each normalised by the mean of its two covariances.
     */
    public RdmEstimator withFoldNoise(Map<String, NoiseCovariance> noiseOfFold) {
        require(settings.measure == Measure.CROSSNOBIS, "takes no noise covariance for each fold; crossnobis does");
        require(noiseOfFold.size() > 1, "needs the noise of at least 2 folds, not of " + noiseOfFold.keySet());
        return with(copy -> copy.setNoise(null, null, new LinkedHashMap<>(noiseOfFold)));
    }

    /** For the Poisson estimators: λ = (mean + rate·weight)/(1 + weight). The defaults are 1 and 0.1. */
    public RdmEstimator withPrior(double rate, double weight) {
        require(settings.measure.isPoisson(), "takes no prior; the Poisson estimators do");
        require(
                rate >= 0 && weight >= 0 && Double.isFinite(rate + weight),
                "needs a prior rate and weight of 0 or more, not " + rate + " and " + weight);
        return with(copy -> {
            copy.priorRate = rate;
            copy.priorWeight = weight;
        });
    }

    /**
     * Averages over pairs of observations instead of comparing means, like rsatoolbox's {@code calc_rdm_unbalanced}.
     * Values may then be NaN and folds may lack conditions; by default each observation is a fold of its own. For the
     * correlation and Poisson measures this is another quantity even on complete data. It takes up to n²·P time for n
     * observations, and does not keep ties exact.
     */
    public RdmEstimator withUnbalanced(PairWeighting weighting) {
        return with(copy -> {
            copy.unbalanced = true;
            copy.equalWeights = weighting == PairWeighting.EQUAL;
        });
    }

    /**
     * Returns the RDM, named after the estimator and labelled by the conditions or else like the patterns. It has no NaN.
     *
     * @throws InvalidInputException naming the pattern, channel or fold that leaves a distance undefined
     */
    public Rdm estimate(Patterns patterns) {
        return Estimation.of(settings, patterns).rdm();
    }

    /**
     * Returns an RDM for each value of a descriptor, such as a time point or a subject, named and described by that value and
     * in order of first appearance. Default folds, and noise from the measurements, are each RDM's own.
     */
    public Rdms estimateEach(Patterns patterns, String descriptor) {
        require(settings.condition != null, "needs conditions (--condition) for an RDM per '" + descriptor + "'");
        DescriptorGroups groups = DescriptorGroups.of(patterns, descriptor);
        int[][] rows = groups.members();
        List<Rdm> rdms = Parallel.map(rows.length, i -> {
            String name = groups.labels().get(i);
            try {
                return Estimation.of(settings, patterns, rows[i]).rdm().withName(name);
            } catch (InvalidInputException e) {
                throw new InvalidInputException("where '" + descriptor + "' is " + name + ", " + e.getMessage(), e);
            }
        });
        return Rdms.of(rdms).withDescriptor(descriptor, groups.labels().asList());
    }

    /** Checks the design once, for RDMs of many small sets of channels, as in a searchlight. */
    public Regions onRegionsOf(Patterns patterns) {
        return new Regions(Estimation.of(settings, patterns).averaged());
    }

    /** An estimator bound to patterns. Thread-safe. */
    public static final class Regions {
        private final Estimation all;

        private Regions(Estimation all) {
            this.all = all;
        }

        public Labels conditions() {
            return all.conditions();
        }

        /** Returns the RDM of these channels, normalised by their own noise. Messages count within them, from 1. */
        public Rdm estimate(int[] channels) {
            return all.onChannels(channels).rdm();
        }
    }

    private RdmEstimator with(Consumer<Settings> change) {
        Settings copy = settings.copy();
        change.accept(copy);
        return new RdmEstimator(copy);
    }

    private void requireNoise() {
        require(settings.measure.takesNoise(), "takes no noise covariance; mahalanobis and crossnobis do");
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new InvalidInputException(this + " " + otherwise);
        }
    }

    /** Returns the name that the command uses, such as {@code poisson-cv}. */
    @Override
    public String toString() {
        return settings.measure.id();
    }
}
