package org.cog4j.metrics.pattern;

import java.util.Arrays;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.metrics.internal.Spectra;

/** How far apart two sets of patterns remain when one is turned to fit the other as well as it can. */
public final class Procrustes {
    private Procrustes() {}

    /**
     * Returns the least ‖X − Y·Q‖ over rotations and reflections Q, for X and Y centred and at unit length, the
     * narrower padded with zeros. It is a metric from 0 to √2: √(2 − 2ν), where ν sums the singular values of XᵀY.
     * Items are {@linkplain Labels#match matched} by label. For n items and p channels it costs about n·p·r + r³, where
     * r = min(n, p). Patterns that are not finite or all the same are an error.
     */
    public static double distance(Patterns first, Patterns second) {
        Centred[] both = Centred.both(first, second);
        double[][] x = axes(both[0]);
        double[][] y = axes(both[1]);
        double fit = Spectra.nuclearNorm(Matrices.multiplyByTranspose(x, y)) / (length(x) * length(y));
        return Math.sqrt(Math.max(0, 2 - 2 * fit));
    }

    /** Returns the items' coordinates on no more axes than there are items, with a row per axis. */
    private static double[][] axes(Centred x) {
        if (x.columns() <= x.rows()) {
            return x.channels();
        }
        double[] centre = new double[x.rows()];
        Arrays.fill(centre, 1 / Math.sqrt(centre.length));
        return Spectra.factor(Matrices.gram(x), centre);
    }

    private static double length(double[][] matrix) {
        return Math.sqrt(
                Arrays.stream(matrix).mapToDouble(row -> Vectors.dot(row, row)).sum());
    }
}
