package org.cog4j.models.embedding;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * The matrix F of a guided embedding. The judged objects' features are brought to unit length, and may then be replaced by
 * their coordinates under a {@link Kernel}. Last, the rows are centred and scaled to a mean length of 1.
 */
final class Design {
    private static final int MOST_LANDMARKS = 2000;

    /** The kernel's decay, for features of mean length 1 after centring. */
    private static final double DECAY = 0.5;

    /** Keeps the landmarks' kernel matrix invertible where two have the same features. */
    private static final double JITTER = 1e-3;

    final @Nullable Kernel kernel;

    /** L⁻¹, for the landmarks' kernel matrix L·Lᵀ. Rows of nearnesses times its transpose have the kernel as inner product. */
    private final double @Nullable [][] whitening;

    private final double[][] rows;
    private final double[] centre;
    private final double scale;

    private Design(double[][] rows, @Nullable Kernel kernel, double @Nullable [][] whitening) {
        this.rows = rows;
        this.kernel = kernel;
        this.whitening = whitening;
        centre = new double[rows[0].length];
        for (double[] row : rows) {
            Arrays.setAll(centre, i -> centre[i] + row[i] / rows.length);
        }
        double lengths = IntStream.range(0, rows.length)
                .mapToDouble(row -> length(centred(row)))
                .sum();
        if (lengths < 1e-6 * rows.length) {
            throw new InvalidInputException(
                    "the features cannot guide an embedding, since at unit length they are the same for all objects");
        }
        scale = rows.length / lengths;
    }

    static Design linear(Patterns features) {
        return new Design(unitRows(features), null, null);
    }

    /** Every object is a landmark, or 2,000 evenly spaced ones (Nyström's method). */
    static Design throughKernel(Patterns features) {
        Design linear = linear(features);
        int count = Math.min(features.rows(), MOST_LANDMARKS);
        double[][] landmarks = new double[count][];
        Arrays.setAll(landmarks, i -> linear.rows[(int) ((long) i * features.rows() / count)]);
        Kernel kernel = new Kernel(FloatTables.of(landmarks), DECAY * linear.scale);
        double[][] nearness = kernel.apply(linear.rows);
        double[][] whitening = Cholesky.of(count == features.rows() ? nearness : kernel.apply(landmarks), JITTER)
                .inverseFactor();
        return new Design(Matrices.multiplyByTranspose(nearness, whitening), kernel, whitening);
    }

    /** Returns F row by row, each followed by a 1. */
    float[] values() {
        int width = centre.length + 1;
        float[] values = new float[Math.multiplyExact(rows.length, width)];
        for (int row = 0; row < rows.length; row++) {
            double[] centred = centred(row);
            for (int i = 0; i < width; i++) {
                values[row * width + i] = i < centre.length ? (float) (scale * centred[i]) : 1;
            }
        }
        return values;
    }

    /** Turns a column of W, which ends with b, into weights on unit features or on nearnesses, and then an intercept. */
    double[] unfold(Grid w, int dimension) {
        double[] scaled = new double[centre.length];
        Arrays.setAll(scaled, i -> scale * w.get(i, dimension));
        double[] weights = whitening == null ? scaled : Matrices.multiply(new double[][] {scaled}, whitening)[0];
        double[] all = Arrays.copyOf(weights, centre.length + 1);
        all[centre.length] = w.get(centre.length, dimension) - Vectors.dot(scaled, centre);
        return all;
    }

    private double[] centred(int row) {
        double[] values = rows[row].clone();
        Vectors.addScaled(centre, -1, values);
        return values;
    }

    /** A row of zeros stays. */
    static double[][] unitRows(Patterns features) {
        double[][] rows = Matrices.toArray(features);
        for (double[] row : rows) {
            double length = length(row);
            Arrays.setAll(row, i -> length > 0 ? row[i] / length : 0);
        }
        return rows;
    }

    private static double length(double[] row) {
        return Math.sqrt(Vectors.dot(row, row));
    }
}
