package org.cog4j.metrics.rsa.noise;

import java.util.Arrays;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;

/**
 * The covariance Σ of the noise between P channels, given or {@linkplain NoiseEstimator estimated}. Work is done when it
 * is first needed, and that is when a singular Σ throws an {@link InvalidInputException} that names a channel. An
 * estimate from fewer residuals than channels is never held as a P × P matrix. Immutable and thread-safe.
 */
public abstract class NoiseCovariance {
    NoiseCovariance() {}

    /** Copies a symmetric, positive definite covariance matrix. */
    public static NoiseCovariance of(double[][] covariance) {
        double[][] copy = Symmetric.copyOf(covariance, "noise covariance");
        return DenseCovariance.holding(copy);
    }

    /** Copies a symmetric precision matrix, Σ⁻¹, which is what rsatoolbox calls {@code noise}. */
    public static NoiseCovariance ofPrecision(double[][] precision) {
        double[][] copy = Symmetric.copyOf(precision, "noise precision");
        return new DenseCovariance(copy.length, () -> Symmetric.inverse(copy, "noise precision"), () -> copy);
    }

    public abstract int channels();

    /** Returns Σ as a new matrix. */
    public final double[][] covariance() {
        return Matrices.toArray(Rows.of(held()));
    }

    /** Returns Σ⁻¹ as a new matrix. */
    public final double[][] precision() {
        double[][] identity = new double[channels()][channels()];
        for (int i = 0; i < identity.length; i++) {
            identity[i][i] = 1;
        }
        return Matrices.toArray(weigh(Rows.of(identity)));
    }

    /** Returns X·Σ⁻¹ for patterns X, possibly as a view of them. */
    public abstract Rows weigh(Rows patterns);

    /** Returns the noise of these channels alone. An estimate is made afresh from their residuals, shrinkage included. */
    public abstract NoiseCovariance selectChannels(int[] channels);

    /** Returns the mean of this covariance and another. */
    public final NoiseCovariance meanWith(NoiseCovariance other) {
        if (other.channels() != channels()) {
            throw new InvalidInputException(
                    "one noise covariance has " + channels() + " channels, and another " + other.channels());
        }
        if (this instanceof EstimatedCovariance a && other instanceof EstimatedCovariance b && a.isThinWith(b)) {
            return a.shrunk().thinMeanWith(b.shrunk());
        }
        double[][] mean = covariance();
        double[][] others = other.held();
        for (int i = 0; i < mean.length; i++) {
            double[] row = mean[i];
            double[] otherRow = others[i];
            Arrays.setAll(row, j -> (row[j] + otherRow[j]) / 2);
        }
        return DenseCovariance.holding(mean);
    }

    /** Returns Σ, which the caller must not change. */
    abstract double[][] held();
}
