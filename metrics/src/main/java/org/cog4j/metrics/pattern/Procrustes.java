package org.cog4j.metrics.pattern;

import java.util.Arrays;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.metrics.internal.Spectra;

/** How far apart two sets of patterns remain when one is turned to fit the other as well as it can. */
public final class Procrustes {
    /** What an eigenvalue may be off by, as a share of the largest. */
    private static final double ROUNDING = 1e-15;

    /** What the distance may then be off by. */
    private static final double TOLERANCE = 1e-9;

    private Procrustes() {}

    /**
     * Returns the least ‖X − Y·Q‖ over rotations and reflections Q, for X and Y centred and at unit length, the
     * narrower padded with zeros. It is a metric from 0 to √2: √(2 − 2ν), where ν sums the singular values of XᵀY.
     * Items are {@linkplain Labels#match matched} by label. For n items and p channels it costs about n·p·r + r³, where
     * r = min(n, p). Patterns that are not finite or all the same are an error.
     */
    public static double distance(Patterns first, Patterns second) {
        Centred[] both = Centred.both(first, second);
        double[][] cross = Matrices.multiplyColumns(axes(both[0], both[1]), axes(both[1], both[0]));
        double lengths = length(both[0]) * length(both[1]);
        // Eigenvalues cost far less than singular values, but their roots magnify rounding.
        Rows rows = Rows.of(cross);
        double[] squares =
                Spectra.eigenvalues(rows.rows() < rows.columns() ? Matrices.gram(rows) : Matrices.columnGram(rows));
        Arrays.sort(squares);
        double rounding = ROUNDING * squares[squares.length - 1];
        double low = 0;
        double high = 0;
        // Centred items span one dimension fewer than their number.
        for (int i = Math.max(0, squares.length - (first.rows() - 1)); i < squares.length; i++) {
            low += Math.sqrt(Math.max(0, squares[i] - rounding));
            high += Math.sqrt(Math.max(0, squares[i] + rounding));
        }
        boolean exact = high < lengths && distance(low / lengths) - distance(high / lengths) < TOLERANCE;
        return distance((exact ? (low + high) / 2 : Spectra.nuclearNorm(cross)) / lengths);
    }

    private static double distance(double fit) {
        return Math.sqrt(Math.max(0, 2 - 2 * fit));
    }

    /** Returns the items' coordinates, on no more axes than there are items where that saves work. */
    private static Rows axes(Centred x, Centred other) {
        if (x.columns() <= x.rows() || 2 * other.columns() <= x.rows()) {
            return x;
        }
        double[] centre = new double[x.rows()];
        Arrays.fill(centre, 1 / Math.sqrt(centre.length));
        return Rows.of(Matrices.transpose(Spectra.factor(Matrices.gram(x), centre)));
    }

    private static double length(Centred x) {
        return Math.sqrt(Arrays.stream(x.squaredLengths()).sum());
    }
}
