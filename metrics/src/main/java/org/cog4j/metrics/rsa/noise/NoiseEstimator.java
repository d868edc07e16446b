package org.cog4j.metrics.rsa.noise;

import java.util.stream.IntStream;
import org.cog4j.core.data.DescriptorGroups;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Rows;

/**
 * Estimates the noise covariance of P channels from n residuals, as in rsatoolbox. With S = RᵀR/dof for the centred
 * residuals R, each estimate costs n·P·min(n, P) when it is first used.
 */
public enum NoiseEstimator {
    /** S itself, which is singular with fewer degrees of freedom than channels. */
    FULL,
    /** The diagonal of S: each channel's variance. */
    DIAG,
    /** S shrunk towards a multiple of the identity, by Ledoit and Wolf's rule. */
    SHRINKAGE_EYE,
    /** S shrunk towards its diagonal, by Schäfer and Strimmer's rule. The usual choice. */
    SHRINKAGE_DIAG;

    /** Takes a row of residuals per scan or trial, with n − 1 degrees of freedom. */
    public NoiseCovariance fromResiduals(Patterns residuals) {
        return fromResiduals(residuals, residuals.rows() - 1);
    }

    /** Takes the residuals of a model that has left these degrees of freedom. */
    public NoiseCovariance fromResiduals(Patterns residuals, double degreesOfFreedom) {
        if (residuals.rows() < 2) {
            throw new InvalidInputException("the noise cannot be estimated from one residual");
        }
        if (!(degreesOfFreedom > 0 && degreesOfFreedom <= residuals.rows())) {
            throw new InvalidInputException("the degrees of freedom must be above 0 and at most the number of"
                    + " residuals, " + residuals.rows() + ", but are " + degreesOfFreedom);
        }
        int[][] all = {IntStream.range(0, residuals.rows()).toArray()};
        return new EstimatedCovariance(this, residuals, all, degreesOfFreedom);
    }

    /** Takes each observation's deviation from the mean of its condition, with n − K degrees of freedom. */
    public NoiseCovariance fromMeasurements(Patterns measurements, String condition) {
        return fromMeasurements(
                measurements, DescriptorGroups.of(measurements, condition).members());
    }

    /** As {@link #fromMeasurements(Patterns, String)}, given the rows of each condition, which must not change. */
    public NoiseCovariance fromMeasurements(Rows measurements, int[][] conditions) {
        int degreesOfFreedom = measurements.rows() - conditions.length;
        if (degreesOfFreedom < 1) {
            throw new InvalidInputException(
                    "no condition is measured twice, so the noise cannot be estimated from the patterns; give residuals");
        }
        return new EstimatedCovariance(this, measurements, conditions, degreesOfFreedom);
    }
}
