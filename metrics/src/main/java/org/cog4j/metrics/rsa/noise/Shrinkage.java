package org.cog4j.metrics.rsa.noise;

import java.util.stream.DoubleStream;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Parallel;

/**
 * How far to shrink a covariance, from 0 to 1. The sums over all pairs of channels come from the norms of the residuals
 * and of their Gram matrix, so they need no P × P matrix.
 */
final class Shrinkage {
    private Shrinkage() {}

    /** Ledoit and Wolf's b²/d², with d² = ‖S − m·I‖² and b² = Σ‖zzᵀ − S‖²/n² for S = ZᵀZ/n. */
    static double towardsIdentity(Residuals z) {
        double n = z.values().length;
        double[] lengths = squaredLengths(z.values());
        double norm = sum(squaredLengths(z.gram())) / (n * n);
        double trace = sum(lengths) / n;
        double d2 = norm - trace * trace / z.values()[0].length;
        double b2 = (Vectors.dot(lengths, lengths) / n - norm) / n;
        return share(b2, d2);
    }

    /** Σv/Σr² over i ≠ j, with r = Σzᵢzⱼ/dof and v = n/dof²·(Σzᵢ²zⱼ²/dof − r²), for columns with Σz² = dof. */
    static double towardsDiagonal(Residuals z, double dof) {
        double[][] rows = z.values();
        double n = rows.length;
        double[] crossed = new double[rows.length];
        Parallel.forEach(rows.length, i -> crossed[i] = productsOfSquares(rows[i]));
        double r2 = (sum(squaredLengths(z.gram())) - rows[0].length * dof * dof) / (dof * dof);
        return share(n / (dof * dof) * (sum(crossed) / dof - r2), r2);
    }

    /** Returns Σzᵢ²zⱼ² over i ≠ j. */
    private static double productsOfSquares(double[] z) {
        double squares = 0;
        double fourths = 0;
        for (double value : z) {
            double square = value * value;
            squares += square;
            fourths += square * square;
        }
        return squares * squares - fourths;
    }

    /** A covariance that is at its target already may as well be shrunk all the way. */
    private static double share(double part, double whole) {
        return whole > 0 ? Math.max(0, Math.min(1, part / whole)) : 1;
    }

    private static double[] squaredLengths(double[][] rows) {
        double[] lengths = new double[rows.length];
        Parallel.forEach(rows.length, i -> lengths[i] = Vectors.dot(rows[i], rows[i]));
        return lengths;
    }

    private static double sum(double[] values) {
        return DoubleStream.of(values).sum();
    }
}
