package org.cog4j.metrics.rsa.noise;

import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;

/** A covariance that is held as a whole matrix. */
final class DenseCovariance extends NoiseCovariance {
    private final int channels;
    private final Lazy<double[][]> covariance;
    private final Lazy<double[][]> precision;

    DenseCovariance(int channels, Supplier<double[][]> covariance, Supplier<double[][]> precision) {
        this.channels = channels;
        this.covariance = new Lazy<>(covariance);
        this.precision = new Lazy<>(precision);
    }

    static DenseCovariance holding(double[][] covariance) {
        return new DenseCovariance(
                covariance.length, () -> covariance, () -> Symmetric.inverse(covariance, "noise covariance"));
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public Rows weigh(Rows patterns) {
        return Rows.of(Matrices.multiply(patterns, Rows.of(precision.get())));
    }

    @Override
    public NoiseCovariance selectChannels(int[] chosen) {
        double[][] all = held();
        return holding(IntStream.of(chosen)
                .mapToObj(i -> IntStream.of(chosen).mapToDouble(j -> all[i][j]).toArray())
                .toArray(double[][]::new));
    }

    @Override
    double[][] held() {
        return covariance.get();
    }
}
