package org.cog4j.metrics.rsa.noise;

import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;

/** Residuals Z of n rows and P channels, with the smaller of ZZᵀ and ZᵀZ, which have the same norm. */
final class Residuals {
    private final double[][] values;
    private final Lazy<double[][]> gram;

    /** Keeps the array. */
    Residuals(double[][] values) {
        this.values = values;
        this.gram = new Lazy<>(() -> isThin() ? Matrices.gram(Rows.of(values)) : Matrices.columnGram(Rows.of(values)));
    }

    double[][] values() {
        return values;
    }

    boolean isThin() {
        return values.length < values[0].length;
    }

    double[][] gram() {
        return gram.get();
    }

    /** Returns a new ZᵀZ. */
    double[][] channelProducts() {
        return isThin() ? Matrices.columnGram(Rows.of(values)) : Matrices.toArray(Rows.of(gram()));
    }
}
