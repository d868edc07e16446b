package org.cog4j.core.train;

import java.util.Arrays;
import org.cog4j.core.tensor.Tensor;

/** The usual losses. Each returns a scalar. */
public final class Losses {
    private Losses() {}

    /** Returns the mean over all values of (predicted − target)². The shapes must be equal. */
    public static Tensor meanSquaredError(Tensor predicted, Tensor target) {
        requireSameShape(predicted, target);
        return predicted.minus(target).square().mean();
    }

    /** Returns the mean over all values of |predicted − target|. The shapes must be equal. */
    public static Tensor meanAbsoluteError(Tensor predicted, Tensor target) {
        requireSameShape(predicted, target);
        return predicted.minus(target).abs().mean();
    }

    /**
     * Returns the mean over all values of −t ln p − (1 − t) ln(1 − p), where p is the sigmoid of a logit and the target t is
     * anywhere from 0 to 1. It stays finite for any finite logit. The shapes must be equal.
     */
    public static Tensor binaryCrossEntropy(Tensor logits, Tensor target) {
        requireSameShape(logits, target);
        return logits.softplus().minus(logits.times(target)).mean();
    }

    /** Returns the mean over rows of −Σ probability · ln softmax(logits). Both have the shape [items, classes]. */
    public static Tensor crossEntropy(Tensor logits, Tensor probabilities) {
        requireSameShape(logits, probabilities);
        if (logits.rank() != 2) {
            throw new IllegalArgumentException(logits + " is not items × classes");
        }
        return logits.logSoftmax(1).times(probabilities).sum().times(-1f / logits.length(0));
    }

    /** Returns the mean over rows of −ln softmax(logits)[class], for logits of shape [items, classes]. */
    public static Tensor crossEntropy(Tensor logits, int[] classes) {
        if (logits.rank() != 2 || logits.length(0) != classes.length) {
            throw new IllegalArgumentException(
                    logits + " does not have one row for each of " + classes.length + " items");
        }
        int count = logits.length(1);
        float[] chosen = new float[classes.length];
        for (int item = 0; item < classes.length; item++) {
            if (classes[item] < 0 || classes[item] >= count) {
                throw new IllegalArgumentException("class " + classes[item] + " is not from 0 to " + (count - 1));
            }
            chosen[item] = (float) (item * count + classes[item]);
        }
        return logits.logSoftmax(1)
                .reshape(-1)
                .gatherRows(Tensor.of(chosen, chosen.length).on(logits.backend()))
                .mean()
                .negated();
    }

    /** Broadcasting [items] against [items, 1] would silently compare every item with every other. */
    private static void requireSameShape(Tensor predicted, Tensor target) {
        if (!Arrays.equals(predicted.shape(), target.shape())) {
            throw new IllegalArgumentException("cannot compare " + predicted + " with " + target);
        }
    }
}
