package org.cog4j.core.regression;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.random.Seed;

/** The indices of the items to learn from, and of those held out to judge the result. Immutable. */
public final class Holdout {
    private final int[] training;
    private final int[] heldOut;

    private Holdout(int[] training, int[] heldOut) {
        this.training = training;
        this.heldOut = heldOut;
    }

    /**
     * Returns {@code count} splits, or one per item if those are fewer, that hold out each item once. Items are sorted
     * by their targets and dealt out in turn, so each fold has its share of every class. Ties are ordered by the seed
     * and the label, so the order of labelled items does not matter.
     */
    public static List<Holdout> folds(Patterns targets, int count, Seed seed) {
        int items = targets.rows();
        long[] lots = IntStream.range(0, items)
                .mapToLong(item -> seed.derive(targets.labels().get(item)).value())
                .toArray();
        double[][] rows = Matrices.toArray(targets);
        Comparator<Integer> byTargets = (a, b) -> Arrays.compare(rows[a], rows[b]);
        int[] order = IntStream.range(0, items)
                .boxed()
                .sorted(byTargets.thenComparingLong(item -> lots[item]))
                .mapToInt(Integer::intValue)
                .toArray();
        int folds = Math.min(count, items);
        int[] foldOf = new int[items];
        for (int place = 0; place < items; place++) {
            // The first fold, which may be the only one used, takes the middle of each round rather than its extreme.
            foldOf[order[place]] = (place + (folds + 1) / 2) % folds;
        }
        return IntStream.range(0, folds)
                .mapToObj(fold -> new Holdout(
                        IntStream.range(0, items)
                                .filter(item -> foldOf[item] != fold)
                                .toArray(),
                        IntStream.range(0, items)
                                .filter(item -> foldOf[item] == fold)
                                .toArray()))
                .toList();
    }

    public int[] training() {
        return training.clone();
    }

    public int[] heldOut() {
        return heldOut.clone();
    }
}
