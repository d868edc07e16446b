package org.cog4j.metrics.pattern;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;

/**
 * Centred kernel alignment with a linear kernel, which ignores rotation, shift and overall scale. Items are {@linkplain
 * Labels#match matched} by label, and the two sides may have different channels. For n items and p channels in all it
 * costs n·p·min(n, p)/2 multiplications. Patterns that are not finite or all the same are an error.
 */
public final class Cka {
    private static final int FEWEST_DEBIASED = 4;
    /** A smaller share of the biased estimate is rounding error. */
    private static final double NEGLIGIBLE = 1e-12;

    private Cka() {}

    /** The inner product of two centred Gram matrices, and that and the sums of their diagonals. */
    private record Alignment(double product, double diagonals, double traces) {
        static Alignment of(double product, double[] diagonal, double[] other) {
            return new Alignment(
                    product,
                    Vectors.dot(diagonal, other),
                    Arrays.stream(diagonal).sum() * Arrays.stream(other).sum());
        }

        /** The unbiased estimate of HSIC, but for a constant factor. */
        double debiased(double n) {
            return product - n / (n - 2) * diagonals + traces / ((n - 1) * (n - 2));
        }
    }

    private record Alignments(Alignment between, Alignment first, Alignment second) {}

    /**
     * Returns ‖XᵀY‖² / (‖XᵀX‖·‖YᵀY‖) for centred X and Y, from 0 to 1. With more channels than items it is high even
     * for unrelated patterns.
     */
    public static double linear(Patterns first, Patterns second) {
        Alignments all = align(first, second);
        return Math.min(1, all.between.product / Math.sqrt(all.first.product * all.second.product));
    }

    /**
     * Returns CKA from the unbiased estimate of HSIC, which leaves out each item's product with itself. It is about 0
     * for unrelated patterns and may be negative. It needs four items, and is 0 if one side's are all equally far apart.
     */
    public static double debiased(Patterns first, Patterns second) {
        int n = first.rows();
        if (n < FEWEST_DEBIASED) {
            throw new InvalidInputException("debiased CKA needs at least " + FEWEST_DEBIASED + " items, not " + n);
        }
        Alignments all = align(first, second);
        double ofFirst = all.first.debiased(n);
        double ofSecond = all.second.debiased(n);
        if (ofFirst < NEGLIGIBLE * all.first.product || ofSecond < NEGLIGIBLE * all.second.product) {
            return 0;
        }
        return Math.max(-1, Math.min(1, all.between.debiased(n) / Math.sqrt(ofFirst * ofSecond)));
    }

    private static Alignments align(Patterns first, Patterns second) {
        Centred[] both = Centred.both(first, second);
        Centred x = both[0];
        Centred y = both[1];
        return x.rows() <= x.columns() + y.columns() ? byItem(x, y) : byChannel(x, y);
    }

    private static Alignments byItem(Centred x, Centred y) {
        double[][] ofX = Matrices.upperProduct(List.of(x), List.of(x));
        double[][] ofY = Matrices.upperProduct(List.of(y), List.of(y));
        return new Alignments(ofTriangles(ofX, ofY), ofTriangles(ofX, ofX), ofTriangles(ofY, ofY));
    }

    private static Alignment ofTriangles(double[][] a, double[][] b) {
        double[] diagonalA = Arrays.stream(a).mapToDouble(row -> row[0]).toArray();
        double[] diagonalB = Arrays.stream(b).mapToDouble(row -> row[0]).toArray();
        return Alignment.of(2 * inner(a, b) - Vectors.dot(diagonalA, diagonalB), diagonalA, diagonalB);
    }

    private static Alignments byChannel(Centred x, Centred y) {
        double[][] ofX = Matrices.columnGram(x);
        double[][] ofY = Matrices.columnGram(y);
        double[][] cross = Matrices.multiplyColumns(x, y);
        double[] diagonalX = x.squaredLengths();
        double[] diagonalY = y.squaredLengths();
        return new Alignments(
                Alignment.of(inner(cross, cross), diagonalX, diagonalY),
                Alignment.of(inner(ofX, ofX), diagonalX, diagonalX),
                Alignment.of(inner(ofY, ofY), diagonalY, diagonalY));
    }

    private static double inner(double[][] a, double[][] b) {
        return IntStream.range(0, a.length)
                .mapToDouble(i -> Vectors.dot(a[i], b[i]))
                .sum();
    }
}
