package org.cog4j.metrics.rsa.noise;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Parallel;

/** The covariance of observations around the means of their groups. */
final class EstimatedCovariance extends NoiseCovariance {
    private final NoiseEstimator method;
    private final Rows observations;
    private final int[][] groups;
    private final double dof;
    private final Lazy<ShrunkCovariance> shrunk = new Lazy<>(this::estimate);

    EstimatedCovariance(NoiseEstimator method, Rows observations, int[][] groups, double dof) {
        this.method = method;
        this.observations = observations;
        this.groups = groups;
        this.dof = dof;
    }

    @Override
    public int channels() {
        return observations.columns();
    }

    @Override
    public Rows weigh(Rows patterns) {
        int rank = observations.rows() - groups.length;
        if (method == NoiseEstimator.FULL && rank < channels()) {
            throw new InvalidInputException("the full noise covariance of " + channels() + " channels is singular,"
                    + " because there are only " + rank + " independent residuals; estimate it with shrinkage");
        }
        return shrunk().weigh(patterns);
    }

    @Override
    public NoiseCovariance selectChannels(int[] channels) {
        return new EstimatedCovariance(method, Rows.of(Matrices.selectColumns(observations, channels)), groups, dof);
    }

    @Override
    double[][] held() {
        return shrunk().held();
    }

    ShrunkCovariance shrunk() {
        return shrunk.get();
    }

    /** Tells whether the mean of the two is better held as residuals than as a matrix. */
    boolean isThinWith(EstimatedCovariance other) {
        boolean diagonal = method == NoiseEstimator.DIAG && other.method == NoiseEstimator.DIAG;
        return (diagonal || observations.rows() + other.observations.rows() < channels())
                && shrunk().isRegular()
                && other.shrunk().isRegular();
    }

    private ShrunkCovariance estimate() {
        double[][] residuals = Matrices.toArray(observations);
        Parallel.forEach(groups.length, group -> centre(residuals, groups[group]));
        double[] scales = scales(residuals);
        Parallel.forEach(residuals.length, i -> divide(residuals[i], scales));
        Residuals z = new Residuals(residuals);
        double shrinkage = switch (method) {
            case FULL -> 0;
            case DIAG -> 1;
            case SHRINKAGE_EYE -> Shrinkage.towardsIdentity(z);
            case SHRINKAGE_DIAG -> Shrinkage.towardsDiagonal(z, dof);
        };
        return new ShrunkCovariance(scales, shrinkage, (1 - shrinkage) / dof, z);
    }

    /** Subtracts the first row before the mean, so that a constant channel becomes exactly zero. */
    private static void centre(double[][] rows, int[] group) {
        double[] first = rows[group[0]].clone();
        double[] mean = new double[first.length];
        for (int row : group) {
            Vectors.addScaled(first, -1, rows[row]);
            Vectors.addScaled(rows[row], 1.0 / group.length, mean);
        }
        for (int row : group) {
            Vectors.addScaled(mean, -1, rows[row]);
        }
    }

    /** Returns the deviations of the target of shrinkage, in whose units that target is the identity. */
    private double[] scales(double[][] residuals) {
        double[] squares = new double[channels()];
        for (double[] row : residuals) {
            for (int k = 0; k < squares.length; k++) {
                squares[k] += row[k] * row[k];
            }
        }
        for (int k = 0; k < squares.length; k++) {
            if (!Double.isFinite(squares[k])) {
                throw new InvalidInputException(
                        "the residuals of channel " + (k + 1) + " are missing (NaN), infinite or too large");
            }
        }
        if (method == NoiseEstimator.SHRINKAGE_EYE) {
            Arrays.fill(squares, Vectors.mean(squares));
        }
        for (int k = 0; k < squares.length; k++) {
            if (squares[k] == 0) {
                throw new InvalidInputException("channel " + (k + 1) + " has no noise: its residuals are all zero,"
                        + " so the noise covariance is singular; remove the channel");
            }
        }
        return DoubleStream.of(squares).map(sum -> Math.sqrt(sum / dof)).toArray();
    }

    private static void divide(double[] row, double[] divisors) {
        for (int k = 0; k < row.length; k++) {
            row[k] /= divisors[k];
        }
    }
}
