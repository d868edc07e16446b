package org.cog4j.metrics.behaviour;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Vectors;

/**
 * The mixture {@code w · first + (1 − w) · second} of two predictions that correlates best with a target, such as the share
 * of people who call each pair the same. The weight is the best of 50 from 0 to 1; a tie goes to the lower. Immutable.
 */
public final class Blend {
    private static final int WEIGHTS = 50;
    private static final int FOLDS = 8;

    private final double[] target;

    /** Standardised, so that stimuli with different weights can be pooled. */
    private final double[][] mixtures = new double[WEIGHTS][];

    private Blend(double[] first, double[] second, double[] target) {
        this.target = target.clone();
        for (int step = 0; step < WEIGHTS; step++) {
            double w = step / (WEIGHTS - 1.0);
            mixtures[step] = Vectors.standardised(IntStream.range(0, first.length)
                    .mapToDouble(i -> w * first[i] + (1 - w) * second[i])
                    .toArray());
        }
    }

    /** Takes one finite value for each stimulus, three times over. */
    public static Blend of(double[] first, double[] second, double[] target) {
        if (first.length != target.length || second.length != target.length || target.length < FOLDS) {
            throw new InvalidInputException("a blend needs the same " + FOLDS + " or more stimuli three times, not "
                    + first.length + ", " + second.length + " and " + target.length);
        }
        for (int i = 0; i < target.length; i++) {
            if (!Double.isFinite(first[i] + second[i] + target[i])) {
                throw new InvalidInputException("stimulus " + (i + 1) + " has a value that is not finite");
            }
        }
        return new Blend(first, second, target);
    }

    /** Returns the best w for all the stimuli. */
    public double weight() {
        return best(-1) / (WEIGHTS - 1.0);
    }

    /** Returns each stimulus's standardised mixture at a weight chosen without it. Every eighth stimulus is in one fold. */
    public double[] heldOut() {
        int[] steps = IntStream.range(0, FOLDS).map(this::best).toArray();
        return IntStream.range(0, target.length)
                .mapToDouble(i -> mixtures[steps[i % FOLDS]][i] * Math.sqrt(target.length))
                .toArray();
    }

    private int best(int leftOut) {
        double[] kept = without(target, leftOut);
        return IntStream.range(0, WEIGHTS)
                .boxed()
                .max(Comparator.comparingDouble(step -> Vectors.correlation(without(mixtures[step], leftOut), kept)))
                .orElseThrow();
    }

    private static double[] without(double[] values, int fold) {
        return IntStream.range(0, values.length)
                .filter(i -> i % FOLDS != fold)
                .mapToDouble(i -> values[i])
                .toArray();
    }
}
