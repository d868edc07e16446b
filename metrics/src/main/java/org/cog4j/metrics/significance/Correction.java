package org.cog4j.metrics.significance;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/** A correction of n p-values for their number. Compare the corrected values with the usual level, such as 0.05. */
public enum Correction {
    /** Benjamini and Hochberg's: limits the expected share of false findings among all findings. */
    FDR,
    /** Holm's: limits the chance of any false finding, and finds all that {@link #BONFERRONI} does. */
    HOLM,
    /** Multiplies by n, which limits the chance of any false finding. */
    BONFERRONI,
    /** Leaves the values as they are. */
    NONE;

    /**
     * Corrects a family of p-values, keeping their order. No result exceeds 1.
     *
     * @throws InvalidInputException if a value is not from 0 to 1
     */
    public List<PValue> apply(double... p) {
        int n = p.length;
        for (int i = 0; i < n; i++) {
            if (!(p[i] >= 0 && p[i] <= 1)) {
                throw new InvalidInputException("p-value " + (i + 1) + " is " + p[i] + ", not from 0 to 1");
            }
        }
        int[] rising = IntStream.range(0, n)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> p[i]))
                .mapToInt(i -> i)
                .toArray();
        double[] corrected = p.clone();
        switch (this) {
            case FDR -> {
                double least = 1;
                for (int rank = n - 1; rank >= 0; rank--) {
                    least = Math.min(least, p[rising[rank]] * n / (rank + 1));
                    corrected[rising[rank]] = least;
                }
            }
            case HOLM -> {
                double most = 0;
                for (int rank = 0; rank < n; rank++) {
                    most = Math.max(most, p[rising[rank]] * (n - rank));
                    corrected[rising[rank]] = most;
                }
            }
            case BONFERRONI -> Arrays.setAll(corrected, i -> p[i] * n);
            case NONE -> {}
        }
        return IntStream.range(0, n)
                .mapToObj(i -> new PValue(p[i], Math.min(1, corrected[i])))
                .toList();
    }
}
