package org.cog4j.metrics.rsa.noise;

import java.util.Arrays;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.AdjustedRows;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;

/** Σ = S·(α·I + β·ZᵀZ)·S, for a diagonal S and n residuals Z. Every {@link NoiseEstimator} gives this form. */
final class ShrunkCovariance extends NoiseCovariance {
    private final double[] scales;
    private final double alpha;
    private final double beta;
    private final Residuals z;
    private final Lazy<NoiseCovariance> dense = new Lazy<>(() -> DenseCovariance.holding(matrix()));
    private final Lazy<Rows> core = new Lazy<>(this::invertCore);

    ShrunkCovariance(double[] scales, double alpha, double beta, Residuals z) {
        this.scales = scales;
        this.alpha = alpha;
        this.beta = beta;
        this.z = z;
    }

    @Override
    public int channels() {
        return scales.length;
    }

    /** With fewer residuals than channels, Woodbury's (α·I + β·ZᵀZ)⁻¹ = (I − Zᵀ·(α/β·I + ZZᵀ)⁻¹·Z)/α. */
    @Override
    public Rows weigh(Rows patterns) {
        if (beta == 0) {
            return divided(divided(patterns, 1), alpha);
        }
        if (!z.isThin()) {
            return dense.get().weigh(patterns);
        }
        Rows scaled = divided(patterns, 1);
        Rows residuals = Rows.of(z.values());
        double[][] loadings = Matrices.multiply(Rows.of(Matrices.multiplyByTranspose(scaled, residuals)), core.get());
        double[][] explained = Matrices.multiply(Rows.of(loadings), residuals);
        Rows rest = new AdjustedRows(
                scaled, (row, from, length, values) -> Vectors.subtract(explained[row], from, length, 1, values));
        return divided(rest, alpha);
    }

    private Rows divided(Rows patterns, double factor) {
        double[] inverses = new double[scales.length];
        Arrays.setAll(inverses, i -> 1 / (factor * scales[i]));
        return new AdjustedRows(
                patterns, (row, from, length, values) -> Vectors.multiply(inverses, from, length, values));
    }

    private Rows invertCore() {
        if (!isRegular()) {
            throw new InvalidInputException("the noise covariance of " + channels() + " channels is singular: "
                    + z.values().length + " residuals are too few, and too alike to be shrunk; use the diagonal");
        }
        return Rows.of(
                Matrices.columnGram(Rows.of(Cholesky.of(z.gram(), alpha / beta).inverseFactor())));
    }

    /** Tells whether the diagonal part alone keeps Σ away from singularity. */
    boolean isRegular() {
        return alpha > 1e-9 * beta * z.values().length;
    }

    /** Averages two regular covariances by stacking their residuals. */
    NoiseCovariance thinMeanWith(ShrunkCovariance other) {
        double[] joint = new double[scales.length];
        Arrays.setAll(joint, i -> Math.sqrt((diagonalPart(i) + other.diagonalPart(i)) / 2));
        double[][] stacked = Stream.concat(halfIn(joint), other.halfIn(joint)).toArray(double[][]::new);
        return new ShrunkCovariance(joint, 1, stacked.length == 0 ? 0 : 1, new Residuals(stacked));
    }

    private double diagonalPart(int channel) {
        return alpha * scales[channel] * scales[channel];
    }

    private Stream<double[]> halfIn(double[] joint) {
        double weight = Math.sqrt(beta / 2);
        return Arrays.stream(z.values()).limit(beta == 0 ? 0 : Long.MAX_VALUE).map(row -> {
            double[] rescaled = new double[row.length];
            Arrays.setAll(rescaled, i -> weight * row[i] * scales[i] / joint[i]);
            return rescaled;
        });
    }

    @Override
    public NoiseCovariance selectChannels(int[] channels) {
        return dense.get().selectChannels(channels);
    }

    @Override
    double[][] held() {
        return dense.get().held();
    }

    private double[][] matrix() {
        double[][] matrix = beta == 0 ? new double[channels()][channels()] : z.channelProducts();
        for (int i = 0; i < matrix.length; i++) {
            double[] row = matrix[i];
            for (int j = 0; j < row.length; j++) {
                row[j] *= beta;
            }
            row[i] += alpha;
        }
        Symmetric.scale(matrix, scales);
        return matrix;
    }
}
