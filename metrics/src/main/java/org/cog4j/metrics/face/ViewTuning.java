package org.cog4j.metrics.face;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.NonNegativeLeastSquares;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;

/**
 * How a population's similarities among faces split into the three patterns of Freiwald and Tsao's face patches (2010).
 * The weights are the non-negative least-squares fit of each pair's r to three templates and a constant.
 *
 * <p>The RDM holds 1 − r. Its conditions are people × seven poses, person by person: frontal; half and full profile to one
 * side, then to the other; and two pitched views. Missing pairs are left out.
 *
 * @param viewSpecific of 1 for the same pose, and 0.5 for neighbouring yaws or the frontal and a pitched view, as in ML/MF
 * @param mirrorSymmetric of 1 for opposite yaws of one size, and 0.5 for opposite yaws of different sizes, as in AL
 * @param viewInvariant of 1 for the same person, as in AM
 */
public record ViewTuning(double viewSpecific, double mirrorSymmetric, double viewInvariant) {
    private static final int POSES = 7;
    private static final int FIRST_PITCHED = 5;
    private static final int[] YAWS = {0, 1, 2, -1, -2, 0, 0};
    private static final int TEMPLATES = 4;

    /** Fits the templates. There must be seven conditions for each of two or more people. */
    public static ViewTuning of(Rdm rdm) {
        int[] once = new int[rdm.size()];
        Arrays.fill(once, 1);
        return fit(rdm, once);
    }

    /** Fits to resampled images. An image that is drawn twice makes no pair with itself. */
    public static List<ViewTuning> bootstrap(Rdm rdm, int samples, Seed seed) {
        if (samples < 1) {
            throw new InvalidInputException("a bootstrap needs 1 or more samples, not " + samples);
        }
        return Parallel.map(samples, sample -> {
            UniformRandomProvider random = seed.derive(sample).generator();
            int[] counts = new int[rdm.size()];
            random.ints(counts.length, 0, counts.length).forEach(image -> counts[image]++);
            return fit(rdm, counts);
        });
    }

    /** Tells whether the three patterns peak in three successive stages, in the order of the face patches. */
    public static boolean isOrderedLikePatches(ViewTuning first, ViewTuning second, ViewTuning third) {
        return first.viewSpecific > Math.max(second.viewSpecific, third.viewSpecific)
                && second.mirrorSymmetric > Math.max(first.mirrorSymmetric, third.mirrorSymmetric)
                && third.viewInvariant > Math.max(first.viewInvariant, second.viewInvariant);
    }

    /** Returns the similarity of two conditions that these weights predict, without the constant. */
    public double similarity(int first, int second) {
        double[] templates = templates(first % POSES, second % POSES, first / POSES == second / POSES);
        return viewSpecific * templates[0] + mirrorSymmetric * templates[1] + viewInvariant * templates[2];
    }

    /** Pairs of one kind share their templates, so only their number and their sum are needed. */
    private static ViewTuning fit(Rdm rdm, int[] counts) {
        if (rdm.size() % POSES != 0 || rdm.size() < 2 * POSES) {
            throw new InvalidInputException("'" + rdm.name() + "' has " + rdm.size() + " conditions, but the templates"
                    + " need 7 poses for each of two or more people");
        }
        double[] pairs = new double[2 * POSES * POSES];
        double[] sums = new double[pairs.length];
        for (int i = 0, pair = 0; i < counts.length; i++) {
            for (int j = i + 1; j < counts.length; j++) {
                double r = 1 - rdm.pair(pair++);
                if (!Double.isNaN(r)) {
                    int kind = 2 * (i % POSES * POSES + j % POSES) + (i / POSES == j / POSES ? 1 : 0);
                    pairs[kind] += counts[i] * counts[j];
                    sums[kind] += counts[i] * counts[j] * r;
                }
            }
        }
        double[][] products = new double[TEMPLATES][TEMPLATES];
        double[] targets = new double[TEMPLATES];
        for (int kind = 0; kind < pairs.length; kind++) {
            double[] templates = templates(kind / 2 / POSES, kind / 2 % POSES, kind % 2 == 1);
            for (int t = 0; t < TEMPLATES; t++) {
                Vectors.addScaled(templates, templates[t] * pairs[kind] / rdm.pairs(), products[t]);
                targets[t] += templates[t] * sums[kind] / rdm.pairs();
            }
        }
        double[] weights = NonNegativeLeastSquares.solve(products, targets);
        return new ViewTuning(weights[0], weights[1], weights[2]);
    }

    private static double[] templates(int a, int b, boolean samePerson) {
        boolean neighbours = Math.max(a, b) >= FIRST_PITCHED ? Math.min(a, b) == 0 : Math.abs(YAWS[a] - YAWS[b]) == 1;
        double mirror = YAWS[a] * YAWS[b] >= 0 ? 0 : YAWS[a] == -YAWS[b] ? 1 : 0.5;
        return new double[] {a == b ? 1 : neighbours ? 0.5 : 0, mirror, samePerson ? 1 : 0, 0.5};
    }
}
