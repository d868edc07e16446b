package org.cog4j.metrics.triplet;

import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.work.Parallel;

/**
 * An embedding's similarity matrix R, as the dissimilarities 1 − R. Rᵢⱼ is the probability that objects i and j are kept
 * together, averaged over every third object k: Σₖ p(i,j|k) / (m − 2). Its mean over the pairs is 1/3.
 */
public final class TripletRdm {
    private static final int MOST_OBJECTS = 30_000;

    /** So many rows stay in cache while the others pass by. */
    private static final int BAND = 8;

    /** Within this range of similarities, a product of two sums of exponentials cannot underflow. */
    private static final double WIDEST_RANGE = 340;

    /** Stands for exp sᵢᵢ, so that the terms in which k is i or j vanish. */
    private static final double HUGE = 1e100;

    private TripletRdm() {}

    /**
     * Computes 1 − R. For a subset, within which k then ranges too, pass {@link Embedding#selectObjects}. Time grows with m³
     * and memory with m². It is many times slower if the inner products span more than 340, as unscaled features' may.
     *
     * @throws InvalidInputException unless there are 3 to 30,000 objects
     */
    public static Rdm of(Embedding embedding) {
        int m = embedding.objects().size();
        if (m < 3 || m > MOST_OBJECTS) {
            throw new InvalidInputException("a similarity matrix needs 3 to " + MOST_OBJECTS + " objects, not " + m);
        }
        double[][] s = Matrices.gram(embedding.weights());
        double lowest = s[0][1];
        double highest = lowest;
        for (int i = 0; i < m; i++) {
            for (int j = i + 1; j < m; j++) {
                if (s[i][j] < lowest) {
                    lowest = s[i][j];
                } else if (s[i][j] > highest) {
                    highest = s[i][j];
                }
            }
        }
        double[][] sums = highest - lowest <= WIDEST_RANGE ? tabulated(s, highest) : direct(s);
        return Rdm.of("embedding", embedding.objects(), (i, j) -> 1 - sums[j][i] / (m - 2));
    }

    /** Returns Σₖ p(i,j|k) for j below i, as eᵢⱼ Σₖ 1 / (eᵢⱼ + eᵢₖ + eⱼₖ). It overwrites s with e = exp(s − largest). */
    private static double[][] tabulated(double[][] s, double largest) {
        int m = s.length;
        double[][] sums = new double[m][];
        Parallel.forEach(m, i -> {
            for (int j = 0; j < m; j++) {
                s[i][j] -= largest;
            }
            Vectors.exp(s[i]);
            s[i][i] = HUGE;
            sums[i] = new double[i];
        });
        Parallel.forEach((m + BAND - 1) / BAND, band -> {
            int end = m - band * BAND;
            int start = Math.max(0, end - BAND);
            for (int k = 0; k < m; k += 2) {
                for (int i = start; i < end; i++) {
                    boolean last = k + 1 == m;
                    addThirdObjects(s[i], s[i][k], s[k], last ? HUGE : s[i][k + 1], s[last ? k : k + 1], sums[i]);
                }
            }
            for (int i = start; i < end; i++) {
                for (int j = 0; j < i; j++) {
                    sums[i][j] *= s[i][j];
                }
            }
        });
        return sums;
    }

    /** Two third objects, k and l, share a division, which is what takes the time. */
    private static void addThirdObjects(double[] ei, double eik, double[] ek, double eil, double[] el, double[] sums) {
        for (int j = 0; j < sums.length; j++) {
            double withK = ei[j] + eik + ek[j];
            double withL = ei[j] + eil + el[j];
            sums[j] += (withK + withL) / (withK * withL);
        }
    }

    /** As {@link #tabulated}, with exponentials for each triple. */
    private static double[][] direct(double[][] s) {
        double[][] sums = new double[s.length][];
        Parallel.forEach(s.length, i -> {
            sums[i] = new double[i];
            for (int j = 0; j < i; j++) {
                for (int k = 0; k < s.length; k++) {
                    sums[i][j] += k == i || k == j ? 0 : Choice.probability(s[i][j], s[i][k], s[j][k]);
                }
            }
        });
        return sums;
    }
}
