package org.cog4j.metrics.mds;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.random.Seed;

/**
 * Torgerson's scaling, as a start for SMACOF: the two leading eigenvectors of B = −½JΔ²J, by orthogonal iteration. A
 * missing pair takes the mean square of the others.
 */
final class ClassicalScaling {
    private static final int STEPS_TO_GAUGE = 8;
    private static final int STEPS = 40;

    private ClassicalScaling() {}

    static Plane of(Pairs pairs) {
        Plane vectors = Plane.zeros(pairs.size);
        if (pairs.sumOfSquares() == 0) {
            return vectors;
        }
        UniformRandomProvider random = Seed.of(0).generator();
        Arrays.setAll(vectors.x(), i -> random.nextDouble());
        Arrays.setAll(vectors.y(), i -> random.nextDouble());
        vectors = orthonormal(vectors.centred());
        double shift = 0;
        for (int step = 0; step < STEPS; step++) {
            Plane product = multiply(pairs, vectors);
            // Half of the largest magnitude keeps a negative eigenvalue from leading.
            if (step <= STEPS_TO_GAUGE) {
                shift = Math.max(shift, length(product.x()) / 2);
            }
            vectors = orthonormal(product.mix(1, vectors, shift).centred());
        }
        Plane product = multiply(pairs, vectors);
        return new Plane(scaled(vectors.x(), product.x()), scaled(vectors.y(), product.y()));
    }

    private static Plane multiply(Pairs pairs, Plane vectors) {
        double filler = pairs.meanSquare();
        double[] x = vectors.x();
        double[] y = vectors.y();
        Plane product = pairs.sum((sums, i, offset) -> {
            double[] sumX = sums.x();
            double[] sumY = sums.y();
            double rowX = 0;
            double rowY = 0;
            for (int j = i + 1; j < x.length; j++) {
                double value = pairs.values[offset + j];
                double entry = -0.5 * (Double.isNaN(value) ? filler : value * value);
                rowX += entry * x[j];
                rowY += entry * y[j];
                sumX[j] += entry * x[i];
                sumY[j] += entry * y[i];
            }
            sumX[i] += rowX;
            sumY[i] += rowY;
        });
        return product.centred();
    }

    private static Plane orthonormal(Plane vectors) {
        double[] x = unit(vectors.x());
        return new Plane(x, unit(Plane.mix(1, vectors.y(), -Plane.dot(x, vectors.y()), x)));
    }

    private static double[] unit(double[] vector) {
        double length = length(vector);
        return length == 0 ? vector : Plane.times(1 / length, vector);
    }

    private static double length(double[] vector) {
        return Math.sqrt(Plane.dot(vector, vector));
    }

    /** Multiplies an eigenvector by the root of its eigenvalue. */
    private static double[] scaled(double[] vector, double[] product) {
        return Plane.times(Math.sqrt(Math.abs(Plane.dot(vector, product))), vector);
    }
}
