package org.cog4j.core.data;

import java.util.Arrays;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;

/** Shortest paths between conditions, by Floyd and Warshall's algorithm. */
final class Geodesics {
    private static final int ROWS_PER_PIECE = 128;

    private Geodesics() {}

    /** Returns the upper triangle of path lengths, along the pairs below 1. Missing pairs stay missing. */
    static double[] of(Rdm edges) {
        int size = edges.size();
        double[][] paths = new double[size][size];
        for (int i = 0; i < size; i++) {
            int from = i;
            Arrays.setAll(paths[i], to -> edges.get(from, to) < 1 ? edges.get(from, to) : Double.POSITIVE_INFINITY);
        }
        for (int via = 0; via < size; via++) {
            double[] onward = paths[via].clone();
            Parallel.forEach((size - 1) / ROWS_PER_PIECE + 1, piece -> {
                for (int i = piece * ROWS_PER_PIECE; i < Math.min(size, (piece + 1) * ROWS_PER_PIECE); i++) {
                    shorten(paths[i], onward[i], onward);
                }
            });
        }
        double[] upper = edges.upperTriangle();
        for (int i = 0, pair = 0; i < size; i++) {
            for (int j = i + 1; j < size; j++, pair++) {
                upper[pair] = Double.isNaN(upper[pair]) ? Double.NaN : paths[i][j];
                if (Double.isInfinite(upper[pair])) {
                    throw new InvalidInputException(edges.describePair(pair)
                            + " has no geodesic: every path has a pair that is missing or the farthest of all");
                }
            }
        }
        return upper;
    }

    private static void shorten(double[] paths, double toVia, double[] onward) {
        for (int j = 0; j < paths.length; j++) {
            paths[j] = Math.min(paths[j], toVia + onward[j]);
        }
    }
}
